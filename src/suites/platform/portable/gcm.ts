import { ghash } from '@noble/ciphers/_polyval.js';
import { ecb, gcm } from '@noble/ciphers/aes.js';
import { concatBytes, equalBytes } from '../../../model/bytes.ts';
import type { Args } from '../ops/ops.ts';
import { demand, refusing } from './refusal.ts';

type GcmArgs = Args<'aes-gcm-encrypt'>;

interface Cipher {
  encrypt: (plaintext: Uint8Array) => Uint8Array;
  decrypt: (sealed: Uint8Array) => Uint8Array;
}

const BLOCK_BYTES = 16;
const TAG_BITS = [32, 64, 96, 104, 112, 120, 128];
const NOBLE_SHORTEST_IV_BYTES = 8;

export function aesGcm(direction: keyof Cipher, args: GcmArgs): Uint8Array {
  const { key, iv, aad, tagBits, data } = args;
  demand(iv.length > 0, 'the IV is empty');
  demand(TAG_BITS.includes(tagBits), `a tag cannot have ${tagBits} bits`);
  const suitsNoble = tagBits === 128 && iv.length >= NOBLE_SHORTEST_IV_BYTES;
  return refusing(() => (suitsNoble ? gcm(key, iv, aad) : composed(args))[direction](data));
}

/** SP 800-38D §7 over noble's AES and GHASH, for the short tags and IVs that its `gcm` declines. */
function composed({ key, iv, aad, tagBits }: GcmArgs): Cipher {
  const aes = (blocks: Uint8Array): Uint8Array =>
    ecb(key, { disablePadding: true }).encrypt(blocks);
  const subkey = aes(new Uint8Array(BLOCK_BYTES));
  const hash = (first: Uint8Array, second: Uint8Array): Uint8Array => {
    const lengths = new DataView(new ArrayBuffer(BLOCK_BYTES));
    lengths.setBigUint64(0, BigInt(first.length * 8));
    lengths.setBigUint64(8, BigInt(second.length * 8));
    return ghash(
      concatBytes([padded(first), padded(second), new Uint8Array(lengths.buffer)]),
      subkey,
    );
  };
  const j0 = iv.length === 12 ? Uint8Array.of(...iv, 0, 0, 0, 1) : hash(new Uint8Array(), iv);
  const gctr = (step: number, input: Uint8Array): Uint8Array => {
    const stream = aes(counters(j0, step, input.length));
    return input.map((byte, at) => byte ^ stream[at]!);
  };
  const tagOf = (ciphertext: Uint8Array): Uint8Array =>
    gctr(0, hash(aad, ciphertext)).subarray(0, tagBits / 8);

  return {
    encrypt: (plaintext) => {
      const ciphertext = gctr(1, plaintext);
      return concatBytes([ciphertext, tagOf(ciphertext)]);
    },
    decrypt: (sealed) => {
      const [ciphertext, tag] = [sealed.subarray(0, -tagBits / 8), sealed.subarray(-tagBits / 8)];
      demand(equalBytes(tag, tagOf(ciphertext)), 'the tag is wrong');
      return gctr(1, ciphertext);
    },
  };
}

/** Enough blocks for `length` bytes, from `j0` plus `step`. Only their last 32 bits count. */
function counters(j0: Uint8Array, step: number, length: number): Uint8Array {
  const blocks = padded(new Uint8Array(length));
  const view = new DataView(blocks.buffer);
  for (let at = 0; at < blocks.length; at += BLOCK_BYTES) {
    blocks.set(j0, at);
    view.setUint32(at + 12, view.getUint32(at + 12) + step + at / BLOCK_BYTES);
  }
  return blocks;
}

function padded(bytes: Uint8Array): Uint8Array {
  return concatBytes([bytes, new Uint8Array(-bytes.length & (BLOCK_BYTES - 1))]);
}
