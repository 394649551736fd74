import { invert } from '@noble/curves/abstract/modular.js';
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { ed448, x448 } from '@noble/curves/ed448.js';
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { shake256 } from '@noble/hashes/sha3.js';
import { utf8 } from '../../../../model/bytes.ts';
import {
  bigEndian,
  bitString,
  der,
  integer,
  pkcs8,
  privateKeyInfo,
  sequence,
  spki,
} from '../../ops/der.ts';
import { base64url, type Jwk } from '../../ops/parts.ts';
import { curveNamed } from '../../portable/curves.ts';
import { counting, NONE } from '../cases.ts';

export type Curve = 'P-256' | 'P-384' | 'P-521';

export interface Pair {
  spki: Uint8Array;
  pkcs8: Uint8Array;
  /** The public key as a JWK, and the whole pair. */
  open: Jwk;
  whole: Jwk;
}

export const CURVES: Curve[] = ['P-256', 'P-384', 'P-521'];
export const HASHES = ['SHA-1', 'SHA-256', 'SHA-384', 'SHA-512'];
export const NO_PEER = { peerAlgorithm: '', peerFormat: '', peer: NONE };

/** Each prime is a hash of its label with the top two bits set, plus a step that was searched for. */
const PRIMES = {
  p: [1024n, 2693n],
  q: [1024n, 3182n],
  odd: [1025n, 1290n],
  r: [2048n, 2038n],
  s: [2048n, 6861n],
} as const;

function prime(label: keyof typeof PRIMES): bigint {
  const [bits, step] = PRIMES[label];
  const start = bytesToNumberBE(shake256(utf8(label), { dkLen: 256 })) % 2n ** bits;
  return (start | (3n << (bits - 2n))) + step;
}

type RsaNumbers = Record<'n' | 'e' | 'd' | 'p' | 'q' | 'dp' | 'dq' | 'qi', bigint>;

export type RsaPair = Pair & RsaNumbers & { size: number };

/** `changes` makes a key whose numbers do not fit each other. */
export function rsaPair(bits: 2048 | 2049 | 4096, e = 65537n, changes = {}): RsaPair {
  const [p, q] =
    bits === 4096 ? [prime('r'), prime('s')] : [prime(bits === 2049 ? 'odd' : 'p'), prime('q')];
  const d = invert(e, (p - 1n) * (q - 1n));
  const crt = { dp: d % (p - 1n), dq: d % (q - 1n), qi: invert(q, p) };
  const numbers: RsaNumbers = { n: p * q, e, d, p, q, ...crt, ...changes };
  const members = Object.entries(numbers).map(([name, it]) => [name, base64url(bigEndian(it))]);
  const whole = { kty: 'RSA', ...Object.fromEntries(members) } as Jwk;
  return {
    ...numbers,
    size: Math.ceil(bits / 8),
    spki: spki('RSA', sequence(integer(numbers.n), integer(numbers.e))),
    pkcs8: privateKeyInfo('RSA', sequence(...[0n, ...Object.values(numbers)].map(integer))),
    open: { kty: 'RSA', n: whole.n, e: whole.e },
    whole,
  };
}

export type CurvePair = Pair & { secret: Uint8Array; raw: Uint8Array };

export function ecPair(crv: Curve, last = 0x77): CurvePair {
  const { getPublicKey, lengths } = curveNamed(crv);
  const size = lengths.secretKey!;
  // Its first byte is 0, which a library that holds it as a number must write back.
  const secret = counting(size, 0)
    .with(-1, last)
    .with(-2, last >> 8);
  const raw = getPublicKey(secret, false);
  const [x, y] = [raw.subarray(1, size + 1), raw.subarray(size + 1)].map(base64url);
  const open = { kty: 'EC', crv, x, y };
  return {
    secret,
    raw,
    spki: spki(crv, raw),
    pkcs8: pkcs8(crv, secret, der(0xa1, bitString(raw))),
    open,
    whole: { ...open, d: base64url(secret) },
  };
}

export function okpPair(crv: 'Ed25519' | 'X25519' | 'Ed448' | 'X448', first = 8): CurvePair {
  const { getPublicKey, lengths } = { Ed25519: ed25519, X25519: x25519, Ed448: ed448, X448: x448 }[
    crv
  ];
  const secret = counting(lengths.secretKey!, first);
  const raw = getPublicKey(secret);
  const open = { kty: 'OKP', crv, x: base64url(raw) };
  const whole = { ...open, d: base64url(secret) };
  return { secret, raw, spki: spki(crv, raw), pkcs8: pkcs8(crv, secret), open, whole };
}

/** The first of `make(0)`, `make(1)` and so on that has the property. */
export function firstWhere<Value>(
  make: (n: number) => Value,
  holds: (it: Value) => boolean,
): Value {
  for (let n = 0; ; n++) {
    const value = make(n);
    if (holds(value)) return value;
  }
}
