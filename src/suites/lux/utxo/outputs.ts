import type { Codec, Decoded } from '../zap/codec.ts';
import { address, bytes, list, nested, struct, u32, u64, type ValueOf } from '../zap/fields.ts';
import { envelopes, FAMILY } from './envelope.ts';

export const ownerFields = struct(20, {
  locktime: [0, u64],
  threshold: [8, u32],
  addresses: [12, list(address)],
});

export type Owner = ValueOf<typeof ownerFields>;

export const transferShape = {
  shape: 0x01,
  families: [FAMILY.secp256k1],
  root: struct(28, { amount: [0, u64], owner: [8, ownerFields] }),
};

const LOCKED = { shape: 0x0f, families: [FAMILY.none] };

/** A lock inside a lock is never valid, so its content stays bytes. */
const innerEnvelope = envelopes('a locked output', {
  transfer: transferShape,
  locked: { ...LOCKED, root: struct(16, { stakeLock: [0, u64], inner: [8, bytes] }) },
});

/** Every level must still parse. A loop does that, where recursion could run out of stack. */
const innerOutput: Codec<Decoded<typeof innerEnvelope>> = {
  ...innerEnvelope,
  decode(buffer, trace) {
    const output = innerEnvelope.decode(buffer, trace);
    for (let level = output; level.type === 'locked';) level = innerEnvelope.decode(level.inner);
    return output;
  },
};

export const lockedShape = {
  ...LOCKED,
  root: struct(16, { stakeLock: [0, u64], inner: [8, nested(innerOutput)] }),
};

/** How X carries a spendable output, and the form in which both chains sort theirs. */
export const outputEnvelope = envelopes('a spendable output', {
  transfer: transferShape,
  locked: lockedShape,
});

export type OutputEnvelope = Decoded<typeof outputEnvelope>;

/** An output, whichever way its chain lays it out. */
export interface Output {
  asset: Uint8Array;
  /** 0 is unlocked. */
  stakeLock: bigint;
  amount: bigint;
  owner: Owner;
}

export function envelopeOf({ stakeLock, amount, owner }: Output): OutputEnvelope {
  const transfer = { type: 'transfer', amount, owner } as const;
  return stakeLock === 0n ? transfer : { type: 'locked', stakeLock, inner: transfer };
}
