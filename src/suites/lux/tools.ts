import type { Random } from '../../model/random.ts';
import type { Label, LabelContext, Panel } from '../../model/tools.ts';
import type { Vector } from '../../model/vector.ts';
import type { Op } from './chain.ts';
import { CHAINS } from './chains.ts';
import { findOp } from './evaluate.ts';
import { decodedView, labelsOf } from './zap/inspect.ts';
import { mutateFields } from './zap/mutate.ts';

export { buildVectors } from './corpus/build-vectors.ts';

export function label(bytes: Uint8Array, { group, op }: LabelContext): Label[] {
  const found = group === undefined || op === undefined ? guessOp(bytes) : findOp(group, op);
  return found ? labelWith(found, bytes) : [];
}

function labelWith({ codec, label: more }: Op, bytes: Uint8Array): Label[] {
  return [...(codec ? labelsOf(codec, bytes) : []), ...(more?.(bytes) ?? [])];
}

/** ZAP does not say what a message is, so a loose file gets the format that names the most of it. */
function guessOp(bytes: Uint8Array): Op | undefined {
  return Object.values(CHAINS)
    .flatMap((chain) => Object.values(chain))
    .filter(({ codec }) => codec)
    .map((op) => ({
      op,
      parses: Number(op.evaluate(bytes).fields['parse'] === 'ok'),
      named: labelWith(op, bytes).length,
    }))
    .sort((a, b) => b.parses - a.parses || b.named - a.named)[0]?.op;
}

export function describe({ group, op, payload }: Vector): Panel[] {
  const found = findOp(group, op);
  const decoded = found?.codec ? decodedView(found.codec, payload) : [];
  return [...decoded, ...(found?.describe?.(payload) ?? [])];
}

export function mutate({ group, op, payload }: Vector, random: Random): Uint8Array | undefined {
  const found = findOp(group, op);
  const own = found?.mutate?.(payload, random);
  return own ?? (found?.codec && mutateFields(found.codec, payload, random));
}

export function repair({ group, op, payload }: Vector): Uint8Array | undefined {
  return findOp(group, op)?.repair?.(payload);
}
