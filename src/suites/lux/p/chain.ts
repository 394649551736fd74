import type { Chain } from '../chain.ts';
import { blockOp, seamOp, wholeBufferOp } from '../utxo/ops.ts';
import { filledId } from '../values.ts';
import { block } from './block.ts';
import { execute } from './execute.ts';
import { PendingBlocks } from './pending-blocks.ts';
import { CHAIN_TIME } from './state.ts';
import { checkSyntax } from './syntax.ts';
import { signedTx } from './transaction.ts';

export const pChain: Chain = {
  tx: wholeBufferOp(signedTx, {
    kind: ({ tx }) => tx.kind,
    checkSyntax: ({ tx }) => checkSyntax(tx),
    execute,
  }),
  block: blockOp(block, (decoded) => ({
    ...decoded,
    transactions: 'decisions' in decoded ? decoded.decisions.length : 0,
  })),
  seam: seamOp(rejectionDropsBlock, 'drops it'),
};

function rejectionDropsBlock(): boolean {
  const pending = new PendingBlocks();
  const id = pending.propose(
    block.encode({ kind: 'CommitBlock', parent: filledId(0), height: 1n, time: CHAIN_TIME }),
  );
  const wasHeld = pending.has(id);
  pending.reject(id);
  return wasHeld && !pending.has(id);
}
