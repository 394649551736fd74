// Mutations that need to know nothing of a suite.
import { concatBytes, fromUtf8, utf8 } from '../../model/bytes.ts';
import type { Random } from '../../model/random.ts';

/** Never changes its arguments. `donor` is another payload of the same op. */
type Mutation = (bytes: Uint8Array, random: Random, donor: Uint8Array) => Uint8Array;

const LONGEST_SPAN = 64;
/** Where text formats and their decoders tend to have an edge. */
const EDGE_BYTES = [...utf8('\0\t\n\r "\\=-.0\x7f'), 0x80, 0xc0, 0xed, 0xfe, 0xff];
const EDGE_CHARACTERS = Array.from('\u00a0\u00df\u0130\u0301\u200b\u2028\ufeff\ufffd\u{1f600}');
/** Integers sit on either side of these powers of two. */
const EDGE_BITS = [0, 7, 8, 15, 16, 31, 32, 53, 63, 64];

export function replaceRange(
  bytes: Uint8Array,
  start: number,
  end: number,
  insertion: Uint8Array = new Uint8Array(),
): Uint8Array {
  return concatBytes([bytes.subarray(0, start), insertion, bytes.subarray(end)]);
}

/** A range of `bytes`, more often short than long. It is empty only if they are. */
function someRange({ length }: Uint8Array, random: Random): [number, number] {
  const start = random.below(length || 1);
  return [start, Math.min(length, start + someLength(random))];
}

function someLength(random: Random): number {
  return random.between(1, random.pick([1, 4, 16, LONGEST_SPAN]));
}

function changeByte(change: (byte: number, random: Random) => number): Mutation {
  return (bytes, random) => {
    const at = random.below(bytes.length || 1);
    return replaceRange(bytes, at, at + 1, Uint8Array.of(change(bytes[at] ?? 0, random)));
  };
}

const flipBit = changeByte((byte, random) => byte ^ (1 << random.below(8)));
const setByte = changeByte((_, random) =>
  random.oneIn(2) ? random.pick(EDGE_BYTES) : random.below(256),
);

const truncate: Mutation = (bytes, random) => {
  const lost = random.oneIn(2) ? someLength(random) : random.between(1, bytes.length || 1);
  return bytes.subarray(0, Math.max(0, bytes.length - lost));
};

function filler(random: Random): Uint8Array {
  const length = someLength(random);
  if (random.oneIn(2)) return random.bytes(length);
  return new Uint8Array(random.oneIn(8) ? length * 16 : length).fill(random.pick(EDGE_BYTES));
}

const extend: Mutation = (bytes, random) => concatBytes([bytes, filler(random)]);

const insert: Mutation = (bytes, random) => {
  const at = random.between(0, bytes.length);
  return replaceRange(bytes, at, at, filler(random));
};

const remove: Mutation = (bytes, random) => replaceRange(bytes, ...someRange(bytes, random));

const repeat: Mutation = (bytes, random) => {
  const [start, end] = someRange(bytes, random);
  return replaceRange(bytes, end, end, bytes.subarray(start, end));
};

const splice: Mutation = (bytes, random, donor) => {
  const at = random.between(0, bytes.length);
  if (random.oneIn(2)) {
    const from = random.oneIn(2) ? at : random.between(0, donor.length);
    return replaceRange(bytes, at, bytes.length, donor.subarray(from));
  }
  const piece = donor.subarray(...someRange(donor, random));
  return replaceRange(bytes, at, random.oneIn(2) ? at : at + piece.length, piece);
};

function extreme(bits: number, random: Random): bigint {
  const power = 1n << BigInt(random.pick(EDGE_BITS.filter((edge) => edge <= bits)));
  return power + BigInt(random.between(-1, 1));
}

const binaryInteger: Mutation = (bytes, random) => {
  const size = random.pick([1, 2, 4, 8]);
  const value = random.oneIn(6)
    ? BigInt(bytes.length + random.between(-1, 1))
    : extreme(size * 8, random);
  const word = Uint8Array.from({ length: size }, (_, index) =>
    Number((value >> BigInt(8 * index)) & 255n),
  );
  const anywhere = random.between(0, Math.max(0, bytes.length - size));
  const at = random.oneIn(2) ? anywhere : anywhere - (anywhere % size);
  return replaceRange(bytes, at, at + size, random.oneIn(2) ? word : word.reverse());
};

const isDigit = (byte = 0): boolean => byte >= 0x30 && byte <= 0x39;

const decimalInteger: Mutation = (bytes, random, donor) => {
  const from = random.below(bytes.length || 1);
  let start = bytes.findIndex((byte, at) => at >= from && isDigit(byte));
  if (start < 0) return binaryInteger(bytes, random, donor);
  let end = start;
  while (isDigit(bytes[start - 1])) start--;
  while (isDigit(bytes[end])) end++;
  const digits = `${random.oneIn(4) ? '-' : ''}${extreme(64, random)}`;
  return replaceRange(bytes, start, end, utf8(digits));
};

/** Each appears as often as its weight. */
const MUTATIONS = (
  [
    [4, flipBit],
    [3, setByte],
    [2, truncate],
    [2, extend],
    [1, insert],
    [1, remove],
    [1, repeat],
    [2, splice],
    [3, binaryInteger],
    [1, decimalInteger],
  ] satisfies [number, Mutation][]
).flatMap(([weight, mutation]) => Array.from({ length: weight }, (): Mutation => mutation));

/** Usually one edit, and up to four. */
export const mutateBytes: Mutation = (bytes, random, donor) => {
  let mutant = bytes;
  for (let edits = random.oneIn(3) ? random.between(2, 4) : 1; edits > 0; edits--) {
    mutant = random.pick(MUTATIONS)(mutant, random, donor);
  }
  return mutant;
};

/** What an edit cuts out of a character is dropped, so that text stays UTF-8. */
export const mutateText: Mutation = (bytes, random, donor) => {
  const text = fromUtf8(mutateBytes(bytes, random, donor)).replaceAll('\ufffd', '');
  if (!random.oneIn(8)) return utf8(text);
  const characters = Array.from(text);
  const at = random.between(0, characters.length);
  return utf8(characters.toSpliced(at, 0, random.pick(EDGE_CHARACTERS)).join(''));
};
