import { concatBytes } from '../../../model/bytes.ts';
import { canonical } from '../qzdf/codecs.ts';
import { type Codec, type Decoded, message } from '../zap/codec.ts';
import { address, bytes, id, struct, text, u64, u8 } from '../zap/fields.ts';
import { declaredSize, HEADER_SIZE } from '../zap/reader.ts';
import { within } from '../zap/trace.ts';

/** What the payer signs. */
export const contentMessage = message(
  struct(85, {
    type: [0, u8],
    payer: [1, address],
    subject: [21, id],
    gasLimit: [53, u64],
    nonce: [61, u64],
    scheme: [69, text],
    payload: [77, text],
  }),
);

const authMessage = message(struct(16, { publicKey: [0, bytes], signature: [8, bytes] }), {
  exact: true,
});

export type Content = Decoded<typeof contentMessage>;
export type Transaction = Content & Decoded<typeof authMessage>;

/** The layout alone, which also reads transactions that are not in canonical form. */
export const transactionMessages: Codec<Transaction> = {
  decode(input, trace) {
    const split = Math.max(declaredSize(input), HEADER_SIZE);
    return {
      ...contentMessage.decode(input.subarray(0, split), trace),
      ...within(trace, 'auth', () => authMessage.decode(input.subarray(split), trace)),
    };
  },
  encode: (value) => concatBytes([contentMessage.encode(value), authMessage.encode(value)]),
};

export const transactionCodec = canonical(transactionMessages);
