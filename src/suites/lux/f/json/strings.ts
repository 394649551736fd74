import type { Span } from './syntax.ts';

const ESCAPED: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
const REPLACEMENT = '\ufffd';
/** Matches a backslash, or a byte that is not ASCII. */
const NOT_PLAIN = /[\\\x80-\uffff]/;
/** Below this length a loop is quicker than a call to a decoder. */
const SHORT_TOKEN = 13;
const bytewise = new TextDecoder('latin1');

/** A token's spelling, one character for each byte. Only its ASCII characters are meaningful. */
export function spelling(source: Uint8Array, { start, end }: Span): string {
  if (end - start >= SHORT_TOKEN) return bytewise.decode(source.subarray(start, end));
  let text = '';
  for (let offset = start; offset < end; offset++) text += String.fromCharCode(source[offset]!);
  return text;
}

/** The text of a string token. Each bad byte and each lone surrogate becomes one U+FFFD. */
export function unquote(source: Uint8Array, { start, end }: Span): string {
  const inside = spelling(source, { start: start + 1, end: end - 1 });
  if (!NOT_PLAIN.test(inside)) return inside;
  let text = '';
  for (let offset = start + 1; offset < end - 1;) {
    const [character, width] =
      source[offset] === 0x5c ? readEscape(source, offset) : readUtf8(source, offset);
    text += character;
    offset += width;
  }
  return text.replace(/\p{Surrogate}/gu, REPLACEMENT);
}

/** As `json.Marshal` writes a string, which is safe inside HTML. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Go matches member names under Unicode simple folding, where two other letters meet ASCII. */
export function foldName(name: string): string {
  return name.replace(/[a-z\u017f\u212a]/g, (letter) =>
    letter === '\u212a' ? 'K' : letter.toUpperCase(),
  );
}

type Decoded = [character: string, width: number];

function readEscape(source: Uint8Array, offset: number): Decoded {
  const letter = String.fromCharCode(source[offset + 1]!);
  if (letter !== 'u') return [ESCAPED[letter] ?? letter, 2];
  const digits = spelling(source, { start: offset + 2, end: offset + 6 });
  return [String.fromCharCode(parseInt(digits, 16)), 6];
}

/** The least code point that needs this many bytes. Anything lower is overlong. */
const LEAST_BY_WIDTH = [0, 0, 0x80, 0x800, 0x10000];

/** `TextDecoder` will not do: it gives one U+FFFD for a whole cut sequence, and Go one a byte. */
function readUtf8(source: Uint8Array, offset: number): Decoded {
  const lead = source[offset]!;
  if (lead < 0x80) return [String.fromCharCode(lead), 1];
  const width = Math.clz32(~lead << 24);
  if (width < 2 || width > 4) return [REPLACEMENT, 1];
  let point = lead & (0x7f >> width);
  for (let index = 1; index < width; index++) {
    const next = source[offset + index] ?? 0;
    if ((next & 0xc0) !== 0x80) return [REPLACEMENT, 1];
    point = (point << 6) | (next & 0x3f);
  }
  const isSurrogate = point >= 0xd800 && point <= 0xdfff;
  if (point < LEAST_BY_WIDTH[width]! || point > 0x10ffff || isSurrogate) return [REPLACEMENT, 1];
  return [String.fromCodePoint(point), width];
}
