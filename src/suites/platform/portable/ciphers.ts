import { cbc, gcm } from '@noble/ciphers/aes.js';
import { equalBytes } from '../../../core/bytes.ts';
import { Unsupported, type Args, type Operations } from '../ops/ops.ts';
import { demand, refusing } from './refusal.ts';

const TAG_BITS = [32, 64, 96, 104, 112, 120, 128];
const SHORTEST_IV_BYTES = 8;

export const ciphers = {
  'aes-gcm-encrypt': seal,
  'aes-gcm-decrypt': open,
  'aes-cbc-encrypt': ({ key, iv, data }) => refusing(() => cbc(key, iv).encrypt(data)),
  'aes-cbc-decrypt': ({ key, iv, data }) => refusing(() => cbc(key, iv).decrypt(data)),
} satisfies Partial<Operations>;

function cipherFor({ key, iv, aad, tagBits }: Args<'aes-gcm-encrypt'>): ReturnType<typeof gcm> {
  if (iv.length > 0 && iv.length < SHORTEST_IV_BYTES) {
    throw new Unsupported(`noble takes no IV shorter than ${SHORTEST_IV_BYTES} bytes`);
  }
  demand(TAG_BITS.includes(tagBits), `a tag cannot have ${tagBits} bits`);
  return refusing(() => gcm(key, iv, aad));
}

function seal(args: Args<'aes-gcm-encrypt'>): Uint8Array<ArrayBuffer> {
  const cipher = cipherFor(args);
  return refusing(() => cipher.encrypt(args.data)).slice(0, args.data.length + args.tagBits / 8);
}

function open(args: Args<'aes-gcm-decrypt'>): Uint8Array {
  const { tagBits, data } = args;
  const cipher = cipherFor(args);
  if (tagBits === 128) return refusing(() => cipher.decrypt(data));
  // noble checks only whole tags. Counter mode is its own inverse, so seal twice and compare.
  const length = data.length - tagBits / 8;
  demand(length >= 0, 'the data is shorter than a tag');
  const plain = seal({ ...args, data: data.subarray(0, length) }).subarray(0, length);
  demand(equalBytes(seal({ ...args, data: plain }), data), 'the tag is wrong');
  return plain;
}
