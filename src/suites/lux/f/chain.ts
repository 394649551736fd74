import { sha256 } from '@noble/hashes/sha2.js';
import { toHex } from '../../../model/bytes.ts';
import type { Answer } from '../../../model/vector.ts';
import type { Chain } from '../chain.ts';
import { attempt, Refusal } from '../refusal.ts';
import { identityRow, judge, row } from '../rows.ts';
import { admit, checkSyntax } from './admit.ts';
import { mutateGenesis, mutateTransaction, repairTransaction } from './edit.ts';
import { configuredGenesis, type NewChain, readGenesis, startChain } from './genesis.ts';
import { CHAIN_ID } from './identity.ts';
import { describeGenesis, describeTransaction, labelGenesis, labelPayload } from './inspect.ts';
import { operationOf } from './operations.ts';
import { transactionCodec } from './wire.ts';

export const fChain: Chain = {
  identity: { evaluate: () => identityRow(CHAIN_ID) },
  genesis: {
    evaluate: evaluateGenesis,
    label: labelGenesis,
    describe: describeGenesis,
    mutate: mutateGenesis,
  },
  tx: {
    evaluate: evaluateTransaction,
    codec: transactionCodec,
    label: labelPayload,
    describe: describeTransaction,
    mutate: mutateTransaction,
    repair: repairTransaction,
  },
};

/** Started on first use, which generates a key. Admission never changes it. */
let configuredChain: NewChain | undefined;

function evaluateTransaction(payload: Uint8Array): Answer {
  return judge(
    {
      decode: (bytes) => transactionCodec.decode(bytes),
      kind: (transaction) => operationOf(transaction)?.kind ?? 'unknown',
      id: (_, bytes) => sha256(bytes),
      checkSyntax,
      execute(_, checked) {
        configuredChain ??= startChain(configuredGenesis());
        return `admitted for a fee of ${admit(checked, configuredChain)} nLUX`;
      },
    },
    payload,
  );
}

/** A chain that does not start can give no verdict, so the reference reports its own failure. */
function evaluateGenesis(document: Uint8Array): Answer {
  const chain = attempt(() => startChain(readGenesis(document)));
  if (chain instanceof Refusal) {
    return row(['ok', 'Genesis', '-', 'INTERNAL', 'INTERNAL'], chain.words);
  }
  const note = `starts; accounts: ${chain.balances.size}, committee seats: ${chain.seats.size}`;
  return row(['ok', 'Genesis', toHex(chain.genesisId), 'OK', 'OK'], note);
}
