import { sha256 } from '@noble/hashes/sha2.js';
import { utf8 } from '../../../model/bytes.ts';
import type { Random } from '../../../model/random.ts';
import { latestBlockTime, NOW } from '../qzdf/clock.ts';
import { tryDecode } from '../qzdf/codecs.ts';
import { Signer } from '../qzdf/ml-dsa.ts';
import { disturb, near, reshuffle } from '../qzdf/tooling.ts';
import { attempt, Refusal } from '../refusal.ts';
import { isFresh, ML_DSA_65, signEnvelope, STAMP_WINDOW, verifyStamp } from './stamp.ts';
import { type Block, blockFrame, type Envelope } from './wire.ts';

export const STAMPER = new Signer(sha256(utf8('lockstep Q stamper')));

/** Signing is slow, and a block has room for thousands of envelopes. */
const MOST_ENVELOPES_TO_SIGN = 64;

/** The block in canonical form, with each envelope that does not verify stamped and signed anew. */
export function repairBlock(payload: Uint8Array): Uint8Array | undefined {
  const block = tryDecode(blockFrame, payload);
  if (!block || block.envelopes.length > MOST_ENVELOPES_TO_SIGN) return undefined;
  return blockFrame.encode({ ...block, envelopes: block.envelopes.map(repairEnvelope) });
}

/** Edits that keep the canonical form, which few edits of the bytes do. Half are left to those. */
export function mutateBlock(payload: Uint8Array, random: Random): Uint8Array | undefined {
  const block = random.oneIn(2) ? tryDecode(blockFrame, payload) : undefined;
  return block && blockFrame.encode({ ...block, ...blockEdit(block, random) });
}

function repairEnvelope(envelope: Envelope, index: number): Envelope {
  if (!(attempt(() => verifyStamp(envelope, index, NOW)) instanceof Refusal)) return envelope;
  const stampTime = isFresh(envelope.stampTime, NOW) ? envelope.stampTime : NOW;
  return signEnvelope({ ...envelope, algorithm: ML_DSA_65, stampTime }, STAMPER);
}

function blockEdit({ envelopes }: Block, random: Random): Partial<Block> {
  if (envelopes.length === 0 || random.oneIn(4)) {
    return random.oneIn(2)
      ? { time: near([0n, latestBlockTime(NOW), 2n ** 63n], random) }
      : { height: near([1n, 2n ** 32n, 2n ** 64n], random) };
  }
  const index = random.below(envelopes.length);
  const edited = editEnvelope(envelopes[index]!, random);
  return {
    envelopes: random.oneIn(4)
      ? reshuffle(envelopes, edited, random)
      : envelopes.with(index, edited),
  };
}

function editEnvelope(envelope: Envelope, random: Random): Envelope {
  const { body } = envelope;
  switch (random.below(6)) {
    case 0:
      return { ...envelope, algorithm: random.below(5) };
    case 1:
      return { ...envelope, body: { ...body, data: disturb(body.data, random) } };
    case 2: {
      const stampTime = near([NOW - STAMP_WINDOW, NOW, NOW + STAMP_WINDOW], random);
      return signEnvelope({ ...envelope, stampTime }, STAMPER);
    }
    default: {
      const name = random.pick(['publicKey', 'signature', 'stamp'] as const);
      return { ...envelope, [name]: disturb(envelope[name], random) };
    }
  }
}
