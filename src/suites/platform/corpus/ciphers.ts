import { cbc, gcm } from '@noble/ciphers/aes.js';
import type { Vector } from '../../../model/vector.ts';
import { cases, counting, each, filled, flipped, hex, join, MESSAGE, NONE } from './cases.ts';

const key = counting(16);
const [key192, key256] = [counting(24), counting(32)];
const nonce = counting(12, 0xa0);
const aad = counting(20, 0xc0);
const iv = counting(16, 0xa0);
const sealed = gcm(key, nonce, aad).encrypt(MESSAGE);
const sealed192 = gcm(key192, nonce, aad).encrypt(MESSAGE);
const usualGcm = { key, iv: nonce, aad, tagBits: 128 };

function withTagOf(bits: number): Uint8Array {
  return sealed.subarray(0, MESSAGE.length + bits / 8);
}

/** Two blocks whose plaintext ends as given, whether or not that is padding. */
function endingIn(tail: Uint8Array): { data: Uint8Array } {
  const plain = join(counting(32 - tail.length, 0x41), tail);
  return { data: cbc(key, iv, { disablePadding: true }).encrypt(plain) };
}

const padded = endingIn(hex('01')).data;

export function cipherCases(): Vector[] {
  return [
    ...cases(
      'aes-gcm-encrypt',
      { ...usualGcm, data: MESSAGE },
      {
        'aes-gcm.encrypt': {
          'AES-128': {},
          'AES-192': { key: key192 },
          'AES-256': { key: key256 },
          'no-plaintext': { data: NONE },
          'no-additional-data': { aad: NONE },
          nothing: { data: NONE, aad: NONE },
          'whole-blocks': { data: counting(32), aad: counting(16) },
        },
        'aes-gcm.iv': {
          ...each([8, 16, 128], (n) => [`${n}-bytes`, { iv: counting(n) }]),
          empty: { iv: NONE },
        },
        'aes-gcm.tag-length': each([0, 32, 48, 64, 96, 120, 136], (tagBits) => [
          `encrypt-${tagBits}`,
          { tagBits },
        ]),
        'aes-gcm.key-length': each([0, 15, 64], (n) => [`${n}-bytes`, { key: counting(n) }]),
      },
    ),
    ...cases(
      'aes-gcm-decrypt',
      { ...usualGcm, data: sealed },
      {
        'aes-gcm.decrypt': {
          good: {},
          'only-a-tag': { data: gcm(key, nonce, aad).encrypt(NONE) },
          'ciphertext-bit': { data: flipped(sealed, 0) },
          'tag-bit': { data: flipped(sealed, -1) },
          'iv-bit': { iv: flipped(nonce, -1) },
          'additional-zero': { aad: join(aad, hex('00')) },
          'AES-192-good': { key: key192, data: sealed192 },
          'AES-192-tag-bit': { key: key192, data: flipped(sealed192, -1) },
        },
        'aes-gcm.tag-length': {
          ...each([8, 32, 104], (tagBits) => [
            `decrypt-${tagBits}`,
            { tagBits, data: withTagOf(tagBits) },
          ]),
          'decrypt-32-tag-bit': { tagBits: 32, data: flipped(withTagOf(32), -1) },
          'shorter-than-a-tag': { data: gcm(key, nonce, aad).encrypt(NONE).subarray(0, 12) },
        },
      },
    ),
    ...cases(
      'aes-cbc-encrypt',
      { key, iv, data: MESSAGE },
      {
        'aes-cbc.encrypt': {
          ...each([0, 15, 16, 17], (n) => [`${n}-bytes`, { data: counting(n) }]),
          'AES-192': { key: key192 },
          'AES-256': { key: key256 },
        },
      },
    ),
    ...cases(
      'aes-cbc-decrypt',
      { key, iv, data: padded },
      {
        'aes-cbc.padding': {
          'one-byte': {},
          'whole-block': endingIn(filled(16, 16)),
          zero: endingIn(hex('00')),
          seventeen: endingIn(filled(17, 17)),
          'first-byte-wrong': endingIn(join(hex('0f'), filled(15, 16))),
          'ansi-x9-23': endingIn(hex('00 00 00 04')),
          'iso-7816': endingIn(hex('80 00 00 00')),
        },
        'aes-cbc.lengths': {
          'no-ciphertext': { data: NONE },
          'partial-block': { data: padded.subarray(0, 31) },
          'short-iv': { iv: nonce },
          'long-iv': { iv: counting(17, 0xa0) },
        },
      },
    ),
  ];
}
