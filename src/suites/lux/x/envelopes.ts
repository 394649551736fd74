import { toHex } from '../../../model/bytes.ts';
import { envelopeRun, envelopes, FAMILY } from '../utxo/envelope.ts';
import { lockedShape, ownerFields, transferShape } from '../utxo/outputs.ts';
import type { Decoded } from '../zap/codec.ts';
import { bytes, type Field, fixed, id, list, nested, struct, u32, u64, u8 } from '../zap/fields.ts';
import { readList } from '../zap/reader.ts';

const { secp256k1, mlDsa, slhDsa, ed25519, secp256r1, schnorr, bls, nft, property } = FAMILY;

/** Their outputs have the fields of secp256k1's, and parse only in an initial state. */
const OTHER_CURVES = [ed25519, secp256r1, schnorr];

const indices = list(u32);
const owned = struct(20, { owner: [0, ownerFields] });
const nftHeader = { group: [0, u32], owner: [4, ownerFields] } as const;

const mint = { shape: 0x03, families: [secp256k1], root: owned };
const propertyOwned = { shape: 0x15, families: [property], root: owned };
const nftTransfer = {
  shape: 0x11,
  families: [nft],
  root: struct(32, { ...nftHeader, payload: [24, bytes] }),
};

export const inputEnvelope = envelopes('an input', {
  transfer: {
    shape: 0x02,
    families: [secp256k1, mlDsa, slhDsa, ...OTHER_CURVES],
    root: struct(16, { amount: [0, u64], signatureIndices: [8, indices] }),
  },
});

export const stateOutput = envelopes('an output of an initial state', {
  transfer: { ...transferShape, families: [secp256k1, ...OTHER_CURVES] },
  mint: { ...mint, families: [secp256k1, property, ...OTHER_CURVES] },
  locked: lockedShape,
  nftMint: { shape: 0x10, families: [nft], root: struct(24, nftHeader) },
  nftTransfer,
  propertyOwned,
  attestation: {
    shape: 0x07,
    families: [bls],
    root: struct(48, { hash: [0, id], threshold: [32, u32], keys: [40, list(fixed(48))] }),
  },
});

export type StateOutput = Decoded<typeof stateOutput>;

const ownerEnvelope = envelopes('an owner', { owner: { shape: 0x09, families: [], root: owned } });

export const operationEnvelope = envelopes('an operation', {
  mint: {
    shape: 0x05,
    families: [secp256k1],
    root: struct(24, {
      signatureIndices: [0, indices],
      mint: [8, nested(envelopes('a mint output', { mint }))],
      transfer: [16, nested(envelopes('a minted output', { transfer: transferShape }))],
    }),
  },
  propertyMint: {
    shape: 0x05,
    families: [property],
    root: struct(24, {
      signatureIndices: [0, indices],
      mint: [8, nested(envelopes('a property mint', { mint: { ...mint, families: [property] } }))],
      owned: [16, nested(envelopes('a minted property', { propertyOwned }))],
    }),
  },
  propertyBurn: {
    shape: 0x16,
    families: [property],
    root: struct(8, { signatureIndices: [0, indices] }),
  },
  nftMint: {
    shape: 0x13,
    families: [nft],
    root: struct(36, {
      signatureIndices: [0, indices],
      group: [8, u32],
      payload: [12, bytes],
      owners: [20, envelopeRun(ownerEnvelope)],
    }),
  },
  nftTransfer: {
    shape: 0x14,
    families: [nft],
    root: struct(16, {
      signatureIndices: [0, indices],
      output: [8, nested(envelopes('a transferred NFT', { nftTransfer }))],
    }),
  },
});

export type OperationEnvelope = Decoded<typeof operationEnvelope>;

/** A list of single bytes. Unlike a `bytes` field, it is written before its object. */
const byteList: Field<Uint8Array> = {
  width: 8,
  read(message, at) {
    const { start, count } = readList(message, at, 1);
    const value = message.bytes.subarray(start, start + count);
    message.trace?.value(message.bytes, start, count, 'data', toHex(value));
    return value;
  },
  write: (draft, at, value) => draft.lists.push({ at, elements: value, count: value.length }),
};

export const credentialEnvelope = envelopes('a credential', {
  credential: {
    shape: 0x06,
    families: [secp256k1, nft, property],
    root: struct(20, {
      securityLevel: [0, u8],
      signatures: [4, byteList],
      publicKeys: [12, byteList],
    }),
  },
});

export type Credential = Decoded<typeof credentialEnvelope>;
