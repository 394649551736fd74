import { type Codec, type Decoded, message, optional, raw } from '../zap/codec.ts';
import {
  blobList,
  bytes,
  type Field,
  i64,
  id,
  nested,
  struct,
  text,
  u32,
  u64,
  u8,
} from '../zap/fields.ts';

/** By the type byte. Any other byte decodes too. */
export const TRANSACTION_TYPES = ['Transfer', 'Mint', 'Burn', 'Shield', 'Unshield'] as const;

/** Z has no canonical form, and does not check that a fixed section fits its frame. */
function frame<T>(root: Field<T>): Codec<T> {
  return message(root, { exact: true });
}

function sequence<T>(item: Codec<T>): Field<T[]> {
  return blobList(item, { exact: true });
}

const transparentInput = frame(
  struct(52, { source: [0, id], index: [32, u32], amount: [36, u64], address: [44, bytes] }),
);

const transparentOutput = frame(
  struct(48, { amount: [0, u64], asset: [8, id], address: [40, bytes] }),
);

const shieldedOutput = frame(
  struct(32, {
    commitment: [0, bytes],
    encryptedNote: [8, bytes],
    ephemeralKey: [16, bytes],
    outputProof: [24, bytes],
  }),
);

const proof = frame(
  struct(32, { system: [0, text], data: [8, bytes], publicInputs: [16, sequence(raw)] }),
);

const transaction = frame(
  struct(98, {
    type: [0, u8],
    version: [1, u8],
    fee: [2, u64],
    expiry: [10, u64],
    inputs: [18, sequence(transparentInput)],
    outputs: [34, sequence(transparentOutput)],
    nullifiers: [50, sequence(raw)],
    shieldedOutputs: [66, sequence(shieldedOutput)],
    proof: [82, nested(optional(proof))],
    memo: [90, bytes],
  }),
);

export const blockCodec = frame(
  struct(80, {
    parent: [0, id],
    height: [32, u64],
    time: [40, i64],
    transactions: [48, sequence(transaction)],
    stateRoot: [64, bytes],
    proof: [72, nested(optional(proof))],
  }),
);

export type Proof = Decoded<typeof proof>;
export type Transaction = Decoded<typeof transaction>;
export type Block = Decoded<typeof blockCodec>;
