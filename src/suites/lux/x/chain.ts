import type { Chain } from '../chain.ts';
import { blockOp, seamOp, wholeBufferOp } from '../utxo/ops.ts';
import { NETWORK_ID } from '../values.ts';
import { execute } from './execute.ts';
import { rejectBlock } from './reject.ts';
import { CHAIN_ID, checkSyntax } from './syntax.ts';
import { block, signedTx, type SignedTx } from './transaction.ts';

export const xChain: Chain = {
  tx: wholeBufferOp(signedTx, { kind: ({ tx }) => tx.kind, checkSyntax, execute }),
  block: blockOp(block, ({ parent, height, transactions }) => ({
    kind: 'StandardBlock',
    parent,
    height,
    transactions: transactions.length,
  })),
  seam: seamOp(rejectionRefillsMempool, 'returns its valid transactions to the mempool'),
};

function rejectionRefillsMempool(): boolean {
  const [valid, foreign] = [emptyTx(NETWORK_ID), emptyTx(NETWORK_ID + 1)];
  const mempool: SignedTx[] = [];
  rejectBlock({ transactions: [foreign, valid] }, mempool);
  return mempool.length === 1 && mempool[0] === valid;
}

function emptyTx(networkId: number): SignedTx {
  const contents = { outputs: [], inputs: [], memo: new Uint8Array(0) };
  const body = { type: 'body', networkId, chainId: CHAIN_ID, ...contents } as const;
  return { type: 'signed', tx: { kind: 'Base', body }, credentials: [] };
}
