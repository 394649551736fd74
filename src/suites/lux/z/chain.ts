import { toHex } from '../../../model/bytes.ts';
import type { Panel } from '../../../model/tools.ts';
import type { Answer } from '../../../model/vector.ts';
import { clockedChain } from '../qzdf/clocked-chain.ts';
import { tryDecode } from '../qzdf/codecs.ts';
import { derivedPanel } from '../qzdf/tooling.ts';
import { judge } from '../rows.ts';
import { mutateBlock, repairBlock } from './edit.ts';
import { GENESIS_STORE } from './genesis.ts';
import { blockId, blockKind, CHAIN_ID, nextStateRoot, transactionId } from './ids.ts';
import { verifyBeforeStore, verifyWithStore } from './verify.ts';
import { blockCodec } from './wire.ts';

export const zChain = clockedChain(CHAIN_ID, evaluateBlock, {
  codec: blockCodec,
  describe: describeBlock,
  mutate: mutateBlock,
  repair: repairBlock,
});

/** `now` is in Unix nanoseconds. */
export function evaluateBlock(payload: Uint8Array, now: bigint): Answer {
  return judge(
    {
      decode: (bytes) => blockCodec.decode(bytes),
      kind: blockKind,
      id: blockId,
      checkSyntax: (block) => verifyBeforeStore(block, now),
      execute(block) {
        verifyWithStore(block, GENESIS_STORE);
        return 'verifies on the genesis state';
      },
    },
    payload,
  );
}

function describeBlock(payload: Uint8Array): Panel[] {
  const transactions = tryDecode(blockCodec, payload)?.transactions;
  if (!transactions) return [];
  return derivedPanel([
    ['required state root', toHex(nextStateRoot(GENESIS_STORE.committedRoot, transactions))],
    ...transactions.map((transaction, index): [string, string] => [
      `transactions[${index}]: id`,
      toHex(transactionId(transaction)),
    ]),
  ]);
}
