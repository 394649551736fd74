import type { Answer } from '../../../model/vector.ts';
import type { Chain, Op } from '../chain.ts';
import { identityRow } from '../rows.ts';
import { NOW } from './clock.ts';

/** The ops of Q and Z: an identity, and blocks that are judged by the evaluator's clock. */
export function clockedChain(
  chainId: Uint8Array,
  evaluateBlock: (payload: Uint8Array, now: bigint) => Answer,
  tools: Omit<Op, 'evaluate'>,
): Chain {
  return {
    identity: { evaluate: () => identityRow(chainId) },
    block: { evaluate: (payload) => evaluateBlock(payload, NOW), ...tools },
  };
}
