import { concatBytes, fromHex, fromUtf8, utf8 } from '../../../model/bytes.ts';
import type { Random } from '../../../model/random.ts';
import type { Vector } from '../../../model/vector.ts';
import { isOp, partsOf, type Op } from '../ops/ops.ts';
import { joinParts, splitPayload, type Part } from '../ops/payload.ts';

const CHOICES: Record<string, (string | number)[]> = {
  hash: ['SHA-1', 'SHA-256', 'SHA-384', 'SHA-512'],
  curve: ['P-256', 'P-384', 'P-521'],
  encoding: ['utf-8', 'utf-16le', 'utf-16be'],
  options: ['', 'fatal', 'ignoreBOM', 'fatal ignoreBOM'],
  labels: ['utf-8', ' UTF8\n', 'utf-7'],
  ranges: ['00-ff', '81-fe 30-39'],
  chunks: ['', 'efbb|bf41', 'd83d||de00', '00d8|00dc'],
  room: [0, 1, 2, 3, 4, 7],
  mappings: ['NFC', 'NFD', 'NFKC', 'NFKD', 'toLowerCase', 'toUpperCase'],
  points: ['0-ff', '300-36f'],
  tagBits: [0, 8, 32, 64, 96, 104, 112, 120, 128, 136, 256],
  bits: [0, 1, 8, 160, 248, 256, 264, 512, 2048, 2056],
  iterations: [0, 1, 2, 3, 100],
};
const EDGE_LENGTHS = [0, 1, 12, 15, 16, 17, 24, 31, 32, 33, 55, 56, 63, 64, 65, 111, 112, 128, 129];
const EDGE_TEXT = ['', ...Array.from(' \t\0"%+-./0:=?@A\\ßİ\u0301\u200d\ufeff😀')];
const TOKENS: Record<string, Uint8Array[]> = {
  json: String.raw`[ ] { } , : " \ \u \ud800 \udc00 - 0 . e E+ null "0": "a": 1e400`
    .split(' ')
    .map(utf8),
  decode: 'efbbbf fffe feff c2 e0 ed f0 f4 80 9f a0 bf d800 00d8 dc00 00dc'.split(' ').map(fromHex),
};

/** Changes one part and keeps the lengths right, so that the mutant reaches the algorithm. */
export function mutate({ op, payload }: Vector, random: Random): Uint8Array | undefined {
  if (!isOp(op)) return undefined;
  const parts = splitPayload(op, payload);
  if (parts.length < partsOf(op).length) return undefined;
  const chosen = random.pick(parts);
  return joinParts(
    op,
    parts.map((part) => (part === chosen ? changed(op, part, random) : part.bytes)),
  );
}

function changed(op: Op, { name, kind, bytes }: Part, random: Random): Uint8Array {
  if (kind !== 'bytes') {
    const choices = CHOICES[name] ?? (kind === 'number' ? EDGE_LENGTHS : undefined);
    if (choices) return utf8(`${random.pick<string | number>(choices)}`);
    const characters = Array.from(fromUtf8(bytes));
    const at = random.between(0, characters.length);
    return utf8(characters.toSpliced(at, random.below(2), random.pick(EDGE_TEXT)).join(''));
  }
  const tokens = TOKENS[op];
  if (tokens) {
    const at = random.between(0, bytes.length);
    const rest = bytes.subarray(at + random.below(2));
    return concatBytes([bytes.subarray(0, at), random.pick(tokens), rest]);
  }
  if (bytes.length === 0 || random.oneIn(3)) {
    const length = random.pick(EDGE_LENGTHS);
    return concatBytes([bytes, random.bytes(length)]).subarray(0, length);
  }
  // Libraries that hold keys as big numbers go wrong at the ends.
  if (random.oneIn(3)) return bytes.with(random.pick([0, -1]), random.pick([0, 0x80, 0xff]));
  const at = random.below(bytes.length);
  return bytes.with(at, bytes[at]! ^ (1 << random.below(8)));
}
