import { concatBytes } from '../../../model/bytes.ts';
import { textOf } from '../../../model/diff/spell.ts';
import type { Vector } from '../../../model/vector.ts';
import { isOp, partsOf } from '../ops/ops.ts';
import { isBare, joinParts, splitPayload, type Part } from '../ops/payload.ts';

/** Cuts or zeroes one part at a time, the largest cuts first, and keeps the lengths right. */
export function* shrink({ op, payload }: Vector): Generator<Uint8Array> {
  if (!isOp(op) || isBare(op)) return;
  const parts = splitPayload(op, payload);
  if (parts.length < partsOf(op).length) return;
  const holding = (changed: Part, bytes: Uint8Array): Uint8Array =>
    joinParts(
      op,
      parts.map((part) => (part === changed ? bytes : part.bytes)),
    );

  const longest = Math.max(...parts.map(({ bytes }) => bytes.length));
  for (let pieces = 1; pieces < 2 * longest; pieces *= 2) {
    for (const part of parts) for (const bytes of cuts(part, pieces)) yield holding(part, bytes);
  }
  for (const part of parts) {
    if (part.kind === 'bytes') yield holding(part, new Uint8Array(part.bytes.length));
  }
}

/** The part without each of its `pieces` in turn. Text stays UTF-8. */
function* cuts({ kind, bytes }: Part, pieces: number): Generator<Uint8Array> {
  if (pieces >= 2 * bytes.length) return;
  const size = Math.ceil(bytes.length / pieces);
  const isText = kind !== 'bytes' && textOf(bytes) !== undefined;
  const continues = (at: number): boolean => isText && (bytes[at] ?? 0) >> 6 === 2;
  for (let start = 0, end; start < bytes.length; start = end) {
    for (end = start + size; continues(end);) end++;
    yield concatBytes([bytes.subarray(0, start), bytes.subarray(end)]);
  }
}
