import { concatBytes, fromHex, toBase64, utf8 } from '../../../../model/bytes.ts';
import type { Random } from '../../../../model/random.ts';
import type { Shape } from './go-type.ts';
import { ID_LENGTH, toCb58 } from './scalars.ts';

/** Values on either side of the grammar, whatever type is wanted. */
const ODD_VALUES = (
  'true false nul NULL 0 -0 -1 01 +1 1. .5 1.0 1e2 1E+2 1e -1.5e999 - NaN 0x1 "" "1" "null" ' +
  '[] {} [[]] [1,] [,] {"a":1,} {"a"} {"a":[{}]} {1:2} [null]'
).split(' ');

const STRING_PIECES = [
  ...'a Z 0 = / < & \x7f \t é \u2028 \ufeff \ufffd 😀 \\" \\\\ \\/ \\b \\f \\n \\r \\t'.split(' '),
  ...'\\u0000 \\u0041 \\u2029 \\ud83d \\uDE00 \\udbff \\udfff \\u12 \\x'.split(' '),
].map(utf8);

const BAD_UTF8 = '80 c080 c2 e282 e09f80 eda080 f08f8080 f09f98 f4908080 f888 ff'
  .split(' ')
  .map((hex) => fromHex(hex));

/** Letters that fold onto ASCII in Go, and others that do so only in a general case mapping. */
const LOOKALIKES: Record<string, string[]> = { s: ['ſ', 'ß'], k: ['\u212a'], i: ['ı', 'İ'] };

const TRAILERS = [' ', '\n', '}', ']', '}junk', ' ]\0', ',', 'x', '{}', '\f', '\0'];

/** A document for `shape` that is usually near the edge of what Go accepts. */
export function inventDocument(shape: Shape, random: Random): Uint8Array {
  const value = inventValue(shape, random);
  return random.oneIn(8) ? join([value, random.pick(TRAILERS)]) : value;
}

/** The document with one more member in front of or behind those it has, if it is an object. */
export function addMember(document: Uint8Array, shape: Shape, random: Random): Uint8Array {
  const close = document.lastIndexOf(0x7d);
  if (shape.kind !== 'struct' || close < 0) return inventDocument(shape, random);
  const member = inventMember(random.pick(shape.members), random);
  return random.oneIn(2)
    ? join(['{', member, ',', document.subarray(1)])
    : join([document.subarray(0, close), ',', member, document.subarray(close)]);
}

function inventValue(shape: Shape, random: Random): Uint8Array {
  if (random.oneIn(40)) return utf8(random.pick(ODD_VALUES));
  if (random.oneIn(10)) return utf8('null');
  const some = (most: number, invent: () => Uint8Array): Uint8Array[] =>
    Array.from({ length: random.between(0, most) }, invent);
  const byteList = (most: number): Uint8Array =>
    bracket('[]', some(most, inventByte.bind(undefined, random)), random);
  switch (shape.kind) {
    case 'integer': {
      const near = random.pick([shape.min, shape.max, 1n, 1n, 15n, 2n ** 30n]);
      return utf8(String(near + BigInt(random.pick([-1, 0, 0, 0, 1]))));
    }
    case 'string':
      return inventString(random);
    case 'id':
      return utf8(`"${inventId(shape.prefix, random)}"`);
    case 'array':
      return byteList(random.oneIn(2) ? 6 : shape.length + 3);
    case 'bytes':
      return random.oneIn(2) ? byteList(6) : utf8(`"${inventBase64(random)}"`);
    case 'list': {
      const items = some(3, () => inventValue(shape.element, random));
      return bracket('[]', items, random);
    }
    case 'map': {
      const key = (): Uint8Array => (random.oneIn(2) ? utf8('"a"') : inventString(random));
      const entries = some(3, () => join([key(), ':', inventValue(shape.element, random)]));
      return bracket('{}', entries, random);
    }
    case 'struct': {
      // Members come from two names only, so that many documents repeat one.
      const favourites = [random.pick(shape.members), random.pick(shape.members)];
      const members = some(4, () => inventMember(random.pick(favourites), random));
      return bracket('{}', members, random);
    }
  }
}

function inventMember([name, shape]: [string, Shape], random: Random): Uint8Array {
  const spelled = random.oneIn(4) ? name.replace(/./g, (letter) => respell(letter, random)) : name;
  return join([`"${spelled}${random.oneIn(50) ? '_' : ''}":`, inventValue(shape, random)]);
}

function respell(letter: string, random: Random): string {
  const lookalikes = LOOKALIKES[letter.toLowerCase()];
  if (lookalikes && random.oneIn(3)) return random.pick(lookalikes);
  const escaped = `\\u00${letter.charCodeAt(0).toString(16)}`;
  return random.pick([letter.toLowerCase(), letter.toUpperCase(), escaped]);
}

function inventByte(random: Random): Uint8Array {
  if (random.oneIn(60)) return utf8(random.pick(ODD_VALUES));
  return utf8(random.oneIn(3) ? 'null' : String(random.between(0, 256)));
}

function inventString(random: Random): Uint8Array {
  const pieces = Array.from({ length: random.between(0, 4) }, () =>
    random.pick(random.oneIn(3) ? BAD_UTF8 : STRING_PIECES),
  );
  return join(['"', ...pieces, '"']);
}

function inventId(prefix: string, random: Random): string {
  if (random.oneIn(6)) return random.pick(['', 'null', prefix, `${prefix}null`]);
  const length = ID_LENGTH + (random.oneIn(10) ? random.pick([-1, 1, 12]) : 0);
  const id = random.bytes(length).fill(0, 0, random.pick([0, 0, 1, length]));
  return sometimesEdit(prefix + toCb58(id), ['1', '2', '0', 'l', '\\u0031', ''], random);
}

function inventBase64(random: Random): string {
  const text = toBase64(random.bytes(random.between(0, 14)));
  return sometimesEdit(text, ['\\n', '\\r', '=', ' ', '-', '_', 'R', '\\/', ''], random);
}

function sometimesEdit(text: string, insertions: string[], random: Random): string {
  if (!random.oneIn(4)) return text;
  const at = random.between(0, text.length);
  return text.slice(0, at) + random.pick(insertions) + text.slice(at + random.below(2));
}

function bracket(brackets: '[]' | '{}', items: Uint8Array[], random: Random): Uint8Array {
  const gap = random.oneIn(8) ? random.pick([' ', '\t', '\r\n']) : '';
  const separated = items.flatMap((item, index) => [index > 0 ? ',' : '', gap, item, gap]);
  return join([brackets.charAt(0), ...separated, brackets.charAt(1)]);
}

function join(parts: (string | Uint8Array)[]): Uint8Array {
  return concatBytes(parts.map((part) => (typeof part === 'string' ? utf8(part) : part)));
}
