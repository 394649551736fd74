import { fromHex, utf8 } from '../../../../model/bytes.ts';
import { NONE } from '../../corpus/kit.ts';
import { NOW } from '../../qzdf/clock.ts';
import { named } from '../../qzdf/corpus-kit.ts';
import { NETWORK_ID } from '../../values.ts';
import { STAMPER } from '../edit.ts';
import { CHAIN_ID, GENESIS_ID } from '../genesis.ts';
import { ML_DSA_65, signEnvelope } from '../stamp.ts';
import { type Block, blockFrame, type Envelope } from '../wire.ts';

/** Go's zero time, overflowed into nanoseconds. It is stale by any clock. */
const NEVER_STAMPED = -6795364578871345152n;

export function unsigned(changes: Partial<Envelope> = {}): Envelope {
  return {
    body: { time: 880n, nonce: 41n, data: utf8('rotate the lattice key') },
    algorithm: ML_DSA_65,
    stampTime: NEVER_STAMPED,
    publicKey: NONE,
    signature: NONE,
    stamp: NONE,
    ...changes,
  };
}

export function signed(changes: Partial<Envelope> = {}): Envelope {
  return signEnvelope(unsigned({ stampTime: NOW, stamp: named('stamp', 96), ...changes }), STAMPER);
}

/** A child of genesis, which passes every rule up to the check of its stamps. */
export function block(changes: Partial<Block> = {}): Uint8Array {
  return blockFrame.encode({
    time: 900n,
    height: 1n,
    parent: fromHex(GENESIS_ID),
    chain: CHAIN_ID,
    network: NETWORK_ID,
    envelopes: [unsigned()],
    ...changes,
  });
}

export function holding(...envelopes: Envelope[]): Uint8Array {
  return block({ envelopes });
}
