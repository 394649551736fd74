import type { FieldType } from '../../model/types.ts';
import { smallerJson } from './json-edits.ts';
import { compareBytes } from '../../model/bytes.ts';
import { replaceRange } from './generic.ts';

/** For each candidate, the payload that still shows the finding, if it or its repair does. */
export type Survivors = (Uint8Array | undefined)[];

/**
 * Yields candidates and is told which survive, so that a caller can run those of many findings as
 * one batch.
 */
export type Shrinking = Generator<Uint8Array[], Uint8Array, Survivors>;

type Range = [start: number, end: number];

const LINE_FEED = 0x0a;
/** Up to this length every short range is tried, and every byte as zero. */
const SHORT_BYTES = 64;

/** Shorter, or as long and earlier in order. It is what makes shrinking end. */
export function isSimpler(a: Uint8Array, b: Uint8Array): boolean {
  return (a.length - b.length || compareBytes(a, b)) < 0;
}

/** Delta debugging, with at most `width` candidates at a time. */
export function* shrinking(
  payload: Uint8Array,
  width: number,
  input: FieldType = 'bytes',
): Shrinking {
  if (input === 'json') return yield* shrinkingJson(payload, width);
  const cut = input === 'bytes' ? cutBytes : cutCharacters;
  let best = payload;
  for (let before; before !== best;) {
    before = best;
    for (const size of halvings(lineRanges(best, 1).length >> 1)) {
      best = yield* sweep(best, width, (bytes) => lineRanges(bytes, size), cut);
    }
    for (const size of halvings(best.length)) {
      best = yield* sweep(best, width, ({ length }) => ranges(length, size, size), cut);
    }
    if (best.length > SHORT_BYTES) continue;
    for (const size of [8, 5, 4, 3, 2]) {
      best = yield* sweep(best, width, ({ length }) => ranges(length, size, 1), cut);
    }
    if (input === 'bytes')
      best = yield* sweep(best, width, ({ length }) => ranges(length, 1, 1), zero);
  }
  return best;
}

/** Takes the simplest survivor of each round, and starts again from that. */
function* shrinkingJson(payload: Uint8Array, width: number): Shrinking {
  let best = payload;
  for (let steps = smallerJson(best); ;) {
    const tried: Uint8Array[] = [];
    for (let step; tried.length < width && !(step = steps.next()).done;)
      if (isSimpler(step.value, best)) tried.push(step.value);
    if (tried.length === 0) return best;
    const before = best;
    for (const survivor of yield tried) if (survivor && isSimpler(survivor, best)) best = survivor;
    if (best !== before) steps = smallerJson(best);
  }
}

const cutBytes = (bytes: Uint8Array, range: Range): Uint8Array => replaceRange(bytes, ...range);

/** Cuts the characters that start in the range, so that text stays UTF-8. */
function cutCharacters(bytes: Uint8Array, range: Range): Uint8Array {
  const [start, end] = range.map((at) => {
    while (((bytes[at] ?? 0) & 0xc0) === 0x80) at++;
    return at;
  });
  return replaceRange(bytes, start!, end!);
}

const zero = (bytes: Uint8Array, range: Range): Uint8Array =>
  new Uint8Array(bytes).fill(0, ...range);

/** Works from the end, so that an edit leaves the ranges still to be tried where they were. */
function* sweep(
  payload: Uint8Array,
  width: number,
  rangesOf: (bytes: Uint8Array) => Range[],
  edit: (bytes: Uint8Array, range: Range) => Uint8Array,
): Shrinking {
  let best = payload;
  const queue = rangesOf(best).reverse();
  while (queue.length > 0) {
    const base = best;
    const tried = queue.splice(0, width).filter((range) => isSimpler(edit(base, range), base));
    if (tried.length === 0) continue;
    const survivors = yield tried.map((range) => edit(base, range));
    const harmless = tried.filter((_, index) => survivors[index]);
    // Edits that are harmless alone often are together. The longest run of them that is wins.
    let joint = base;
    const runs = harmless.map((range) => (joint = edit(joint, range))).slice(1);
    if (runs.length > 0) survivors.push(...(yield runs));
    for (const survivor of survivors) if (survivor && isSimpler(survivor, best)) best = survivor;
  }
  return best;
}

function halvings(length: number): number[] {
  const sizes = length > 0 ? [length] : [];
  while (sizes.at(-1)! > 1) sizes.push(Math.ceil(sizes.at(-1)! / 2));
  return sizes;
}

function ranges(length: number, size: number, step: number): Range[] {
  return Array.from({ length: Math.ceil(length / step) }, (_, index) => [
    index * step,
    Math.min(length, index * step + size),
  ]);
}

/** Runs of `size` lines. A payload with a zero byte is taken not to be text. */
function lineRanges(bytes: Uint8Array, size: number): Range[] {
  if (bytes.includes(0)) return [];
  const starts = [0];
  bytes.forEach((byte, at) => byte === LINE_FEED && starts.push(at + 1));
  return ranges(starts.length, size, size).map(([first, last]) => [
    starts[first]!,
    starts[last] ?? bytes.length,
  ]);
}
