import type { Vector } from '../../../../model/vector.ts';
import { spki } from '../../ops/der.ts';
import { jwk, named } from '../../ops/parts.ts';
import { curveNamed } from '../../portable/curves.ts';
import { cases, counting, each, filled, flipped, hex, join, MESSAGE, NONE } from '../cases.ts';
import { CURVES, ecPair, firstWhere, NO_PEER, okpPair, type Curve } from './keys.ts';

const hash = 'SHA-256';
const salt = counting(16, 0xa0);

function ecdh(namedCurve: Curve, theirs = ecPair(namedCurve, 1)) {
  const algorithm = named('ECDH', { namedCurve });
  const { pkcs8: key, secret } = ecPair(namedCurve);
  const length = `${secret.length * 8}`;
  return { algorithm, key, peerAlgorithm: algorithm, peer: theirs.raw, length };
}

function x25519() {
  const algorithm = named('X25519');
  const [ours, theirs] = [okpPair('X25519'), okpPair('X25519', 0x41)];
  return { algorithm, key: ours.pkcs8, peerAlgorithm: algorithm, peer: theirs.raw };
}

/** ECDH, the lengths of derived bits, and derived keys. */
export function agreementCases(): Vector[] {
  const base = { format: 'pkcs8', usages: 'deriveBits', flags: '', peerFormat: 'raw' };
  const usual = { ...base, ...ecdh('P-256') };
  const theirs = ecPair('P-256', 1);
  const sharingZero = (curve: Curve) =>
    firstWhere(
      (n) => ecPair(curve, n),
      ({ raw }) => curveNamed(curve).getSharedSecret(ecPair(curve).secret, raw)[1] === 0,
    );
  const { Point } = curveNamed('P-256');
  const xIsZero = Point.fromBytes(join(hex('02'), filled(32, 0))).toBytes(false);
  const kdf = { ...NO_PEER, format: 'raw', key: counting(32) };
  const hkdf = { ...kdf, algorithm: named('HKDF', { hash, salt, info: MESSAGE }) };
  const pbkdf2 = { ...kdf, algorithm: named('PBKDF2', { hash, salt, iterations: 3 }) };
  const aes = (length: number, name = 'AES-GCM') => ({ innerAlgorithm: named(name, { length }) });
  const hmac = (members: object) => ({
    innerAlgorithm: named('HMAC', { hash, ...members }),
    innerUsages: 'sign',
  });
  const lengths = ['null', '', '0', '8', '100', '264'];
  return [
    ...cases('derive-bits', usual, {
      'ecdh.secret': {
        ...each(CURVES, (curve) => [curve, ecdh(curve)]),
        'P-256-starts-with-zero': ecdh('P-256', sharingZero('P-256')),
        'P-521-starts-with-zero': ecdh('P-521', sharingZero('P-521')),
        'peer-x-is-zero': { peer: xIsZero },
        'peer-in-spki': { peerFormat: 'spki', peer: theirs.spki },
        'both-in-jwk': {
          ...jwk(ecPair('P-256').whole),
          peerFormat: 'jwk',
          peer: jwk(theirs.open).key,
        },
      },
      'ecdh.peer': {
        'off-curve': { peer: flipped(theirs.raw, -1) },
        'off-curve-in-spki': { peerFormat: 'spki', peer: spki('P-256', flipped(theirs.raw, -1)) },
        identity: { peer: hex('00') },
        'other-curve': { peerAlgorithm: ecdh('P-384').algorithm, peer: ecdh('P-384').peer },
        'ecdsa-key': { peerAlgorithm: named('ECDSA', { namedCurve: 'P-256' }) },
        'x25519-key': { peerAlgorithm: named('X25519'), peer: x25519().peer },
        'private-key': { peerFormat: 'pkcs8', peer: theirs.pkcs8 },
      },
      'ecdh.compressed': { 'P-256': { peer: Point.fromBytes(theirs.raw).toBytes(true) } },
      'derive.length': {
        ...each(lengths, (length) => [`ECDH-${length || 'omitted'}`, { length }]),
        ...each(['null', '521', '536'], (length) => [
          `ECDH-P-521-${length}`,
          { ...ecdh('P-521'), length },
        ]),
        ...each(lengths, (length) => [`X25519-${length || 'omitted'}`, { ...x25519(), length }]),
        'HKDF-null': { ...hkdf, length: 'null' },
        'PBKDF2-null': { ...pbkdf2, length: 'null' },
      },
      'usages.call': { 'derive-bits-with-derive-key': { usages: 'deriveKey' } },
    }),
    ...cases(
      'derive-key',
      {
        ...usual,
        ...aes(256),
        usages: 'deriveKey',
        flags: 'extractable',
        innerFormat: 'raw',
        innerUsages: 'encrypt',
      },
      {
        'derive.key': {
          'ECDH-to-AES-256': {},
          'ECDH-P-521-to-AES-128': { ...ecdh('P-521'), ...aes(128, 'AES-CTR') },
          'ECDH-to-HMAC-256': hmac({ length: 256 }),
          'ECDH-too-short-for-HMAC': hmac({}),
          'ECDH-to-HKDF': { innerAlgorithm: named('HKDF'), innerUsages: 'deriveBits', flags: '' },
          'X25519-to-AES-128': { ...x25519(), ...aes(128, 'AES-CBC') },
          'HKDF-to-AES-192': { ...hkdf, ...aes(192) },
          'HKDF-to-AES-100': { ...hkdf, ...aes(100) },
          'HKDF-to-HMAC-SHA-256': { ...hkdf, ...hmac({}) },
          'HKDF-to-HMAC-SHA-384': { ...hkdf, ...hmac({ hash: 'SHA-384' }) },
          'HKDF-to-HMAC-0': { ...hkdf, ...hmac({ length: 0 }) },
          'HKDF-not-extractable': { ...hkdf, flags: '' },
          'HKDF-with-no-salt': {
            ...hkdf,
            algorithm: named('HKDF', { hash, salt: NONE, info: NONE }),
          },
          'PBKDF2-to-AES-KW': { ...pbkdf2, ...aes(128, 'AES-KW'), innerUsages: 'wrapKey' },
          'PBKDF2-to-HMAC-SHA-512': { ...pbkdf2, ...hmac({ hash: 'SHA-512' }) },
        },
        'usages.call': { 'derive-key-with-derive-bits': { ...hkdf, usages: 'deriveBits' } },
        'usages.import': { 'derived-with-none': { ...hkdf, innerUsages: '' } },
      },
    ),
  ];
}
