import { concatBytes, utf8 } from '../../../model/bytes.ts';
import { quote } from '../../../model/words.ts';
import { hasOid, pkcs8, spki, type Named } from '../ops/der.ts';
import { Unsupported } from '../ops/ops.ts';
import { named, octJwk } from '../ops/parts.ts';
import type { Members } from './members.ts';
import {
  converted,
  curveOf,
  publicKeyOf,
  signedPart,
  type Converted,
  type Schema,
} from './wycheproof-convert.ts';

type Encoding = 'raw' | 'spki' | 'der' | 'pem' | 'jwk';

const HASHES = /^SHA(-1|3?-256|3?-384|3?-512)$/;
const XDH = new Map([
  ['curve25519', 'X25519'],
  ['curve448', 'X448'],
]);
const AGREEMENTS: [name: string, encoding: Encoding][] = [
  ['ecdh_ecpoint_test', 'raw'],
  ['ecdh_test', 'spki'],
  ['ecdh_pem_test', 'pem'],
  ['ecdh_webcrypto_test', 'jwk'],
  ['xdh_comp', 'raw'],
  ['xdh_asn_comp', 'der'],
  ['xdh_pem_comp', 'pem'],
  ['xdh_jwk_comp', 'jwk'],
];

/** Those that need the ops which take any algorithm. */
export const SUBTLE_SCHEMAS: Schema[] = [
  {
    name: 'rsassa_pkcs1_verify',
    title: 'RSASSA-PKCS1',
    algorithm: /^RSASSA-PKCS1-v1_5$/,
    convert: (test, group) =>
      verifying(test, named('RSASSA-PKCS1-v1_5', { hash: hashOf(group) }), rsaKeyOf(group)),
  },
  {
    name: 'rsassa_pkcs1_generate',
    title: 'RSASSA-PKCS1',
    algorithm: /^RSASSA-PKCS1-v1_5$/,
    convert: (test, group) => {
      const key = privateKeyOf(group, named('RSASSA-PKCS1-v1_5', { hash: hashOf(group) }), 'sign');
      return converted('sign', { ...key, message: test.hex('msg') }, () => test.hex('sig'));
    },
  },
  ...['rsassa_pss_verify', 'rsassa_pss_with_parameters_verify'].map((name): Schema => ({
    name,
    title: 'RSA-PSS',
    algorithm: /^RSASSA-PSS$/,
    convert: (test, group) => {
      const algorithm = named('RSA-PSS', { hash: hashOf(group), saltLength: group.count('sLen') });
      return verifying(test, algorithm, rsaKeyOf(group));
    },
  })),
  {
    name: 'rsaes_oaep_decrypt',
    title: 'RSA-OAEP',
    algorithm: /^RSAES-OAEP$/,
    convert: (test, group) => {
      const algorithm = named('RSA-OAEP', { hash: hashOf(group), label: test.hex('label') });
      const args = { ...privateKeyOf(group, algorithm, 'decrypt'), data: test.hex('ct') };
      return converted('decrypt', args, () => test.hex('msg'));
    },
  },
  ...AGREEMENTS.map(([name, encoding]): Schema => ({
    name,
    title: name.startsWith('ecdh') ? 'ECDH' : 'X25519, X448',
    algorithm: /^(ECDH|XDH)$/,
    convert: (test, group) => agreeing(test, group, encoding),
  })),
  {
    name: 'eddsa_verify',
    title: 'Ed25519, Ed448',
    algorithm: /^EDDSA$/,
    convert: (test, group) => {
      const owner = publicKeyOf(group);
      const [curve, key] = [owner.text('curve'), owner.hex('pk')];
      if (curve === 'edwards448') return verifying(test, named('Ed448'), spki('Ed448', key));
      if (curve !== 'edwards25519') throw lacking('curve', curve);
      return converted('ed25519-verify', { ...signedPart(test), key });
    },
  },
  {
    name: 'keywrap_test',
    title: 'AES-KW',
    algorithm: /^AES-WRAP$/,
    convert: (test) => {
      const key = { algorithm: named('AES-KW'), format: 'raw', key: test.hex('key') };
      // An HMAC key may have any length.
      const innerAlgorithm = named('HMAC', { hash: 'SHA-256' });
      const inner = { innerAlgorithm, innerFormat: 'raw', innerUsages: 'sign' };
      const rest = { usages: 'unwrapKey', flags: 'extractable', data: test.hex('ct') };
      return converted('unwrap-key', { ...key, ...inner, ...rest }, () => test.hex('msg'));
    },
  },
  {
    name: 'aead_test',
    title: 'ChaCha20-Poly1305',
    algorithm: /^CHACHA20-POLY1305$/,
    convert: (test) => {
      const [iv, additionalData] = [test.hex('iv'), test.hex('aad')];
      const algorithm = named('ChaCha20-Poly1305', { iv, additionalData });
      const data = concatBytes([test.hex('ct'), test.hex('tag')]);
      const args = { algorithm, ...octJwk(test.hex('key')), usages: 'decrypt', flags: '', data };
      return converted('decrypt', args, () => test.hex('msg'));
    },
  },
  {
    name: 'mac_test',
    title: 'KMAC',
    algorithm: /^(KMAC128|KMAC256)$/,
    convert: (test, group, name) =>
      converted('verify', {
        algorithm: named(name, { outputLength: group.count('tagSize') }),
        ...octJwk(test.hex('key')),
        usages: 'verify',
        flags: '',
        message: test.hex('msg'),
        signature: test.hex('tag'),
      }),
  },
  {
    name: 'mldsa_verify',
    title: 'ML-DSA',
    algorithm: /^(ML-DSA-(?:44|65|87))$/,
    convert: (test, group, name) => {
      const algorithm = named(name, test.has('ctx') ? { context: test.hex('ctx') } : {});
      return verifying(test, algorithm, spki(name as Named, group.hex('publicKey')));
    },
  },
  {
    name: 'mlkem_test',
    title: 'ML-KEM',
    algorithm: /^ML-KEM$/,
    convert: (test, group) => {
      const name = group.text('parameterSet');
      if (!hasOid(name)) throw lacking('parameter set', name);
      const key = { algorithm: named(name), format: 'pkcs8', key: pkcs8(name, test.hex('seed')) };
      const data = test.has('c') ? test.hex('c') : new Uint8Array();
      const args = { ...key, usages: 'decapsulateBits', flags: '', data };
      return converted('decapsulate', args, () => test.hex('K'));
    },
  },
];

function lacking(what: string, name: string): Unsupported {
  return new Unsupported(`WebCrypto has no ${what} ${quote(name)}`);
}

function hashOf(group: Members): string {
  const hash = group.text('sha');
  if (!HASHES.test(hash)) throw lacking('hash', hash);
  if (group.has('mgf') && (group.text('mgf') !== 'MGF1' || group.text('mgfSha') !== hash)) {
    throw new Unsupported(`WebCrypto masks only with MGF1 over the hash of the key`);
  }
  return hash;
}

/** Under rsaEncryption, which is the only identifier that WebCrypto takes. */
function rsaKeyOf(group: Members): Uint8Array {
  return spki('RSA', group.hex(group.has('keyAsn') ? 'keyAsn' : 'publicKeyAsn'));
}

function privateKeyOf(group: Members, algorithm: string, usages: string) {
  return { algorithm, format: 'pkcs8', key: group.hex('privateKeyPkcs8'), usages, flags: '' };
}

function verifying(test: Members, algorithm: string, key: Uint8Array): Converted {
  const rest = { format: 'spki', usages: 'verify', flags: '' };
  return converted('verify', { ...signedPart(test), algorithm, key, ...rest });
}

function agreeing(test: Members, group: Members, encoding: Encoding): Converted {
  const curve = XDH.get(group.text('curve')) ?? curveOf(group);
  if (!hasOid(curve)) throw lacking('curve', curve);
  const shared = (): Uint8Array => test.hex('shared');
  if (curve === 'X25519' && encoding === 'raw') {
    return converted('x25519', { secret: test.hex('private'), key: test.hex('public') }, shared);
  }
  const isEc = curve.startsWith('P-');
  const algorithm = isEc ? named('ECDH', { namedCurve: curve }) : named(curve);
  const read = (name: string): Uint8Array => {
    if (encoding === 'jwk') return utf8(test.json(name));
    return encoding === 'pem' ? fromPem(test, name) : test.hex(name);
  };
  const isBare = encoding === 'raw' || encoding === 'spki';
  const secret = isBare && isEc ? fullSize(read('private'), curve) : read('private');
  const args = {
    algorithm,
    format: encoding === 'jwk' ? 'jwk' : 'pkcs8',
    key: isBare ? pkcs8(curve, secret) : secret,
    usages: 'deriveBits',
    flags: '',
    peerAlgorithm: algorithm,
    peerFormat: encoding === 'raw' || encoding === 'jwk' ? encoding : 'spki',
    peer: read('public'),
    length: 'null',
  };
  return converted('derive-bits', args, shared);
}

/** The files write a scalar as a signed number, and PKCS #8 in the size of its curve. */
function fullSize(scalar: Uint8Array, curve: string): Uint8Array {
  const size = Math.ceil(Number(curve.slice(2)) / 8);
  return concatBytes([new Uint8Array(size), scalar]).subarray(-size);
}

function fromPem(test: Members, name: string): Uint8Array {
  const body = test.text(name).replace(/-----[^-]*-----/g, '');
  try {
    return Uint8Array.from(atob(body), (character) => character.charCodeAt(0));
  } catch {
    return test.refuse(name, 'is not PEM');
  }
}
