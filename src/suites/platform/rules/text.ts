const ENCODING = 'Encoding Standard';
const BASE64 = 'Infra Standard, forgiving-base64 decode';
const NORMAL = 'ECMA-262, String.prototype.normalize; UAX #15';
const CASE = 'ECMA-262, toLowerCase and toUpperCase; Unicode Standard §3.13';

const ERRORS =
  'A sequence that the index lacks is one error, and a last byte of it that is ASCII is read again.';
const STATE =
  'A stream keeps its state from chunk to chunk, and a call without `stream` leaves none behind.';

export const TEXT_RULES = {
  'utf-8.valid': [`${ENCODING}, UTF-8 decoder`, 'Every scalar value decodes, noncharacters too.'],
  'utf-8.replacement': [
    `${ENCODING}, UTF-8 decoder`,
    'Each longest prefix of a valid sequence, or else each byte, becomes one U+FFFD.',
  ],
  'utf-8.fatal': [`${ENCODING}, TextDecoder`, 'A fatal decoder throws on any error.'],
  'utf-8.bom': [
    `${ENCODING}, TextDecoderCommon, serialize I/O queue`,
    'One leading U+FEFF is dropped, unless ignoreBOM is set.',
  ],
  'utf-8.stream': [`${ENCODING}, TextDecoder`, 'Where a stream is cut does not change its text.'],
  'utf-8.reuse': [
    `${ENCODING}, TextDecoder, decode()`,
    'After a call without `stream`, even one that threw, the next starts afresh, with “BOM seen” unset.',
  ],

  'utf-16.valid': [
    `${ENCODING}, shared UTF-16 decoder`,
    'Two bytes make a code unit, and a pair of surrogates makes a code point.',
  ],
  'utf-16.errors': [
    `${ENCODING}, shared UTF-16 decoder`,
    'A lone surrogate or an odd last byte is an error. A lead surrogate with an odd last byte is one error.',
  ],
  'utf-16.bom': [
    `${ENCODING}, TextDecoderCommon, serialize I/O queue`,
    'One leading U+FEFF is dropped, unless ignoreBOM is set. A mark never changes the byte order.',
  ],
  'utf-16.stream': [`${ENCODING}, TextDecoder`, 'Where a stream is cut does not change its text.'],

  'label.names': [
    `${ENCODING}, Names and labels`,
    'Every encoding is supported, under each of its labels, and `encoding` gives its name in lower case.',
  ],
  'label.case': [
    `${ENCODING}, get an encoding`,
    'A label matches in either case of its ASCII letters, and no other letter stands for one.',
  ],
  'label.space': [
    `${ENCODING}, get an encoding`,
    'Tab, line feed, form feed, carriage return and space are removed from both ends of a label, and nothing else is.',
  ],
  'label.unknown': [`${ENCODING}, Names and labels`, 'Any other label is a RangeError.'],
  'label.replacement': [
    `${ENCODING}, TextDecoder, constructor`,
    'A label of the replacement encoding is a RangeError.',
  ],

  'single-byte.index': [
    `${ENCODING}, single-byte decoder and x-user-defined decoder`,
    'A byte under 80 is ASCII. Any other gives the code point that the index has, or else an error.',
  ],
  'single-byte.fatal': [
    `${ENCODING}, single-byte decoder and x-user-defined decoder`,
    'A fatal decoder throws on a byte that the index lacks, and on no other.',
  ],
  'single-byte.bom': [
    `${ENCODING}, TextDecoderCommon, serialize I/O queue`,
    'Only UTF-8 and UTF-16 have a byte-order mark. In another encoding its bytes are text.',
  ],
  'single-byte.stream': [
    `${ENCODING}, single-byte decoder and x-user-defined decoder`,
    'Each byte gives its text at once.',
  ],

  'big5.index': [
    `${ENCODING}, Big5 decoder`,
    'A byte under 80 is ASCII, and two bytes give the code point that the index has.',
  ],
  'big5.extensions': [
    `${ENCODING}, Big5 decoder`,
    'The index has the HKSCS and ETEN extensions, and no private-use rows.',
  ],
  'big5.two-points': [
    `${ENCODING}, Big5 decoder`,
    'The pointers 1133, 1135, 1164 and 1166 each give a letter and a combining mark.',
  ],
  'big5.errors': [`${ENCODING}, Big5 decoder`, ERRORS],
  'big5.state': [`${ENCODING}, Big5 decoder`, STATE],

  'gb18030.index': [
    `${ENCODING}, gb18030 decoder`,
    'The byte 80 is the euro sign, and two bytes give the code point that the index has, which follows GB18030-2022.',
  ],
  'gb18030.ranges': [
    `${ENCODING}, gb18030 decoder`,
    'Four bytes give a code point by the ranges. Pointer 7457 is U+E7C7, and those from 39420 to 188999 or past 1237575 are errors.',
  ],
  'gb18030.errors': [
    `${ENCODING}, gb18030 decoder`,
    'After a bad third or fourth byte, all but the first byte are read again, and so is a bad second byte that is ASCII. An unfinished end is one error.',
  ],
  'gb18030.state': [`${ENCODING}, gb18030 decoder`, STATE],

  'gbk.decoder': [`${ENCODING}, GBK decoder`, 'The decoder of GBK is that of gb18030.'],

  'shift_jis.index': [
    `${ENCODING}, Shift_JIS decoder`,
    'A byte up to 80 is itself, and A1 to DF are katakana. Two bytes go by index jis0208, or to private use for the leads F0 to F9.',
  ],
  'shift_jis.errors': [`${ENCODING}, Shift_JIS decoder`, ERRORS],
  'shift_jis.state': [`${ENCODING}, Shift_JIS decoder`, STATE],

  'euc-jp.index': [
    `${ENCODING}, EUC-JP decoder`,
    'Two bytes go by index jis0208, or by jis0212 after 8F. A katakana follows 8E.',
  ],
  'euc-jp.errors': [`${ENCODING}, EUC-JP decoder`, ERRORS],
  'euc-jp.state': [
    `${ENCODING}, EUC-JP decoder`,
    'The byte 8F holds for one character. A stream keeps its state from chunk to chunk, and a call without `stream` leaves none behind.',
  ],

  'iso-2022-jp.sets': [
    `${ENCODING}, ISO-2022-JP decoder`,
    'An escape sequence selects ASCII, Roman, katakana or index jis0208, until the next one.',
  ],
  'iso-2022-jp.escapes': [
    `${ENCODING}, ISO-2022-JP decoder`,
    'An escape sequence straight after another is an error. So is an unknown one, and its bytes after 1B are read again.',
  ],
  'iso-2022-jp.errors': [
    `${ENCODING}, ISO-2022-JP decoder`,
    'A byte outside the selected set is an error, even a line feed, and the set stays. A bad trail byte is dropped with its lead, unless it is 1B.',
  ],
  'iso-2022-jp.state': [`${ENCODING}, ISO-2022-JP decoder`, STATE],

  'euc-kr.index': [
    `${ENCODING}, EUC-KR decoder`,
    'A byte under 80 is ASCII, and two bytes give the code point that the index has.',
  ],
  'euc-kr.extensions': [
    `${ENCODING}, EUC-KR decoder`,
    'The index is that of Windows code page 949, with all 11,172 syllables and no private-use rows.',
  ],
  'euc-kr.errors': [`${ENCODING}, EUC-KR decoder`, ERRORS],
  'euc-kr.state': [`${ENCODING}, EUC-KR decoder`, STATE],

  'encode.utf-8': [
    `${ENCODING}, TextEncoder`,
    'Each scalar value becomes its shortest UTF-8, and nothing is added, dropped or changed.',
  ],
  'encode.surrogates': ['Web IDL, USVString', 'A lone surrogate becomes U+FFFD.'],
  'encode.into': [
    `${ENCODING}, TextEncoder, encodeInto()`,
    'Whole characters are written until one does not fit, and no other byte changes. `read` counts code units, and `written` counts bytes.',
  ],
  'text-stream.decode': [
    `${ENCODING}, TextDecoderStream`,
    'Each chunk gives the text that it completes, if any. Bytes that are left at the end are an error.',
  ],
  'text-stream.encode': [
    `${ENCODING}, TextEncoderStream`,
    'A lead surrogate at the end of a chunk waits for the next code unit.',
  ],

  'atob.alphabet': [
    BASE64,
    'Letters, digits, + and / give bytes, each as one code unit. Any other character is an InvalidCharacterError.',
  ],
  'atob.padding': [
    BASE64,
    'Padding is complete or absent, and only at the end. One letter over is an error, and spare bits are dropped.',
  ],
  'atob.space': [
    BASE64,
    'Tab, line feed, form feed, carriage return and space are removed first, and nothing else is.',
  ],
  'btoa.bytes': [
    'HTML Standard, Base64 utility methods',
    'Each code unit is a byte, and one past U+00FF is an InvalidCharacterError. The output is padded, on one line.',
  ],

  'normalize.tables': [
    NORMAL,
    'A character decomposes and composes as the Unicode Character Database says.',
  ],
  'normalize.order': [
    NORMAL,
    'A run of marks of any length is sorted by combining class, and equal classes keep their order.',
  ],
  'normalize.compose': [
    NORMAL,
    'A character composes with the last starter, unless one between them blocks it or the result is excluded.',
  ],
  'normalize.hangul': [
    'Unicode Standard §3.12',
    'A syllable is one of 19 leading jamo, one of 21 vowels and at most one of 27 trailing jamo.',
  ],
  'normalize.call': [
    NORMAL,
    'The default form is NFC, and an unknown one is a RangeError. Whether a lone surrogate stays or is replaced is not laid down.',
  ],
  'case.tables': [CASE, 'A character maps as UnicodeData.txt and SpecialCasing.txt say.'],
  'case.sigma': [
    CASE,
    'A capital sigma becomes final after a cased letter and before none, whatever case-ignorable characters are between.',
  ],
  'case.special': [
    CASE,
    'A mapping may change the length, and follows the rules of no language. A lone surrogate stays.',
  ],
} satisfies Record<string, [source: string, statement: string]>;
