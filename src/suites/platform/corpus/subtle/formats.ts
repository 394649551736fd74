import { numberToBytesBE } from '@noble/curves/utils.js';
import type { Vector } from '../../../../model/vector.ts';
import {
  bitString,
  der,
  identifier,
  integer,
  octets,
  oid,
  pkcs8,
  privateKeyInfo,
  sequence,
  spki,
} from '../../ops/der.ts';
import { base64url, jwk, named, octJwk, type Jwk } from '../../ops/parts.ts';
import { curveNamed } from '../../portable/curves.ts';
import { cases, counting, each, filled, flipped, hex, join, NONE } from '../cases.ts';
import { CURVES, ecPair, firstWhere, HASHES, okpPair, rsaPair, type Pair } from './keys.ts';

const hash = 'SHA-256';
/** In base64url it has both - and _, and would need padding. */
const secret = join(hex('fb ff fe'), counting(13));

/** One key as SPKI and PKCS #8, or with other bytes in their place, and as JWKs with changes. */
function forms<Key extends Pair>(pair: Key, algorithm: string, open = 'verify', shut = 'sign') {
  return {
    pair,
    spki: (key = pair.spki) => ({ algorithm, format: 'spki', key, usages: open }),
    pkcs8: (key = pair.pkcs8) => ({ algorithm, format: 'pkcs8', key, usages: shut }),
    open: (changes: Jwk = {}) => ({ algorithm, ...jwk(pair.open, changes), usages: open }),
    whole: (changes: Jwk = {}) => ({ algorithm, ...jwk(pair.whole, changes), usages: shut }),
  };
}

function symmetric(name: string, usages: string, members = {}) {
  const algorithm = named(name, members);
  return {
    raw: (key = secret) => ({ algorithm, format: 'raw', key, usages }),
    open: (changes: Jwk = {}) => ({ algorithm, ...octJwk(secret, changes), usages }),
  };
}

function allKeys() {
  const [pair, namedCurve] = [rsaPair(2048), 'P-256'];
  return {
    rsa: forms(pair, named('RSASSA-PKCS1-v1_5', { hash })),
    pss: forms(pair, named('RSA-PSS', { hash })),
    oaep: forms(pair, named('RSA-OAEP', { hash }), 'encrypt', 'decrypt'),
    ec: forms(ecPair('P-256'), named('ECDSA', { namedCurve })),
    ecdh: forms(ecPair('P-256'), named('ECDH', { namedCurve }), '', 'deriveBits'),
    ed: forms(okpPair('Ed25519'), named('Ed25519')),
    x: forms(okpPair('X25519'), named('X25519'), '', 'deriveBits'),
    aes: symmetric('AES-GCM', 'encrypt'),
    kw: symmetric('AES-KW', 'wrapKey'),
    hmac: symmetric('HMAC', 'sign', { hash }),
  };
}

export function formatCases(): Vector[] {
  return [...importCases(), ...jwkCases(), ...exportCases()];
}

function importCases(): Vector[] {
  const { rsa, oaep, ec, ecdh, ed, x, aes, kw, hmac } = allKeys();
  const kinds = Object.entries({ RSA: rsa, EC: ec, Ed25519: ed, X25519: x });
  const { n, e, d, qi } = rsa.pair;
  const { ORDER } = curveNamed('P-256').Point.Fn;
  const scalar = (value: bigint) => ec.pkcs8(pkcs8('P-256', numberToBytesBE(value, 32)));
  const hmacOf = (length: number) => symmetric('HMAC', 'sign', { hash, length }).raw();
  const withNull = sequence(oid('Ed25519'), der(5));
  return cases(
    'import-key',
    { ...aes.raw(), flags: '' },
    {
      'spki.import': {
        ...each(kinds, ([name, it]) => [name, it.spki()]),
        'RSA-2049-bits': rsa.spki(rsaPair(2049).spki),
        'RSA-exponent-3': rsa.spki(rsaPair(2048, 3n).spki),
      },
      'spki.der': {
        ...each(kinds, ([name, it]) => [
          `${name}-trailing-byte`,
          it.spki(join(it.pair.spki, hex('00'))),
        ]),
        'RSA-inner-trailing-byte': rsa.spki(
          spki('RSA', join(sequence(integer(n), integer(e)), hex('00'))),
        ),
        'long-form-length': ec.spki(join(hex('30 81'), ec.pair.spki.subarray(1))),
        'indefinite-length': ec.spki(join(hex('30 80'), ec.pair.spki.subarray(2), hex('0000'))),
        truncated: ec.spki(ec.pair.spki.subarray(0, -1)),
        empty: ec.spki(NONE),
        'a-private-key': ec.spki(ec.pair.pkcs8),
      },
      'spki.algorithm': {
        'EC-as-RSA': rsa.spki(ec.pair.spki),
        'RSA-as-EC': ec.spki(rsa.pair.spki),
        'P-384-as-P-256': ec.spki(ecPair('P-384').spki),
        'X25519-as-Ed25519': ed.spki(x.pair.spki),
        'Ed25519-as-X25519': x.spki(ed.pair.spki),
        'EC-without-curve': ec.spki(sequence(sequence(oid('EC')), bitString(ec.pair.raw))),
        'Ed25519-with-parameters': ed.spki(sequence(withNull, bitString(ed.pair.raw))),
      },
      'spki.value': {
        'EC-off-curve': ec.spki(spki('P-256', flipped(ec.pair.raw, -1))),
        'Ed25519-31-bytes': ed.spki(spki('Ed25519', ed.pair.raw.subarray(1))),
        'X25519-33-bytes': x.spki(spki('X25519', join(x.pair.raw, hex('00')))),
      },
      'pkcs8.import': {
        ...each(kinds, ([name, it]) => [name, it.pkcs8()]),
        'EC-without-public-key': ec.pkcs8(pkcs8('P-256', ec.pair.secret)),
        'EC-with-inner-curve': ec.pkcs8(
          pkcs8(
            'P-256',
            ec.pair.secret,
            der(0xa0, oid('P-256')),
            der(0xa1, bitString(ec.pair.raw)),
          ),
        ),
        'with-attributes': ed.pkcs8(privateKeyInfo('Ed25519', octets(ed.pair.secret), der(0xa0))),
      },
      'pkcs8.der': {
        ...each(kinds, ([name, it]) => [
          `${name}-trailing-byte`,
          it.pkcs8(join(it.pair.pkcs8, hex('00'))),
        ]),
        'Ed25519-inner-trailing-byte': ed.pkcs8(
          privateKeyInfo('Ed25519', join(octets(ed.pair.secret), hex('00'))),
        ),
        'Ed25519-not-wrapped': ed.pkcs8(privateKeyInfo('Ed25519', ed.pair.secret)),
        'bare-ECPrivateKey': ec.pkcs8(sequence(integer(1n), octets(ec.pair.secret))),
        truncated: ec.pkcs8(ec.pair.pkcs8.subarray(0, -1)),
        'a-public-key': ec.pkcs8(ec.pair.spki),
      },
      'pkcs8.algorithm': {
        'EC-as-RSA': rsa.pkcs8(ec.pair.pkcs8),
        'P-384-as-P-256': ecdh.pkcs8(ecPair('P-384').pkcs8),
        'X25519-as-Ed25519': ed.pkcs8(x.pair.pkcs8),
        'Ed25519-as-X25519': x.pkcs8(ed.pair.pkcs8),
        'EC-other-inner-curve': ec.pkcs8(
          sequence(
            integer(0n),
            identifier('P-256'),
            octets(sequence(integer(1n), octets(ec.pair.secret), der(0xa0, oid('P-384')))),
          ),
        ),
      },
      'pkcs8.value': {
        'EC-scalar-zero': scalar(0n),
        'EC-scalar-is-the-order': scalar(ORDER),
        'EC-halves-differ': ec.pkcs8(
          pkcs8('P-256', ec.pair.secret, der(0xa1, bitString(ecPair('P-256', 1).raw))),
        ),
        'RSA-other-modulus': rsa.pkcs8(rsaPair(2048, e, { n: n + 2n }).pkcs8),
        'RSA-other-d-and-coefficient': rsa.pkcs8(
          rsaPair(2048, e, { d: d + 2n, qi: qi + 1n }).pkcs8,
        ),
        'Ed25519-31-bytes': ed.pkcs8(pkcs8('Ed25519', counting(31))),
      },
      'raw.import': {
        'AES-256': aes.raw(counting(32)),
        'AES-KW-17-bytes': kw.raw(counting(17)),
        'AES-CTR-8-bytes': symmetric('AES-CTR', 'encrypt').raw(counting(8)),
        'AES-CBC-33-bytes': symmetric('AES-CBC', 'encrypt').raw(counting(33)),
        'Ed25519-33-bytes': { ...ed.spki(counting(33)), format: 'raw' },
        'HMAC-200-bytes': hmac.raw(filled(200, 1)),
        ...each([0, 120, 128, 136], (length) => [`HMAC-128-bits-as-${length}`, hmacOf(length)]),
      },
      'usages.import': {
        'AES-with-none': { usages: '' },
        'AES-to-sign': { usages: 'encrypt sign' },
        'AES-KW-to-encrypt': { ...kw.raw(), usages: 'encrypt' },
        'HMAC-to-encrypt': { ...hmac.raw(), usages: 'encrypt' },
        'HKDF-to-sign': symmetric('HKDF', 'sign').raw(),
        'private-with-none': { ...ec.pkcs8(), usages: '' },
        'public-with-none': { ...ec.spki(), usages: '' },
        'private-to-verify': { ...ed.pkcs8(), usages: 'sign verify' },
        'public-to-sign': { ...ec.spki(), usages: 'sign' },
        'public-jwk-to-sign': { ...ed.open(), usages: 'sign' },
        'RSA-OAEP-public-to-decrypt': { ...oaep.spki(), usages: 'decrypt' },
        'ECDH-public-to-derive': { ...ecdh.spki(), usages: 'deriveBits' },
        'X25519-public-to-derive': { ...x.spki(), usages: 'deriveBits' },
      },
      'usages.normalized': {
        repeated: { usages: 'encrypt encrypt' },
        reordered: { usages: 'decrypt encrypt' },
      },
      'usages.extractable': each(['HKDF', 'PBKDF2'], (name) => [
        name,
        { ...symmetric(name, 'deriveBits').raw(), flags: 'extractable' },
      ]),
      'parameters.names': {
        'lower-case': { algorithm: named('aes-gcm') },
        'hash-as-object': symmetric('hmac', 'sign', { hash: { name: 'sha-384' } }).raw(),
      },
    },
  );
}

function jwkCases(): Vector[] {
  const { rsa, pss, oaep, ec, ecdh, ed, x, aes, kw, hmac } = allKeys();
  const kinds = Object.entries({ AES: aes, HMAC: hmac, RSA: rsa, EC: ec, Ed25519: ed });
  const other = ecPair('P-256', 1);
  const smallX = firstWhere(
    (n) => ecPair('P-256', n),
    ({ raw }) => raw[1] === 0,
  );
  const k = base64url(secret);
  return cases(
    'import-key',
    { ...aes.open(), flags: '' },
    {
      'jwk.members': {
        unknown: aes.open({ kid: 'one', colour: 7 }),
        ...each(kinds, ([name, it]) => [
          `${name}-other-kty`,
          it.open({ kty: name === 'RSA' ? 'EC' : 'RSA' }),
        ]),
        'kty-in-capitals': aes.open({ kty: 'OCT' }),
        'no-k': hmac.open({ k: undefined }),
        'no-e': rsa.open({ e: undefined }),
        'no-y': ec.open({ y: undefined }),
        'private-without-x': ed.whole({ x: undefined }),
        'some-primes-only': rsa.whole({ qi: undefined }),
      },
      'jwk.base64url': {
        padded: aes.open({ k: `${k}==` }),
        'plus-and-slash': aes.open({ k: k.replaceAll('-', '+').replaceAll('_', '/') }),
        space: hmac.open({ k: `${k.slice(0, 8)} ${k.slice(8)}` }),
      },
      'jwk.alg': {
        A128GCM: aes.open({ alg: 'A128GCM' }),
        'A256GCM-for-128-bits': aes.open({ alg: 'A256GCM' }),
        'A128CBC-for-GCM': aes.open({ alg: 'A128CBC' }),
        'A128GCM-for-KW': kw.open({ alg: 'A128GCM' }),
        HS256: hmac.open({ alg: 'HS256' }),
        'HS384-for-SHA-256': hmac.open({ alg: 'HS384' }),
        RS256: rsa.open({ alg: 'RS256' }),
        'RS384-for-SHA-256': rsa.open({ alg: 'RS384' }),
        'PS256-for-PKCS1': rsa.open({ alg: 'PS256' }),
        PS256: pss.open({ alg: 'PS256' }),
        'PS512-for-SHA-256': pss.open({ alg: 'PS512' }),
        'RSA-OAEP-256': oaep.open({ alg: 'RSA-OAEP-256' }),
        'RSA-OAEP-for-SHA-256': oaep.open({ alg: 'RSA-OAEP' }),
        ES256: ec.open({ alg: 'ES256' }),
        'ES384-for-P-256': ec.open({ alg: 'ES384' }),
        'ignored-by-ECDH': ecdh.open({ alg: 'ECDH-ES' }),
        ...each(['EdDSA', 'Ed25519'], (alg) => [alg, ed.open({ alg })]),
        'ES256-for-Ed25519': ed.open({ alg: 'ES256' }),
      },
      'jwk.use': {
        'AES-enc': aes.open({ use: 'enc' }),
        'HMAC-sig': hmac.open({ use: 'sig' }),
        ...each(kinds, ([name, it]) => [
          `${name}-other`,
          it.open({ use: name === 'AES' ? 'sig' : 'enc' }),
        ]),
        'ECDH-sig': ecdh.whole({ use: 'sig' }),
      },
      'jwk.key-ops': {
        more: aes.open({ key_ops: ['decrypt', 'encrypt'] }),
        fewer: { ...aes.open({ key_ops: ['encrypt'] }), usages: 'encrypt decrypt' },
        ...each(kinds.slice(1), ([name, it]) => [
          `${name}-other`,
          it.open({ key_ops: [name === 'HMAC' ? 'verify' : 'sign'] }),
        ]),
        'X25519-other': x.whole({ key_ops: ['deriveKey'] }),
        empty: aes.open({ key_ops: [] }),
        repeated: aes.open({ key_ops: ['encrypt', 'encrypt'] }),
      },
      'jwk.ext': {
        ...each(kinds, ([name, it]) => [
          `${name}-false`,
          { ...it.open({ ext: false }), flags: 'extractable' },
        ]),
        'false-and-kept-in': aes.open({ ext: false }),
        'true-and-kept-in': aes.open({ ext: true }),
      },
      'jwk.crv': {
        'P-384-as-P-256': ec.open(ecPair('P-384').open),
        'P-256-said-to-be-P-384': ecdh.open({ crv: 'P-384' }),
        missing: ec.open({ crv: undefined }),
        'X25519-as-Ed25519': ed.open({ crv: 'X25519' }),
        'Ed25519-as-X25519': x.open({ crv: 'Ed25519' }),
      },
      'jwk.value': {
        'x-starts-with-zero': ec.open(smallX.open),
        'x-zero-dropped': ec.open({ ...smallX.open, x: base64url(smallX.raw.subarray(2, 33)) }),
        'x-zero-in-front': ec.open({ x: base64url(ec.pair.raw.subarray(0, 33).with(0, 0)) }),
        'd-zero-dropped': ec.whole({ d: base64url(ec.pair.secret.subarray(1)) }),
        'off-curve': ec.open({ y: other.open.y }),
        'AES-15-bytes': aes.open({ k: base64url(counting(15)) }),
        'HMAC-empty': hmac.open({ k: '' }),
      },
      'jwk.halves': {
        EC: ec.whole(other.open),
        Ed25519: ed.whole(okpPair('Ed25519', 0x41).open),
        X25519: x.whole(okpPair('X25519', 0x41).open),
        RSA: rsa.whole(rsaPair(2048, 65537n, { n: rsa.pair.n + 2n }).open),
      },
    },
  );
}

function exportCases(): Vector[] {
  const { rsa, pss, oaep, ec, ecdh, ed, x, aes, kw, hmac } = allKeys();
  const kinds = Object.entries({ RSA: rsa, EC: ec, Ed25519: ed, X25519: x });
  const onCurve = (namedCurve: (typeof CURVES)[number], pair = ecPair(namedCurve)) =>
    forms(pair, named('ECDH', { namedCurve }), '', 'deriveBits');
  const smallX = firstWhere(
    (n) => ecPair('P-256', n),
    ({ raw }) => raw[1] === 0,
  );
  const compressed = curveNamed('P-256').Point.fromBytes(ec.pair.raw).toBytes(true);
  return cases(
    'export-key',
    { ...aes.raw(), flags: 'extractable', as: 'jwk' },
    {
      'export.jwk': {
        'AES-GCM': {},
        'AES-KW': kw.raw(counting(32)),
        'AES-CBC': symmetric('AES-CBC', 'decrypt').raw(),
        'AES-CTR': symmetric('AES-CTR', 'unwrapKey').raw(),
        ...each(HASHES, (name) => [
          `HMAC-${name}`,
          symmetric('HMAC', 'sign', { hash: name }).raw(),
        ]),
        ...each(kinds, ([name, it]) => [`${name}-public`, it.spki()]),
        ...each(kinds, ([name, it]) => [`${name}-private`, it.pkcs8()]),
        'RSA-PSS': pss.spki(),
        'RSA-OAEP': oaep.spki(),
        'RSA-OAEP-SHA-1': { ...oaep.spki(), algorithm: named('RSA-OAEP', { hash: 'SHA-1' }) },
        'P-384': onCurve('P-384').spki(),
        'P-521-private': onCurve('P-521').pkcs8(),
        'x-starts-with-zero': onCurve('P-256', smallX).spki(),
        'public-key-computed': ecdh.pkcs8(pkcs8('P-256', ec.pair.secret)),
        'own-usages-only': aes.open({ use: 'enc', key_ops: ['encrypt', 'decrypt'] }),
      },
      'export.der': {
        ...each(kinds, ([name, it]) => [`${name}-spki`, { ...it.open(), as: 'spki' }]),
        'RSA-PSS-spki': { ...pss.open(), as: 'spki' },
        'RSA-OAEP-spki': { ...oaep.open(), as: 'spki' },
        'ECDH-spki': { ...ecdh.open(), as: 'spki' },
        'P-521-spki': { ...onCurve('P-521').open(), as: 'spki' },
        'RSA-pkcs8': { ...rsa.whole(), as: 'pkcs8' },
        'Ed25519-pkcs8': { ...ed.whole(), as: 'pkcs8' },
        'X25519-pkcs8': { ...x.whole(), as: 'pkcs8' },
        'EC-pkcs8-and-back': { ...ecdh.whole(), as: 'pkcs8 jwk' },
      },
      'export.raw': {
        AES: { ...aes.open(), as: 'raw' },
        'HMAC-past-a-block': { ...hmac.raw(counting(65, 0)), as: 'raw' },
        ...each(CURVES, (curve) => [curve, { ...onCurve(curve).spki(), as: 'raw' }]),
        'x-starts-with-zero': { ...onCurve('P-256', smallX).open(), as: 'raw' },
        Ed25519: { ...ed.spki(), as: 'raw' },
        X25519: { ...x.open(), as: 'raw' },
        'from-compressed': { ...ec.spki(compressed), format: 'raw', as: 'raw' },
      },
      'export.type': {
        'private-as-spki': { ...ec.pkcs8(), as: 'spki' },
        'private-as-raw': { ...ed.pkcs8(), as: 'raw' },
        'public-as-pkcs8': { ...rsa.spki(), as: 'pkcs8' },
      },
      'usages.extractable': {
        'export-raw': { flags: '', as: 'raw' },
        'export-jwk': { ...hmac.raw(), flags: '' },
        'export-pkcs8': { ...ec.pkcs8(), flags: '', as: 'pkcs8' },
        'export-spki': { ...ed.spki(), flags: '', as: 'spki' },
      },
    },
  );
}
