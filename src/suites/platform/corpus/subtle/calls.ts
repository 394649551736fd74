import { gcm } from '@noble/ciphers/aes.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import type { Vector } from '../../../../model/vector.ts';
import { named } from '../../ops/parts.ts';
import { cases, counting, each, filled, MESSAGE, NONE } from '../cases.ts';
import { ctr } from './aes.ts';
import { CURVES, ecPair, NO_PEER, okpPair, type Curve, type Pair } from './keys.ts';

const hash = 'SHA-256';
const key = counting(32);
const iv = counting(12, 0xa0);
const additionalData = counting(20, 0xc0);

function roundTrip(algorithm: string, { pkcs8, spki }: Pair) {
  return { algorithm, check: algorithm, pkcs8, spki };
}

/** How arguments are read, whatever the algorithm, and signatures that no fixed answer can pin. */
export function callCases(): Vector[] {
  const usual = { format: 'raw', key, flags: '' };
  const views = (prefix: string) =>
    each(['Uint8Array', 'DataView', 'Uint16Array', 'ArrayBuffer'], (flags) => [
      `${prefix}-${flags}`,
      { flags },
    ]);
  const buffers = (prefix: string) => ({
    'buffers.view': views(prefix),
    'buffers.copy': { [prefix]: { flags: 'overwrite' } },
  });
  const mac = { ...usual, algorithm: named('HMAC', { hash }), message: MESSAGE };
  const aead = { ...usual, algorithm: named('AES-GCM', { iv, additionalData }) };
  const hkdf = named('HKDF', { hash, salt: iv, info: additionalData });
  const pbkdf2 = (iterations: number) => named('PBKDF2', { hash, salt: iv, iterations });
  const ecdsa = (namedCurve: Curve, name = hash) =>
    roundTrip(named('ECDSA', { namedCurve, hash: name }), ecPair(namedCurve));
  const edwards = roundTrip(named('Ed25519'), okpPair('Ed25519'));
  return [
    ...cases(
      'hash',
      { algorithm: named(hash), flags: '', message: MESSAGE },
      {
        ...buffers('digest'),
        'buffers.long': { digest: { message: filled(65_537, 0x61) } },
        'sha1.digest': each([0, 55, 56, 64], (n) => [
          `${n}-bytes`,
          { algorithm: named('SHA-1'), message: counting(n) },
        ]),
      },
    ),
    ...cases(
      'sign',
      { ...mac, usages: 'sign' },
      {
        'buffers.view': { 'sign-DataView': { flags: 'DataView' } },
        'buffers.copy': { sign: { flags: 'overwrite' } },
        'usages.call': { 'sign-with-verify': { usages: 'verify' } },
      },
    ),
    ...cases(
      'verify',
      { ...mac, usages: 'verify', signature: hmac(sha256, key, MESSAGE) },
      { ...buffers('verify'), 'usages.call': { 'verify-with-sign': { usages: 'sign' } } },
    ),
    ...cases(
      'encrypt',
      { ...aead, usages: 'encrypt', data: MESSAGE },
      {
        ...buffers('encrypt'),
        'buffers.long': { 'AES-CTR': { ...ctr(32, 'ffffff80'), data: filled(4113, 0) } },
        'parameters.defaults': { 'AES-GCM': { algorithm: named('AES-GCM', { iv }) } },
        'parameters.range': {
          'tag-length-384': { algorithm: named('AES-GCM', { iv, tagLength: 384 }) },
        },
      },
    ),
    ...cases(
      'decrypt',
      { ...aead, usages: 'decrypt', data: gcm(key, iv, additionalData).encrypt(MESSAGE) },
      {
        'buffers.view': { 'decrypt-DataView': { flags: 'DataView' } },
        'buffers.copy': { decrypt: { flags: 'overwrite' } },
      },
    ),
    ...cases(
      'derive-bits',
      { ...usual, ...NO_PEER, algorithm: hkdf, usages: 'deriveBits', length: '256' },
      {
        ...buffers('derive'),
        'buffers.long': {
          'HKDF-info': { algorithm: named('HKDF', { hash, salt: iv, info: filled(1025, 0x69) }) },
        },
        'parameters.range': {
          'iterations-65537': { algorithm: pbkdf2(65_537) },
          'iterations-past-32-bits': { algorithm: pbkdf2(-(2 ** 32) + 1) },
        },
      },
    ),
    ...cases(
      'sign-verify',
      { ...ecdsa('P-256'), message: MESSAGE },
      {
        'signing.round-trip': {
          ...each(CURVES, (curve) => [curve, ecdsa(curve)]),
          'P-256-SHA-512': ecdsa('P-256', 'SHA-512'),
          'P-384-SHA-1': ecdsa('P-384', 'SHA-1'),
          'P-256-empty-message': { message: NONE },
          'checked-with-other-hash': { check: ecdsa('P-256', 'SHA-384').check },
          Ed25519: edwards,
          'Ed25519-empty-message': { ...edwards, message: NONE },
        },
      },
    ),
  ];
}
