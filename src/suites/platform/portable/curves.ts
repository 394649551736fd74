import type { ECDSA } from '@noble/curves/abstract/weierstrass.js';
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { bytesToNumberLE } from '@noble/curves/utils.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { concatBytes } from '../../../model/bytes.ts';
import { Unsupported, type Args, type Operations } from '../ops/ops.ts';
import { hashNamed } from './hashes.ts';
import { demand, refusing } from './refusal.ts';

const CURVES = new Map<string, ECDSA>([
  ['P-256', p256],
  ['P-384', p384],
  ['P-521', p521],
  ['secp256k1', secp256k1],
]);

// A run has few signatures, and noble's usual table would take longer to build than all of them.
ed25519.Point.BASE.precompute(3);

export const curves = {
  'ed25519-sign': ({ seed, message }) => refusing(() => ed25519.sign(message, seed)),
  'ed25519-verify': verifyEd25519,
  'x25519-import': ({ key }) => key.length === x25519.lengths.publicKey,
  x25519: ({ secret, key }) => refusing(() => x25519.getSharedSecret(secret, key)),
  'ecdsa-import': ({ curve, key }) => curveNamed(curve).utils.isValidPublicKey(key),
  'ecdsa-verify': ({ curve, hash, key, message, signature }) => {
    const [{ verify }, digest] = [curveNamed(curve), hashNamed(hash)(message)];
    // By default noble refuses a high s, as Bitcoin does and ECDSA does not.
    return refusing(() => verify(signature, digest, key, { lowS: false, prehash: false }));
  },
} satisfies Partial<Operations>;

export function curveNamed(name: string): ECDSA {
  const curve = CURVES.get(name);
  if (!curve) throw new Unsupported(`the curve ${name} is not bundled`);
  return curve;
}

/** The k of RFC 8032 §5.1.7, reduced modulo L as in OpenSSL. */
export function challenge(r: Uint8Array, key: Uint8Array, message: Uint8Array): bigint {
  return ed25519.Point.Fn.create(bytesToNumberLE(sha512(concatBytes([r, key, message]))));
}

/** noble's own `verify` uses the cofactored equation, whatever its options; WebCrypto forbids it. */
function verifyEd25519({ key, message, signature }: Args<'ed25519-verify'>): boolean {
  const { Point } = ed25519;
  const zip215 = false;
  demand(signature.length === 64, 'the signature does not have 64 bytes');
  const [r, s] = [signature.subarray(0, 32), bytesToNumberLE(signature.subarray(32))];
  const A = refusing(() => Point.fromBytes(key, zip215));
  const R = refusing(() => Point.fromBytes(r, zip215));
  demand(!A.isSmallOrder(), 'the key has small order');
  demand(!R.isSmallOrder(), 'R has small order');
  demand(s < Point.Fn.ORDER, 'S is not below the group order');
  return Point.BASE.multiplyUnsafe(s).equals(R.add(A.multiplyUnsafe(challenge(r, key, message))));
}
