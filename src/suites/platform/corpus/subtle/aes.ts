import { aeskw, aeskwp, ecb, gcm } from '@noble/ciphers/aes.js';
import type { Vector } from '../../../../model/vector.ts';
import { named, octJwk } from '../../ops/parts.ts';
import { cases, counting, each, filled, flipped, hex, join, MESSAGE, NONE } from '../cases.ts';
import { ecPair, okpPair } from './keys.ts';

const key = counting(16);
const secret = counting(32, 0x40);

/** The counter block ends as given. */
export function ctr(length: number, tail = ''): { algorithm: string } {
  const counter = join(counting(16 - tail.length / 2, 0xa0), hex(tail));
  return { algorithm: named('AES-CTR', { counter, length }) };
}

/** RFC 3394 §2.2.1, with another initial value. */
function wrappedWith(initial: Uint8Array): Uint8Array {
  const halves = [secret.subarray(0, 8), secret.subarray(8, 16)] as Uint8Array[];
  let a = initial;
  for (let step = 0; step < 12; step++) {
    const block = ecb(key, { disablePadding: true }).encrypt(join(a, halves[step % 2]!));
    a = flipped(block.subarray(0, 8), -1, step + 1);
    halves[step % 2] = block.subarray(8);
  }
  return join(a, ...halves);
}

export function aesCases(): Vector[] {
  return [...ctrCases(), ...wrapCases()];
}

function ctrCases(): Vector[] {
  const usual = { ...ctr(64), format: 'raw', key, flags: '', data: counting(49) };
  const counterOf = (n: number) => named('AES-CTR', { counter: counting(n), length: 64 });
  return [
    ...cases(
      'encrypt',
      { ...usual, usages: 'encrypt' },
      {
        'aes-ctr.stream': {
          ...each([0, 1, 16, 49], (n) => [`${n}-bytes`, { data: counting(n) }]),
          'AES-192': { key: counting(24) },
          'AES-256': { key: counting(32) },
        },
        'aes-ctr.carry': {
          'past-8-bits': ctr(64, 'ff'),
          'past-32-bits': ctr(64, 'fffffffe'),
          'past-64-bits': ctr(128, 'ff'.repeat(8)),
          'into-bit-33': ctr(33, '00ffffffff'),
        },
        'aes-ctr.wrap': {
          ...each([8, 32, 64, 128], (n) => [`${n}-bits`, ctr(n, 'ff'.repeat(n / 8))]),
          '12-bits': ctr(12, '5ffe'),
          '127-bits': ctr(127, 'ff'.repeat(16)),
          'every-value-once': { ...ctr(2, '02'), data: counting(64) },
          'ends-at-the-last-value': { ...ctr(8, 'fe'), data: counting(32) },
        },
        'aes-ctr.exhausted': { 'a-byte-more': { ...ctr(2, '00'), data: counting(65) } },
        'aes-ctr.parameters': {
          ...each([0, 129], (n) => [`length-${n}`, ctr(n)]),
          'length-320': ctr(320),
          ...each([12, 17], (n) => [`counter-of-${n}-bytes`, { algorithm: counterOf(n) }]),
        },
        'usages.call': { 'encrypt-with-decrypt': { usages: 'decrypt' } },
      },
    ),
    ...cases(
      'decrypt',
      { ...usual, usages: 'decrypt' },
      {
        'aes-ctr.stream': { decrypt: {}, 'decrypt-nothing': { data: NONE } },
        'aes-ctr.carry': { decrypt: ctr(64, 'ffffffff') },
        'aes-ctr.wrap': { decrypt: ctr(32, 'ffffffff') },
        'aes-ctr.parameters': { 'decrypt-length-0': ctr(0) },
        'usages.call': { 'decrypt-with-unwrap-key': { usages: 'encrypt unwrapKey' } },
      },
    ),
  ];
}

function wrapCases(): Vector[] {
  const usual = {
    algorithm: named('AES-KW'),
    format: 'raw',
    key,
    flags: 'extractable',
    innerAlgorithm: named('HMAC', { hash: 'SHA-256' }),
    innerFormat: 'raw',
    innerUsages: 'sign',
  };
  const wrapped = aeskw(key).encrypt(secret);
  const iv = counting(12, 0xa0);
  const byGcm = { algorithm: named('AES-GCM', { iv, additionalData: MESSAGE }) };
  const sealed = (data: Uint8Array) => ({ ...byGcm, data: gcm(key, iv, MESSAGE).encrypt(data) });
  const sealedJwk = (members: Record<string, unknown>) => ({
    ...sealed(octJwk(secret, members).key),
    innerFormat: 'jwk',
  });
  const edwards = { innerAlgorithm: named('Ed25519'), innerFormat: 'pkcs8' };
  return [
    ...cases(
      'wrap-key',
      { ...usual, usages: 'wrapKey', data: secret },
      {
        'aes-kw.wrap': {
          // Past 42 half-blocks, the step count needs a second byte.
          ...each([16, 24, 32, 344], (n) => [`${n}-bytes`, { data: counting(n) }]),
          '20-bytes': { data: counting(20) },
          'AES-192': { key: counting(24) },
          'AES-256': { key: counting(32) },
          pkcs8: { ...edwards, data: okpPair('Ed25519').pkcs8 },
        },
        'wrapping.cipher': {
          'wrap-by-GCM': byGcm,
          'wrap-by-CBC': { algorithm: named('AES-CBC', { iv: counting(16) }) },
          'wrap-spki-by-CTR': {
            ...ctr(64),
            innerAlgorithm: named('ECDSA', { namedCurve: 'P-256' }),
            innerFormat: 'spki',
            innerUsages: 'verify',
            data: ecPair('P-256').spki,
          },
        },
        'usages.extractable': { wrap: { flags: '' } },
        'usages.call': { 'wrap-with-encrypt': { ...byGcm, usages: 'encrypt' } },
      },
    ),
    ...cases(
      'unwrap-key',
      { ...usual, usages: 'unwrapKey', data: wrapped },
      {
        'aes-kw.unwrap': {
          good: {},
          'AES-256': { key: secret, data: aeskw(secret).encrypt(key) },
          '344-bytes': { data: aeskw(key).encrypt(filled(344, 7)) },
          'usual-initial-value': { data: wrappedWith(filled(8, 0xa6)) },
          'initial-value-first-bit': { data: wrappedWith(flipped(filled(8, 0xa6), 0, 0x80)) },
          'initial-value-last-bit': { data: wrappedWith(flipped(filled(8, 0xa6), -1)) },
          'last-bit': { data: flipped(wrapped, -1) },
          'padded-variant': { data: aeskwp(key).encrypt(secret) },
          'trailing-byte': { data: join(wrapped, hex('00')) },
          'only-the-initial-value': { data: filled(8, 0xa6) },
          empty: { data: NONE },
        },
        'wrapping.cipher': {
          'unwrap-by-GCM': sealed(secret),
          'unwrap-tag-bit': { ...byGcm, data: flipped(sealed(secret).data, -1) },
          'unwrap-pkcs8': { ...edwards, ...sealed(okpPair('Ed25519').pkcs8) },
        },
        'wrapping.import': {
          'not-extractable': { flags: '' },
          'no-aes-length': {
            innerAlgorithm: named('AES-GCM'),
            innerUsages: 'encrypt',
            data: aeskw(key).encrypt(counting(40)),
          },
          jwk: sealedJwk({}),
          'jwk-ext-false': sealedJwk({ ext: false }),
          'jwk-other-key-ops': sealedJwk({ key_ops: ['verify'] }),
          'jwk-no-kty': sealedJwk({ kty: undefined }),
          'jwk-not-json': { ...sealed(MESSAGE), innerFormat: 'jwk' },
        },
        'usages.call': { 'unwrap-with-decrypt': { ...sealed(secret), usages: 'decrypt' } },
        'usages.import': { 'unwrapped-with-none': { innerUsages: '' } },
      },
    ),
  ];
}
