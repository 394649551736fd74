/** The encodings of RFC 8017, each with a way to get it wrong. They make inputs, never answers. */
import { pow } from '@noble/curves/abstract/modular.js';
import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';
import { der, octets, sequence } from '../../ops/der.ts';
import { hashNamed } from '../../portable/hashes.ts';
import { counting, filled, hex, join, MESSAGE, NONE } from '../cases.ts';
import type { RsaPair } from './keys.ts';

export type Edit = (bytes: Uint8Array) => Uint8Array;

const SHA1_OID = hex('06 05 2b0e03021a');
const same: Edit = (bytes) => bytes;

export function privately({ p, q, dp, dq, qi, size }: RsaPair, block: Uint8Array): Uint8Array {
  const value = bytesToNumberBE(block);
  const [atP, atQ] = [pow(value % p, dp, p), pow(value % q, dq, q)];
  return numberToBytesBE(atQ + q * ((qi * (atP - (atQ % p) + p)) % p), size);
}

export function publicly({ n, e, size }: RsaPair, block: Uint8Array): Uint8Array {
  return numberToBytesBE(pow(bytesToNumberBE(block), e, n), size);
}

export function digestInfo(hash: string, message = MESSAGE, parameters = der(5)): Uint8Array {
  const digest = hashNamed(hash);
  return sequence(sequence(digest.oid ?? SHA1_OID, parameters), octets(digest(message)));
}

export function pkcs1Block({ size }: RsaPair, content: Uint8Array, type = 1): Uint8Array {
  return join(Uint8Array.of(0, type), filled(size - 3 - content.length, 0xff), hex('00'), content);
}

function masked(hash: string, seed: Uint8Array, data: Uint8Array): Uint8Array {
  const digest = hashNamed(hash);
  const counters = [...counting(Math.ceil(data.length / digest.outputLen), 0)];
  const mask = join(...counters.map((n) => digest(join(seed, Uint8Array.of(0, 0, 0, n)))));
  return data.map((byte, at) => byte ^ mask[at]!);
}

export interface Padding {
  hash?: string;
  maskHash?: string;
  message?: Uint8Array;
  /** The salt of PSS, or the seed of OAEP. */
  random?: Uint8Array;
  label?: Uint8Array;
  /** Changes DB before it is masked. */
  edit?: Edit;
}

export function pssBlock({ n }: RsaPair, padding: Padding): Uint8Array {
  const { hash = 'SHA-256', maskHash = hash, message = MESSAGE, edit = same } = padding;
  const { random: salt = counting(32) } = padding;
  const bits = n.toString(2).length - 1;
  const length = Math.ceil(bits / 8);
  const digest = hashNamed(hash);
  const h = digest(join(filled(8, 0), digest(message), salt));
  const db = join(filled(length - h.length - salt.length - 2, 0), hex('01'), salt);
  const hidden = masked(maskHash, h, edit(db));
  return join(hidden.with(0, hidden[0]! & (0xff >> (8 * length - bits))), h, hex('bc'));
}

export function oaepBlock({ size }: RsaPair, padding: Padding): Uint8Array {
  const { hash = 'SHA-256', maskHash = hash, message = MESSAGE, edit = same } = padding;
  const labelHash = hashNamed(hash)(padding.label ?? NONE);
  const { random: seed = counting(labelHash.length) } = padding;
  const zeros = filled(size - message.length - 2 * seed.length - 2, 0);
  const hidden = masked(maskHash, seed, edit(join(labelHash, zeros, hex('01'), message)));
  return join(hex('00'), masked(maskHash, hidden, seed), hidden);
}
