import { attempt, Refusal } from '../refusal.ts';
import { execute } from './execute.ts';
import { checkSyntax } from './syntax.ts';
import type { Block, SignedTx } from './transaction.ts';

/** On X, a rejected block returns the transactions that are still valid to the mempool. */
export function rejectBlock(
  { transactions }: Pick<Block, 'transactions'>,
  mempool: SignedTx[],
): void {
  for (const signed of transactions) {
    const outcome = attempt(() => {
      checkSyntax(signed);
      return execute(signed);
    });
    if (!(outcome instanceof Refusal)) mempool.push(signed);
  }
}
