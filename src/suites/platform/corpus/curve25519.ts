import { ed25519, ED25519_TORSION_SUBGROUP, x25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import { sha512 } from '@noble/hashes/sha2.js';
import type { Vector } from '../../../model/vector.ts';
import { challenge } from '../portable/curves.ts';
import { cases, counting, filled, flipped, hex, join, MESSAGE, NONE } from './cases.ts';

const { Point } = ed25519;
const [P, L] = [Point.Fp.ORDER, Point.Fn.ORDER];
const little = (value: bigint): Uint8Array => numberToBytesLE(value, 32);

const seed = counting(32);
const { scalar, point, pointBytes: key } = ed25519.utils.getExtendedPublicKey(seed);
const signature = ed25519.sign(MESSAGE, seed);
const [r, s] = [signature.subarray(0, 32), bytesToNumberLE(signature.subarray(32))];

const IDENTITY = little(1n);
/** No x fits this y. */
const OFF_CURVE = little(2n);
const ORDER_8 = ED25519_TORSION_SUBGROUP.map((point) => Point.fromHex(point)).find(
  (torsion) => !torsion.double().double().is0(),
)!;
/** R = B and S = 1, which satisfies the equation whenever [k]A is the identity. */
const KEYLESS = join(Point.BASE.toBytes(), little(1n));
const mixedKey = point.add(ORDER_8).toBytes();

/** Signs as if `nonce` were the logarithm of R, and our scalar that of the key. */
function signWith(
  R: Uint8Array,
  nonce: bigint,
  A: Uint8Array = key,
  message = MESSAGE,
): Uint8Array {
  return join(R, little((nonce + challenge(R, A, message) * scalar) % L));
}

/**
 * The first one-byte message for which k is, or is not, a multiple of 8. RFC 8032 does not reduce k
 * modulo L and most libraries do, so the message must have that property either way.
 */
function messageWhere(cancelsTorsion: boolean, A: Uint8Array): Uint8Array {
  const messages = [...counting(255)].map((byte) => Uint8Array.of(byte));
  return messages.find((message) => {
    const k = bytesToNumberLE(sha512(join(Point.BASE.toBytes(), A, message)));
    return [k, k % L].every((value) => (value % 8n === 0n) === cancelsTorsion);
  })!;
}

function underMixedKey(cancelsTorsion: boolean): Record<string, Uint8Array> {
  const message = messageWhere(cancelsTorsion, mixedKey);
  return {
    key: mixedKey,
    message,
    signature: signWith(Point.BASE.toBytes(), 1n, mixedKey, message),
  };
}

const theirs = x25519.getPublicKey(counting(32, 0x41));
const U_OF_ORDER_8 = little(Point.Fp.div(1n + ORDER_8.y, Point.Fp.sub(1n, ORDER_8.y)));

export function curve25519Cases(): Vector[] {
  return [
    ...cases(
      'ed25519-sign',
      { seed, message: MESSAGE },
      {
        'ed25519.sign': {
          usual: {},
          'empty-message': { message: NONE },
          'seed-starts-with-zero': { seed: counting(32, 0) },
        },
      },
    ),
    ...cases(
      'ed25519-verify',
      { key, message: MESSAGE, signature },
      {
        'ed25519.verify': {
          good: {},
          'empty-message': { message: NONE, signature: ed25519.sign(NONE, seed) },
          'other-message': { message: flipped(MESSAGE, 0) },
          'short-signature': { signature: signature.subarray(0, 63) },
          'long-signature': { signature: join(signature, hex('00')) },
          'short-key': { key: key.subarray(0, 31) },
        },
        'ed25519.scalar-range': {
          's-plus-l': { signature: join(r, little(s + L)) },
          's-plus-8l': { signature: join(r, little(s + 8n * L)) },
          'top-bit-set': { signature: flipped(signature, -1, 0x80) },
        },
        'ed25519.encoding': {
          'key-off-curve': { key: OFF_CURVE },
          'key-y-past-p': { key: little(P + 1n), signature: KEYLESS },
          'key-minus-zero': { key: flipped(IDENTITY, -1, 0x80), signature: KEYLESS },
          'r-off-curve': { signature: join(OFF_CURVE, little(s)) },
          'r-y-past-p': { signature: signWith(little(P + 1n), 0n) },
        },
        'ed25519.small-order': {
          'key-identity': { key: IDENTITY, signature: KEYLESS },
          'key-order-8': {
            key: ORDER_8.toBytes(),
            message: messageWhere(true, ORDER_8.toBytes()),
            signature: KEYLESS,
          },
          'r-identity': { signature: signWith(IDENTITY, 0n) },
        },
        'ed25519.cofactorless': {
          'mixed-key-holds': underMixedKey(true),
          'mixed-key-needs-cofactor': underMixedKey(false),
          'mixed-r-needs-cofactor': { signature: signWith(Point.BASE.add(ORDER_8).toBytes(), 1n) },
        },
      },
    ),
    ...cases(
      'x25519',
      { secret: seed, key: theirs },
      {
        'x25519.scalar': {
          usual: {},
          'all-ones': { secret: filled(32, 0xff) },
          'starts-with-zero': { secret: counting(32, 0) },
          'ends-with-zero': { secret: seed.with(-1, 0) },
        },
        'x25519.coordinate': {
          'top-bit-set': { key: flipped(theirs, -1, 0x80) },
          'nine-plus-p': { key: little(P + 9n) },
          twist: { key: little(2n) },
        },
        'x25519.zero-secret': {
          zero: { key: little(0n) },
          one: { key: little(1n) },
          p: { key: little(P) },
          'order-8': { key: U_OF_ORDER_8 },
        },
      },
    ),
    ...cases(
      'x25519-import',
      { key: theirs },
      {
        'x25519.import': {
          usual: {},
          'small-order': { key: U_OF_ORDER_8 },
          short: { key: theirs.subarray(0, 31) },
          long: { key: join(theirs, hex('00')) },
        },
      },
    ),
  ];
}
