import { hkdf } from '@noble/hashes/hkdf.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha1 } from '@noble/hashes/legacy.js';
import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { sha224, sha256, sha384, sha512, sha512_224, sha512_256 } from '@noble/hashes/sha2.js';
import { sha3_224, sha3_256, sha3_384, sha3_512 } from '@noble/hashes/sha3.js';
import type { CHash } from '@noble/hashes/utils.js';
import { equalBytes } from '../../../model/bytes.ts';
import { limitOutput, limitRounds } from '../ops/limits.ts';
import { Unsupported, type Args, type Operations } from '../ops/ops.ts';
import { demand, refusing } from './refusal.ts';

const MOST_ROUNDS = 1 << 20;

const HASHES = new Map<string, CHash>([
  ['SHA-1', sha1],
  ['SHA-224', sha224],
  ['SHA-256', sha256],
  ['SHA-384', sha384],
  ['SHA-512', sha512],
  ['SHA-512/224', sha512_224],
  ['SHA-512/256', sha512_256],
  ['SHA3-224', sha3_224],
  ['SHA3-256', sha3_256],
  ['SHA3-384', sha3_384],
  ['SHA3-512', sha3_512],
]);

export const hashes = {
  digest: ({ hash, message }) => hashNamed(hash)(message),
  'hmac-sign': sign,
  'hmac-verify': ({ tagBits, tag, ...args }) =>
    equalBytes(tag, sign(args).subarray(0, tag.length)) && tagBits === tag.length * 8,
  hkdf: ({ hash, key, salt, info, bits }) => {
    const [chosen, length] = [hashNamed(hash), byteLength(bits)];
    return refusing(() => hkdf(chosen, key, salt, info, length));
  },
  pbkdf2: (args) => {
    limitRounds(args, MOST_ROUNDS);
    const { hash, password, salt, iterations, bits } = args;
    const [chosen, length] = [hashNamed(hash), byteLength(bits)];
    // WebCrypto defines the empty key, which RFC 8018 and noble do not.
    const options = { c: iterations, dkLen: Math.max(length, 1) };
    return refusing(() => pbkdf2(chosen, password, salt, options)).subarray(0, length);
  },
} satisfies Partial<Operations>;

export function hashNamed(name: string): CHash {
  const hash = HASHES.get(name);
  if (!hash) throw new Unsupported(`the hash ${name} is not bundled`);
  return hash;
}

function sign({ hash, key, message }: Args<'hmac-sign'>): Uint8Array {
  const chosen = hashNamed(hash);
  demand(key.length > 0, 'WebCrypto has no empty HMAC key');
  return hmac(chosen, key, message);
}

function byteLength(bits: number): number {
  limitOutput(bits / 8);
  demand(bits % 8 === 0, 'the length is not a whole number of bytes');
  return bits / 8;
}
