import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { ed448 } from '@noble/curves/ed448.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import type { Vector } from '../../../../model/vector.ts';
import { pkcs8, spki } from '../../ops/der.ts';
import { named, octJwk } from '../../ops/parts.ts';
import { cases, counting, each, filled, flipped, hex, join, MESSAGE, NONE } from '../cases.ts';
import { NO_PEER, okpPair } from './keys.ts';
import { ml_dsa44 } from '@noble/post-quantum/ml-dsa.js';
import { ml_kem768 } from '@noble/post-quantum/ml-kem.js';

const key = counting(32);
const iv = counting(12, 0xa0);
const additionalData = counting(20, 0xc0);
const context = counting(3);

/** Algorithms that only some engines have. */
export function newerCases(): Vector[] {
  return [...keccakCases(), ...cipherCases(), ...curve448Cases(), ...latticeCases()];
}

function keccakCases(): Vector[] {
  const of = (name: string, members = {}) => ({ algorithm: named(name, members) });
  const customization = counting(4);
  const argon2 = (name: string, members = {}) =>
    of(name, { nonce: iv, parallelism: 2, memory: 32, passes: 2, ...members });
  return [
    ...cases(
      'hash',
      { ...of('SHA3-256'), flags: '', message: MESSAGE },
      {
        'sha3.digest': {
          ...each([0, 135, 136], (n) => [`SHA3-256-${n}-bytes`, { message: counting(n) }]),
          'SHA3-384': of('SHA3-384'),
          'SHA3-512': of('SHA3-512'),
        },
        'sha3.extendable': {
          cSHAKE128: of('cSHAKE128', { outputLength: 256 }),
          'cSHAKE256-past-a-block': of('cSHAKE256', { outputLength: 1096 }),
          TurboSHAKE128: of('TurboSHAKE128', { outputLength: 256 }),
          'TurboSHAKE256-domain': of('TurboSHAKE256', { outputLength: 256, domainSeparation: 6 }),
        },
      },
    ),
    ...cases(
      'sign',
      { ...of(''), ...octJwk(key), usages: 'sign', flags: '', message: MESSAGE },
      {
        'sha3.kmac': {
          KMAC128: of('KMAC128', { outputLength: 256 }),
          'KMAC256-customized': of('KMAC256', { outputLength: 128, customization }),
        },
      },
    ),
    ...cases(
      'derive-bits',
      {
        ...argon2('Argon2id'),
        ...NO_PEER,
        format: 'raw-secret',
        key,
        usages: 'deriveBits',
        flags: '',
        length: '256',
      },
      {
        'argon2.derive': {
          ...each(['Argon2d', 'Argon2i', 'Argon2id'], (name) => [name, argon2(name)]),
          'secret-and-data': argon2('Argon2id', { secretValue: context, associatedData: iv }),
          'too-little-memory': argon2('Argon2id', { memory: 15 }),
        },
      },
    ),
  ];
}

function cipherCases(): Vector[] {
  const chacha = (members = {}) => ({
    algorithm: named('ChaCha20-Poly1305', { iv, additionalData, ...members }),
  });
  const ocb = (members = {}) => ({
    algorithm: named('AES-OCB', { iv, additionalData, ...members }),
  });
  const usual = { ...chacha(), ...octJwk(key), flags: '' };
  const sealed = chacha20poly1305(key, iv, additionalData).encrypt(MESSAGE);
  return [
    ...cases(
      'encrypt',
      { ...usual, usages: 'encrypt', data: MESSAGE },
      {
        'chacha20-poly1305.aead': {
          encrypt: {},
          'encrypt-nothing': { data: NONE },
          'short-iv': chacha({ iv: counting(8) }),
        },
        'aes-ocb.aead': {
          encrypt: ocb(),
          'tag-of-64-bits': ocb({ tagLength: 64 }),
          'iv-of-16-bytes': ocb({ iv: counting(16) }),
        },
      },
    ),
    ...cases(
      'decrypt',
      { ...usual, usages: 'decrypt', data: sealed },
      {
        'chacha20-poly1305.aead': {
          decrypt: {},
          'tag-bit': { data: flipped(sealed, -1) },
          'shorter-than-a-tag': { data: counting(15) },
        },
        'aes-ocb.aead': { forged: ocb() },
      },
    ),
  ];
}

function curve448Cases(): Vector[] {
  const pair = okpPair('Ed448');
  const signature = ed448.sign(MESSAGE, pair.secret);
  const sPlusL = bytesToNumberLE(signature.subarray(57)) + ed448.Point.Fn.ORDER;
  const usual = { algorithm: named('Ed448'), flags: '', message: MESSAGE };
  const algorithm = named('X448');
  return [
    ...cases(
      'sign',
      { ...usual, format: 'pkcs8', key: pair.pkcs8, usages: 'sign' },
      { 'curve448.ed448': { sign: {}, 'sign-nothing': { message: NONE } } },
    ),
    ...cases(
      'verify',
      { ...usual, format: 'raw', key: pair.raw, usages: 'verify', signature },
      {
        'curve448.ed448': {
          verify: {},
          'other-message': { message: flipped(MESSAGE, 0) },
          's-plus-l': { signature: join(signature.subarray(0, 57), numberToBytesLE(sPlusL, 57)) },
        },
      },
    ),
    ...cases(
      'derive-bits',
      {
        algorithm,
        format: 'pkcs8',
        key: okpPair('X448').pkcs8,
        usages: 'deriveBits',
        flags: '',
        peerAlgorithm: algorithm,
        peerFormat: 'raw',
        peer: okpPair('X448', 0x41).raw,
        length: '448',
      },
      { 'curve448.x448': { usual: {}, 'zero-secret': { peer: filled(56, 0) } } },
    ),
  ];
}

function latticeCases(): Vector[] {
  const dsa = (members = {}) => named('ML-DSA-44', members);
  const { publicKey, secretKey } = ml_dsa44.keygen(key);
  const signature = ml_dsa44.sign(MESSAGE, secretKey, { context, extraEntropy: false });
  const seed = counting(64);
  const { cipherText } = ml_kem768.encapsulate(ml_kem768.keygen(seed).publicKey, key);
  const usual = { algorithm: dsa({ context }), message: MESSAGE };
  const open = spki('ML-DSA-44', publicKey);
  return [
    ...cases(
      'verify',
      { ...usual, format: 'spki', key: open, usages: 'verify', flags: '', signature },
      {
        'ml-dsa.signature': {
          verify: {},
          'context-left-out': { algorithm: dsa() },
          'trailing-byte': { signature: join(signature, hex('00')) },
        },
      },
    ),
    ...cases(
      'sign-verify',
      { ...usual, check: usual.algorithm, pkcs8: pkcs8('ML-DSA-44', key), spki: open },
      { 'ml-dsa.signature': { sign: {}, 'signed-without-context': { algorithm: dsa() } } },
    ),
    ...cases(
      'decapsulate',
      {
        algorithm: named('ML-KEM-768'),
        format: 'pkcs8',
        key: pkcs8('ML-KEM-768', seed),
        usages: 'decapsulateBits',
        flags: '',
        data: cipherText,
      },
      {
        'ml-kem.decapsulate': {
          good: {},
          'last-bit': { data: flipped(cipherText, -1) },
          short: { data: cipherText.subarray(1) },
        },
      },
    ),
  ];
}
