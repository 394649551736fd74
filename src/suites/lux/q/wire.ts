import { canonical } from '../qzdf/codecs.ts';
import { refuse } from '../refusal.ts';
import { type Codec, type Decoded, message } from '../zap/codec.ts';
import { blobList, bytes, i64, id, nested, struct, u32, u64 } from '../zap/fields.ts';

export const MAX_BLOCK_BYTES = 2 * 1024 * 1024;

const WHOLE = { exact: true, wholeRoot: true };

export const bodyFrame = message(
  struct(24, { time: [0, i64], nonce: [8, u64], data: [16, bytes] }),
  WHOLE,
);

const envelopeFrame = message(
  struct(48, {
    body: [0, nested(bodyFrame)],
    algorithm: [8, u32],
    stampTime: [16, i64],
    publicKey: [24, bytes],
    signature: [32, bytes],
    stamp: [40, bytes],
  }),
  WHOLE,
);

/** The layout alone, which also reads blocks that are not in canonical form. */
export const blockFrame = message(
  struct(104, {
    time: [0, i64],
    height: [8, u64],
    parent: [16, id],
    chain: [48, id],
    network: [80, u32],
    envelopes: [88, blobList(envelopeFrame, { exact: true })],
  }),
  WHOLE,
);

export type Envelope = Decoded<typeof envelopeFrame>;
export type Block = Decoded<typeof blockFrame>;

const canonicalBlock = canonical(blockFrame);

export const blockCodec: Codec<Block> = {
  ...canonicalBlock,
  decode(input, trace) {
    if (input.length > MAX_BLOCK_BYTES && !trace) {
      refuse('MALFORMED', `a block takes at most ${MAX_BLOCK_BYTES} bytes, not ${input.length}`);
    }
    return canonicalBlock.decode(input, trace);
  },
};
