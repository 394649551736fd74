import { sha256 } from '@noble/hashes/sha2.js';
import { sha256Hex } from '../../../model/bytes.ts';
import type { Panel } from '../../../model/tools.ts';
import type { Answer } from '../../../model/vector.ts';
import { NOW } from '../qzdf/clock.ts';
import { clockedChain } from '../qzdf/clocked-chain.ts';
import { tryDecode } from '../qzdf/codecs.ts';
import { derivedPanel } from '../qzdf/tooling.ts';
import { judge } from '../rows.ts';
import { mutateBlock, repairBlock } from './edit.ts';
import { CHAIN_ID, GENESIS_STORE } from './genesis.ts';
import { verifyBeforeStore, verifyWithStore } from './verify.ts';
import { blockCodec, blockFrame, bodyFrame } from './wire.ts';

export const qChain = clockedChain(CHAIN_ID, evaluateBlock, {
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
      kind: () => 'QuantumBlock',
      id: (_, bytes) => sha256(bytes),
      checkSyntax: verifyBeforeStore,
      execute(block) {
        verifyWithStore(block, GENESIS_STORE, now);
        return 'follows genesis, and every stamp verifies';
      },
    },
    payload,
  );
}

function describeBlock(payload: Uint8Array): Panel[] {
  const envelopes = tryDecode(blockFrame, payload)?.envelopes ?? [];
  return derivedPanel(
    envelopes.flatMap(({ body, stampTime }, index) => [
      [`envelopes[${index}]: transaction id`, sha256Hex(bodyFrame.encode(body))],
      [`envelopes[${index}]: age of the stamp`, `${NOW - stampTime} ns`],
    ]),
  );
}
