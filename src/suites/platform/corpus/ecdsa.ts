import { p256 } from '@noble/curves/nist.js';
import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';
import type { Vector } from '../../../model/vector.ts';
import type { Args } from '../ops/ops.ts';
import { curveNamed } from '../portable/curves.ts';
import { hashNamed } from '../portable/hashes.ts';
import { cases, counting, filled, flipped, hex, join, MESSAGE, NONE } from './cases.ts';

function signed(curve: string, hash: string, message = MESSAGE): Args<'ecdsa-verify', Uint8Array> {
  const { getPublicKey, sign, lengths } = curveNamed(curve);
  const secret = counting(lengths.secretKey!);
  const signature = sign(hashNamed(hash)(message), secret, { prehash: false, lowS: true });
  return { curve, hash, key: getPublicKey(secret, false), message, signature };
}

function pair(first: bigint, second: bigint, length = 32): { signature: Uint8Array } {
  return { signature: join(numberToBytesBE(first, length), numberToBytesBE(second, length)) };
}

function scalarsOf({ signature }: { signature: Uint8Array }): [r: bigint, s: bigint] {
  const half = signature.length / 2;
  return [bytesToNumberBE(signature.subarray(0, half)), bytesToNumberBE(signature.subarray(half))];
}

const N = p256.Point.Fn.ORDER;
const usual = signed('P-256', 'SHA-256');
const [r, s] = scalarsOf(usual);
const { key } = usual;
/** Only this curve's 66 bytes have room for a scalar plus the order. */
const wide = signed('P-521', 'SHA-512');
const [wideR, wideS] = scalarsOf(wide);

/** Any signature holds under the key that is recovered from it, and 5 is the x of a point. */
const smallScalarsKey = new p256.Signature(5n, 7n, 0)
  .recoverPublicKey(hashNamed('SHA-256')(MESSAGE))
  .toBytes(false);

export function ecdsaCases(): Vector[] {
  return [
    ...cases('ecdsa-verify', usual, {
      'ecdsa.verify': {
        'P-256': {},
        'P-384': signed('P-384', 'SHA-384'),
        'P-521': wide,
        'digest-longer-than-n': signed('P-256', 'SHA-512'),
        'empty-message': signed('P-256', 'SHA-256', NONE),
        'high-s': pair(r, N - s),
        'other-message': { message: flipped(MESSAGE, 0) },
        swapped: pair(s, r),
      },
      'ecdsa.scalar-range': {
        'both-zero': pair(0n, 0n),
        'r-zero': pair(0n, s),
        's-zero': pair(r, 0n),
        'both-n': pair(N, N),
        's-plus-n': { ...wide, ...pair(wideR, wideS + curveNamed('P-521').Point.Fn.ORDER, 66) },
      },
      'ecdsa.format': {
        empty: { signature: NONE },
        'leading-zeros': { key: smallScalarsKey, ...pair(5n, 7n) },
        'short-halves': { key: smallScalarsKey, ...pair(5n, 7n, 31) },
        'padded-halves': pair(r, s, 33),
        'trailing-byte': { signature: join(usual.signature, hex('00')) },
        der: { signature: new p256.Signature(r, s).toBytes('der') },
      },
    }),
    ...cases(
      'ecdsa-import',
      { curve: 'P-256', key },
      {
        'ecdsa.import': {
          good: {},
          'off-curve': { key: flipped(key, -1) },
          'zero-coordinates': { key: join(hex('04'), filled(64, 0)) },
          identity: { key: hex('00') },
          'no-prefix': { key: key.subarray(1) },
          'other-curve': { curve: 'P-384' },
          hybrid: { key: join(Uint8Array.of(6 + (key.at(-1)! & 1)), key.subarray(1)) },
        },
        'ecdsa.compressed': { 'P-256': { key: p256.Point.fromBytes(key).toBytes(true) } },
      },
    ),
  ];
}
