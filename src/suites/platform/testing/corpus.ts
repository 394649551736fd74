import { fileURLToPath } from 'node:url';
import type { Vector } from '../../../model/vector.ts';
import { readVectors } from '../../../testing/corpus.ts';
import type { Args, Op } from '../ops/ops.ts';
import { writePayload } from '../ops/payload.ts';

export const CORPUS = readVectors(
  fileURLToPath(new URL('../../../../vectors/platform/vectors.tsv', import.meta.url)),
);

export function named(id: string): Vector {
  return CORPUS.find((vector) => vector.id === id)!;
}

export function vectorOf<Name extends Op>(op: Name, args: Args<Name, Uint8Array>): Vector {
  return { id: 'test', group: 'test', op, payload: writePayload(op, args) };
}
