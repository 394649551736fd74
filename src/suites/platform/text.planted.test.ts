import { describe, test } from 'vitest';
import { expectCaught, patch } from './testing/plant.ts';

const decoding = (change) =>
  patch(
    TextDecoder.prototype,
    'decode',
    (real) =>
      function (bytes, options) {
        return change(this, (...args) => real.apply(this, args), bytes, options);
      },
  );

/** Changes the text that one encoding gives. */
const misreading = (encoding, from, to) =>
  decoding((decoder, decode, ...args) =>
    decoder.encoding === encoding ? decode(...args).replaceAll(from, to) : decode(...args),
  );

/** Changes the label and the options that a decoder is made with. */
const constructing = (change, name = 'TextDecoder') =>
  patch(
    globalThis,
    name,
    (Real) =>
      new Proxy(Real, { construct: (_, [label, options]) => new Real(...change(label, options)) }),
  );

const wrapping = (owner, key, change) =>
  patch(
    owner,
    key,
    (real) =>
      function (...args) {
        return change((...changed) => real.apply(this, changed), ...args);
      },
  );

const mapping = (key, change) =>
  patch(
    String.prototype,
    key,
    (real) =>
      function (form) {
        return change((text, other = form) => real.call(text, other), `${this}`, form);
      },
  );

const encoding = (key, change) => wrapping(TextEncoder.prototype, key, change);

describe('a planted defect turns a passing row red', () => {
  test.each([
    ['ISO-8859-15 keeps the currency sign', /^single-byte/, misreading('iso-8859-15', '€', '¤')],
    ['Mac Cyrillic has no euro', /^single-byte/, misreading('x-mac-cyrillic', '€', '¤')],
    [
      'KOI8-U, which is red elsewhere, loses a letter',
      /^single-byte/,
      misreading('koi8-u', 'ґ', 'г'),
    ],
    ['windows-1252 has a gap at 81', /^single-byte/, misreading('windows-1252', '\x81', '\ufffd')],
    ['Shift_JIS has the wave dash', /^shift_jis/, misreading('shift_jis', '\uff5e', '\u301c')],
    ['Shift_JIS has the yen sign', /^shift_jis/, misreading('shift_jis', '\\', '¥')],
    ['one hanzi of Big5 is wrong', /^big5/, misreading('big5', '龜', '亀')],
    ['one hanja of EUC-KR is unified', /^euc-kr/, misreading('euc-kr', '\uf90a', '金')],
    ['gb18030 is that of 2005', /^gb18030/, misreading('gb18030', '\ufe10', '\ue78d')],
    ['gb18030 drops a mark', /^gb18030/, misreading('gb18030', /^\ufeff/g, '')],
    ['JIS X 0212 has an ASCII tilde', /^euc-jp/, misreading('euc-jp', '\uff5e', '~')],
    ['Roman has no overline', /^iso-2022-jp/, misreading('iso-2022-jp', '\u203e', '~')],
    ['UTF-8 merges errors', /^utf-8/, misreading('utf-8', /\ufffd+/g, '\ufffd')],
    ['UTF-16BE drops a second mark', /^utf-16/, misreading('utf-16be', /^\ufeff/g, '')],
    [
      'an empty chunk ends a stream',
      /\.state\./,
      decoding((_, decode, bytes, options) => decode(bytes, bytes?.length ? options : {})),
    ],
    [
      'a last call without bytes does nothing',
      /^utf-8/,
      decoding((_, decode, bytes, options) => (bytes ? decode(bytes, options) : '')),
    ],
    [
      'a label is trimmed of any space',
      /^label/,
      constructing((label, options) => [label?.trim(), options]),
    ],
    [
      'a rare label is lost',
      /^label/,
      constructing((label, options) => [label === 'koi8_r' ? '' : label, options]),
    ],
    [
      'the replacement encoding opens',
      /^label/,
      constructing((label, options) => [label === 'hz-gb-2312' ? 'gbk' : label, options]),
    ],
    [
      'Hebrew is never fatal',
      /^single-byte/,
      constructing((label, options) => [label, label === 'iso-8859-8' ? {} : options]),
    ],
    [
      'a stream forgets ignoreBOM',
      /^text-stream/,
      constructing((label, { fatal }) => [label, { fatal }], 'TextDecoderStream'),
    ],
    [
      'encode drops a mark',
      /^encode/,
      encoding('encode', (encode, text) => encode(text.replace(/^\ufeff/, ''))),
    ],
    [
      'encode drops a last lead',
      /^encode/,
      encoding('encode', (encode, text) => encode(text.replace(/[\ud800-\udbff]$/, ''))),
    ],
    [
      'encodeInto counts code points',
      /^encode/,
      encoding('encodeInto', (encode, text, buffer) => {
        const { read, written } = encode(text, buffer);
        return { read: Array.from(text.slice(0, read)).length, written };
      }),
    ],
    [
      'encodeInto clears the rest',
      /^encode/,
      encoding('encodeInto', (encode, text, buffer) => encode(text, buffer.fill(0))),
    ],
    [
      'atob takes the URL alphabet',
      /^atob/,
      wrapping(globalThis, 'atob', (atob, text) => atob(text.replace('_', '/'))),
    ],
    [
      'atob takes any padding',
      /^atob/,
      wrapping(globalThis, 'atob', (atob, text) => atob(text.replace(/=+$/, ''))),
    ],
    [
      'atob skips any space',
      /^atob/,
      wrapping(globalThis, 'atob', (atob, text) => atob(text.replace(/\s/g, ''))),
    ],
    [
      'btoa cuts U+0100 to a byte',
      /^btoa/,
      wrapping(globalThis, 'btoa', (btoa, text) => btoa(text.replace('\u0100', '\0'))),
    ],
    [
      'NFC composes an exclusion',
      /^normalize/,
      mapping('normalize', (map, text, form) =>
        form === 'NFC' ? map(text).replace('\u0915\u093c', '\u0958') : map(text),
      ),
    ],
    [
      'normalize works 32 units at a time',
      /^normalize\.order/,
      mapping('normalize', (map, text) => text.replace(/[^]{1,32}/g, (part) => map(part))),
    ],
    [
      'the default form is NFKC',
      /^normalize\.call/,
      mapping('normalize', (map, text, form) => map(text, form ?? 'NFKC')),
    ],
    [
      'a sigma is never final',
      /^case/,
      mapping('toLowerCase', (map, text) => Array.from(text, (letter) => map(letter)).join('')),
    ],
    [
      'Georgian has no upper case',
      /^case/,
      mapping('toUpperCase', (map, text) =>
        text.replace(/[^\u10d0-\u10ff]+/g, (part) => map(part)),
      ),
    ],
  ])('%s', async (_, rows, defect) => {
    await expectCaught(rows, defect);
  });
});
