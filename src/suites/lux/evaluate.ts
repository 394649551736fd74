import type { Answer, Vector } from '../../model/vector.ts';
import type { Op } from './chain.ts';
import { CHAINS } from './chains.ts';
import { row } from './rows.ts';

export function findOp(group: string, op: string): Op | undefined {
  const chain = Object.hasOwn(CHAINS, group) ? CHAINS[group] : undefined;
  return chain && Object.hasOwn(chain, op) ? chain[op] : undefined;
}

export function evaluate({ group, op, payload }: Vector): Answer {
  const found = findOp(group, op);
  if (found) return found.evaluate(payload);
  const note = `chain ${group} has no op ${op}`;
  return op === 'seam'
    ? row(['ok', 'Block.Reject', '-', '-', 'INTERNAL'], note)
    : row(['INTERNAL', '-', '-', 'INTERNAL', 'INTERNAL'], note);
}
