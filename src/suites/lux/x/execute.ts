import { equalBytes } from '../../../model/bytes.ts';
import { refuse } from '../refusal.ts';
import { refuseIf } from '../utxo/checks.ts';
import { CHAIN_ID } from './syntax.ts';
import type { SignedTx } from './transaction.ts';

/**
 * Runs a well-formed transaction on a chain with no UTXO and no asset. Its family lookup knows
 * only secp256k1.
 */
export function execute({ tx }: SignedTx): string {
  const { inputs, outputs } = tx.body;
  refuseIf(inputs.length > 0, 'an input is not on record', 'LEDGER');
  refuseIf(outputs[0]?.output.type === 'locked', 'no fx takes a locked output', 'UNSUPPORTED');
  refuseIf(outputs.length > 0, "an output's asset is not on record", 'LEDGER');

  switch (tx.kind) {
    case 'Base':
    case 'CreateAsset':
      return 'accepted by the empty chain';
    case 'Operation': {
      const { utxos, action } = tx.operations[0]!;
      refuseIf(utxos.length > 0, "an operation's UTXO is not on record", 'LEDGER');
      refuseIf(action.type !== 'mint', "no fx takes the operation's family", 'UNSUPPORTED');
      return refuse('LEDGER', "the operation's asset is not on record");
    }
    case 'Import':
      refuseIf(equalBytes(tx.sourceChain, CHAIN_ID), 'the other chain is this one');
      return refuse('LEDGER', 'the other chain is not on record');
    case 'Export':
      throw new Error('an export that balances has an input, and was refused above');
  }
}
