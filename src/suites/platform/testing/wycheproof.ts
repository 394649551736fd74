import * as crypto from 'node:crypto';
import { rsaPair } from '../corpus/subtle/keys.ts';

const hex = (bytes: Uint8Array): string => Buffer.from(bytes).toString('hex');
const [key, iv, message] = [Buffer.alloc(16, 1), Buffer.alloc(16, 2), Buffer.from('a message')];
const msg = hex(message);

function rawKey(pair: crypto.KeyObject, member: 'x' | 'y' | 'd'): string {
  return hex(Buffer.from(pair.export({ format: 'jwk' })[member]!, 'base64url'));
}

/** One valid test, and one that `damage` makes invalid. */
function file(
  schema: string,
  algorithm: string,
  group: object,
  good: object,
  damage: object,
): object {
  const tests = [
    { tcId: 1, comment: '', flags: [], ...good, result: 'valid' },
    { tcId: 2, comment: 'one\tchange', flags: ['Damaged'], ...good, ...damage, result: 'invalid' },
  ];
  const notes = { Damaged: { bugType: 'BASIC', description: 'It was good\nonce.' } };
  return { algorithm, schema, numberOfTests: 2, notes, testGroups: [{ ...group, tests }] };
}

function rsaFiles(): Record<string, object> {
  const pair = crypto.createPrivateKey({
    key: Buffer.from(rsaPair(2048).pkcs8),
    format: 'der',
    type: 'pkcs8',
  });
  const group = {
    sha: 'SHA-256',
    publicKeyAsn: hex(crypto.createPublicKey(pair).export({ format: 'der', type: 'pkcs1' })),
    privateKeyPkcs8: hex(pair.export({ format: 'der', type: 'pkcs8' })),
  };
  const masked = { ...group, mgf: 'MGF1', mgfSha: 'SHA-256', sLen: 7 };
  const signed = (options: object) => ({
    msg,
    sig: hex(crypto.sign('sha256', message, { key: pair, ...options })),
  });
  const pss = signed({ padding: crypto.constants.RSA_PKCS1_PSS_PADDING, saltLength: 7 });
  const ct = hex(crypto.publicEncrypt({ key: pair, oaepHash: 'sha256', oaepLabel: iv }, message));
  return {
    'pkcs1_test.json': file(
      'rsassa_pkcs1_verify_schema_v1.json',
      'RSASSA-PKCS1-v1_5',
      group,
      signed({}),
      { msg: '' },
    ),
    'pss_test.json': file('rsassa_pss_verify_schema_v1.json', 'RSASSA-PSS', masked, pss, {
      msg: '',
    }),
    'oaep_test.json': file(
      'rsaes_oaep_decrypt_schema_v1.json',
      'RSAES-OAEP',
      masked,
      { msg, ct, label: hex(iv) },
      { label: '' },
    ),
  };
}

function ecdhFiles(): Record<string, object> {
  const make = () => crypto.generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const [{ privateKey }, { publicKey }] = [make(), make()];
  const shared = hex(crypto.diffieHellman({ privateKey, publicKey }));
  const agreeing = (schema: string, ours: unknown, theirs: unknown, broken: unknown): object =>
    file(
      `${schema}_schema_v1.json`,
      'ECDH',
      { curve: 'secp256r1' },
      { private: ours, public: theirs, shared },
      { public: broken },
    );
  return {
    'ecdh_test.json': agreeing(
      'ecdh_test',
      `00${rawKey(privateKey, 'd')}`,
      hex(publicKey.export({ format: 'der', type: 'spki' })),
      '3000',
    ),
    'pem_test.json': agreeing(
      'ecdh_pem_test',
      privateKey.export({ format: 'pem', type: 'pkcs8' }),
      publicKey.export({ format: 'pem', type: 'spki' }),
      '',
    ),
    'jwk_test.json': agreeing(
      'ecdh_webcrypto_test',
      privateKey.export({ format: 'jwk' }),
      publicKey.export({ format: 'jwk' }),
      {},
    ),
  };
}

/** Small files in Wycheproof's format, by name, with answers from node:crypto. */
export function wycheproofFiles(): Record<string, object> {
  const gcm = crypto.createCipheriv('aes-128-gcm', key, iv).setAAD(message);
  const cbc = crypto.createCipheriv('aes-128-cbc', key, iv);
  const encrypted = (cipher: crypto.Cipher): object => {
    const ct = hex(Buffer.concat([cipher.update(message), cipher.final()]));
    return { key: hex(key), iv: hex(iv), msg, ct };
  };
  const wrapper = crypto.createCipheriv('id-aes128-wrap', key, Buffer.alloc(8, 0xa6));
  const mac = crypto.createHmac('sha512', key).update(message).digest();
  const okm = new Uint8Array(crypto.hkdfSync('sha384', key, iv, message, 80));
  const dk = crypto.pbkdf2Sync(key, iv, 3, 20, 'sha1');
  const ed = crypto.generateKeyPairSync('ed25519').privateKey;
  const [ours, theirs] = [
    crypto.generateKeyPairSync('x25519'),
    crypto.generateKeyPairSync('x25519'),
  ];
  const shared = crypto.diffieHellman({ privateKey: ours.privateKey, publicKey: theirs.publicKey });
  const ec = crypto.generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;
  const uncompressed = `04${rawKey(ec, 'x')}${rawKey(ec, 'y')}`;

  return {
    ...rsaFiles(),
    ...ecdhFiles(),
    'kw_test.json': file(
      'keywrap_test_schema_v1.json',
      'AES-WRAP',
      {},
      { key: hex(key), msg: hex(iv), ct: hex(wrapper.update(iv)) },
      { key: hex(iv) },
    ),
    'gcm_test.json': file(
      'aead_test_schema_v1.json',
      'AES-GCM',
      { tagSize: 128 },
      { ...encrypted(gcm), aad: msg, tag: hex(gcm.getAuthTag()) },
      { aad: '' },
    ),
    'cbc_test.json': file('ind_cpa_test_schema_v1.json', 'AES-CBC-PKCS5', {}, encrypted(cbc), {
      ct: '00',
    }),
    'hmac_test.json': file(
      'mac_test_schema_v1.json',
      'HMACSHA512',
      { tagSize: 256 },
      { key: hex(key), msg, tag: hex(mac.subarray(0, 32)) },
      { tag: hex(mac.subarray(0, 31)) },
    ),
    'hkdf_test.json': file(
      'hkdf_test_schema_v1.json',
      'HKDF-SHA-384',
      {},
      { ikm: hex(key), salt: hex(iv), info: msg, size: 80, okm: hex(okm) },
      { size: 255 * 48 + 1, okm: '' },
    ),
    'pbkdf2_test.json': file(
      'pbkdf_test_schema.json',
      'PBKDF2-HMACSHA1',
      {},
      { password: hex(key), salt: hex(iv), iterationCount: 3, dkLen: 20, dk: hex(dk) },
      { iterationCount: 0 },
    ),
    // In the layout from before version 1.
    'ed25519_test.json': file(
      'eddsa_verify_schema.json',
      'EDDSA',
      { key: { curve: 'edwards25519', pk: rawKey(ed, 'x') } },
      { msg, sig: hex(crypto.sign(null, message, ed)) },
      { msg: '' },
    ),
    'x25519_test.json': file(
      'xdh_comp_schema_v1.json',
      'XDH',
      { curve: 'curve25519' },
      {
        private: rawKey(ours.privateKey, 'd'),
        public: rawKey(theirs.publicKey, 'x'),
        shared: hex(shared),
      },
      { public: '09' },
    ),
    'ecdsa_test.json': file(
      'ecdsa_p1363_verify_schema_v1.json',
      'ECDSA',
      { publicKey: { curve: 'secp256r1', uncompressed }, sha: 'SHA-256' },
      { msg, sig: hex(crypto.sign('sha256', message, { key: ec, dsaEncoding: 'ieee-p1363' })) },
      { msg: '' },
    ),
  };
}
