import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';
import type { Vector } from '../../../../model/vector.ts';
import { jwk, named } from '../../ops/parts.ts';
import { hashNamed } from '../../portable/hashes.ts';
import { cases, counting, each, filled, flipped, hex, join, MESSAGE, NONE } from '../cases.ts';
import { firstWhere, HASHES, rsaPair, type RsaPair } from './keys.ts';
import {
  digestInfo,
  oaepBlock,
  pkcs1Block,
  privately,
  pssBlock,
  publicly,
  type Padding,
} from './rsa-padding.ts';

const hash = 'SHA-256';
const numbered = (n: number, length = 2): Uint8Array => numberToBytesBE(n, length);

function plusModulus({ n, size }: RsaPair, bytes: Uint8Array): Uint8Array {
  return numberToBytesBE(bytesToNumberBE(bytes) + n, size);
}

export function rsaCases(): Vector[] {
  return [...pkcs1Cases(), ...pssCases(), ...oaepCases()];
}

function pkcs1Cases(): Vector[] {
  const [pair, odd, big, cubic] = [rsaPair(2048), rsaPair(2049), rsaPair(4096), rsaPair(2048, 3n)];
  const using = (name: string) => ({ algorithm: named('RSASSA-PKCS1-v1_5', { hash: name }) });
  const signed = (by: RsaPair, block = pkcs1Block(by, digestInfo(hash))) => ({
    key: by.spki,
    signature: privately(by, block),
  });
  const over = (content: Uint8Array, by = pair) => signed(by, pkcs1Block(by, content));
  const info = digestInfo(hash);
  const block = pkcs1Block(pair, info);
  const { signature } = signed(pair);
  const small = firstWhere(
    (n) => ({ message: numbered(n), ...over(digestInfo(hash, numbered(n))) }),
    (it) => it.signature[0] === 0,
  );
  const usual = { ...using(hash), flags: '', message: MESSAGE };
  return [
    ...cases(
      'sign',
      { ...usual, format: 'pkcs8', key: pair.pkcs8, usages: 'sign' },
      {
        'rsa-pkcs1.sign': {
          ...each(HASHES, (name) => [name, using(name)]),
          'empty-message': { message: NONE },
          'starts-with-zero': { message: small.message },
          'from-jwk': jwk(pair.whole),
        },
      },
    ),
    ...cases(
      'verify',
      { ...usual, format: 'spki', key: pair.spki, usages: 'verify', signature },
      {
        'rsa-pkcs1.verify': {
          ...each(HASHES, (name) => [name, { ...using(name), ...over(digestInfo(name)) }]),
          'other-message': { message: flipped(MESSAGE, -1) },
          'other-hash': using('SHA-384'),
          'exponent-3': signed(cubic),
          '2049-bits': signed(odd),
          '4096-bits': signed(big),
        },
        'rsa-pkcs1.range': {
          'starts-with-zero': small,
          'zero-dropped': { ...small, signature: small.signature.subarray(1) },
          'zero-in-front': { signature: join(hex('00'), signature) },
          'zero-behind': { signature: join(signature, hex('00')) },
          'plus-modulus': { ...small, signature: plusModulus(pair, small.signature) },
          empty: { signature: NONE },
          zero: { signature: filled(256, 0) },
        },
        'rsa-pkcs1.encoding': {
          'block-type-2': signed(pair, block.with(1, 2)),
          'first-byte-1': signed(pair, block.with(0, 1)),
          'padding-byte': signed(pair, block.with(100, 0xfe)),
          'bytes-after-digest': over(join(info, counting(100)), cubic),
          'bytes-in-parameters': over(digestInfo(hash, MESSAGE, hex('05 02 abcd'))),
          'no-null-parameters': over(digestInfo(hash, MESSAGE, NONE)),
          'long-form-length': over(join(hex('30 81'), info.subarray(1))),
          'bare-digest': over(hashNamed(hash)(MESSAGE)),
          'last-digest-bit': over(flipped(info, -1)),
        },
      },
    ),
  ];
}

function pssCases(): Vector[] {
  const [pair, odd] = [rsaPair(2048), rsaPair(2049)];
  const pss = (saltLength: number, name = hash) => named('RSA-PSS', { hash: name, saltLength });
  const signed = (padding: Padding = {}, by = pair) => ({
    algorithm: pss(padding.random?.length ?? 32, padding.hash),
    key: by.spki,
    signature: privately(by, pssBlock(by, padding)),
  });
  const both = (algorithm: string, check = algorithm) => ({ algorithm, check });
  const good = signed();
  const small = firstWhere(
    (n) => signed({ random: numbered(n, 32) }),
    ({ signature }) => signature[0] === 0,
  );
  const topBitSet = firstWhere(
    (n) => flipped(pssBlock(pair, { random: numbered(n, 32) }), 0, 0x80),
    (block) => bytesToNumberBE(block) < pair.n,
  );
  const usual = { flags: '', message: MESSAGE };
  return [
    ...cases(
      'sign',
      { ...usual, algorithm: pss(0), format: 'pkcs8', key: pair.pkcs8, usages: 'sign' },
      {
        'rsa-pss.sign': {
          'no-salt': {},
          'no-salt-SHA-512': { algorithm: pss(0, 'SHA-512') },
          'salt-too-long': { algorithm: pss(223) },
        },
      },
    ),
    ...cases(
      'sign-verify',
      { ...both(pss(32)), pkcs8: pair.pkcs8, spki: pair.spki, message: MESSAGE },
      {
        'rsa-pss.sign': {
          ...each([20, 32, 222], (n) => [`salt-${n}`, both(pss(n))]),
          'SHA-384': both(pss(48, 'SHA-384')),
          'checked-with-other-salt': both(pss(20), pss(32)),
        },
      },
    ),
    ...cases(
      'verify',
      { ...usual, ...good, format: 'spki', usages: 'verify' },
      {
        'rsa-pss.verify': {
          ...each(HASHES, (name) => [name, signed({ hash: name })]),
          'other-message': { message: flipped(MESSAGE, 0) },
          '2049-bits': signed({}, odd),
          'starts-with-zero': small,
          'zero-dropped': { ...small, signature: small.signature.subarray(1) },
          'plus-modulus': { signature: plusModulus(pair, small.signature) },
          'pkcs1-signature': { signature: privately(pair, pkcs1Block(pair, digestInfo(hash))) },
        },
        'rsa-pss.salt': {
          none: signed({ random: NONE }),
          longest: signed({ random: counting(222) }),
          ...each([0, 31, 33, 223], (n) => [`32-said-to-be-${n}`, { algorithm: pss(n) }]),
          'none-said-to-be-32': { ...signed({ random: NONE }), algorithm: pss(32) },
          // OpenSSL reads -1 as the length of the digest, and -2 as any length.
          'said-to-be-minus-1': { algorithm: pss(2 ** 32 - 1) },
          'said-to-be-minus-2': { algorithm: pss(2 ** 32 - 2) },
        },
        'rsa-pss.encoding': {
          trailer: { signature: privately(pair, pssBlock(pair, {}).with(-1, 0xcc)) },
          'top-bit-set': { signature: privately(pair, topBitSet) },
          'padding-byte': signed({ edit: (db) => db.with(5, 0x80) }),
          separator: signed({ edit: (db) => db.with(-33, 2) }),
          'mask-by-SHA-1': signed({ maskHash: 'SHA-1' }),
        },
      },
    ),
  ];
}

function oaepCases(): Vector[] {
  const pair = rsaPair(2048);
  const label = counting(5, 0);
  const oaep = (members: Padding = {}) =>
    named('RSA-OAEP', { hash: members.hash ?? hash, label: members.label });
  const sealed = (padding: Padding = {}) => ({
    algorithm: oaep(padding),
    data: publicly(pair, oaepBlock(pair, padding)),
  });
  const both = (algorithm: string, check = algorithm) => ({ algorithm, check });
  const good = sealed();
  const { data: small } = firstWhere(
    (n) => sealed({ random: numbered(n, 32) }),
    ({ data }) => data[0] === 0,
  );
  const usual = { ...good, format: 'pkcs8', key: pair.pkcs8, usages: 'decrypt', flags: '' };
  const inner = { innerAlgorithm: named('AES-GCM'), innerFormat: 'raw', innerUsages: 'encrypt' };
  return [
    ...cases('decrypt', usual, {
      'rsa-oaep.decrypt': {
        ...each(HASHES, (name) => [name, sealed({ hash: name })]),
        'empty-message': sealed({ message: NONE }),
        'longest-message': sealed({ message: filled(190, 0x61) }),
        'message-like-padding': sealed({ message: hex('00 00 01 00') }),
        'starts-with-zero': { data: small },
      },
      'rsa-oaep.label': {
        given: sealed({ label }),
        empty: { algorithm: oaep({ label: NONE }) },
        missing: { ...sealed({ label }), algorithm: oaep() },
        unwanted: { algorithm: oaep({ label }) },
        'last-bit': { ...sealed({ label }), algorithm: oaep({ label: flipped(label, -1) }) },
      },
      'rsa-oaep.encoding': {
        'first-byte-1': { data: publicly(pair, oaepBlock(pair, {}).with(0, 1)) },
        'padding-byte': sealed({ edit: (db) => db.with(40, 2) }),
        'no-separator': sealed({ message: NONE, edit: (db) => db.with(-1, 0) }),
        'mask-by-SHA-1': sealed({ maskHash: 'SHA-1' }),
        'zero-dropped': { data: small.subarray(1) },
        'zero-in-front': { data: join(hex('00'), good.data) },
        'plus-modulus': { data: plusModulus(pair, small) },
        empty: { data: NONE },
      },
    }),
    ...cases(
      'encrypt-decrypt',
      { ...both(oaep()), pkcs8: pair.pkcs8, spki: pair.spki, data: MESSAGE },
      {
        'rsa-oaep.encrypt': {
          'SHA-512': both(oaep({ hash: 'SHA-512' })),
          label: both(oaep({ label })),
          'label-left-out': both(oaep({ label }), oaep()),
          'empty-message': { data: NONE },
          ...each([190, 191], (n) => [`${n}-bytes`, { data: filled(n, 0) }]),
        },
      },
    ),
    ...cases(
      'unwrap-key',
      { ...usual, ...inner, usages: 'unwrapKey', flags: 'extractable' },
      { 'rsa-oaep.decrypt': { unwrap: sealed({ message: counting(32), label }) } },
    ),
  ];
}
