import { test } from 'vitest';
import { expectCaught, patch } from './testing/plant.ts';

const { subtle } = crypto;
const bytesOf = (data) =>
  ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
const nameOf = (algorithm) => algorithm.name ?? algorithm;
const withoutZeros = (bytes) => bytes.slice(bytes.findIndex((byte) => byte !== 0));
const copy = (bytes) => Uint8Array.from(bytes).buffer;

/** `change` is given the real method, and then the arguments. */
const on = (method, change) =>
  patch(
    subtle,
    method,
    (real) =>
      async (...args) =>
        change(real.bind(subtle), ...args),
  );

/** Changes the parameters of one algorithm. */
const parameters = (method, name, change) =>
  on(method, (real, algorithm, ...rest) =>
    real(nameOf(algorithm) === name ? { ...algorithm, ...change(algorithm) } : algorithm, ...rest),
  );

const importedJwk = (change) =>
  on('importKey', (real, format, data, ...rest) =>
    real(format, format === 'jwk' ? { ...data, ...change(data, ...rest) } : data, ...rest),
  );

const exportedJwk = (change) =>
  on('exportKey', async (real, format, key) => {
    const data = await real(format, key);
    return format === 'jwk' ? { ...data, ...change(data) } : data;
  });

const signatures = (name, change) =>
  on('verify', (real, algorithm, key, signature, data) =>
    real(algorithm, key, nameOf(algorithm) === name ? change(bytesOf(signature)) : signature, data),
  );

const shortened = (text) =>
  text && Buffer.from(withoutZeros(Buffer.from(text, 'base64url'))).toString('base64url');

test.each([
  [
    'digest ignores the offset of a view',
    /^buffers/,
    on('digest', (real, hash, data) =>
      real(hash, new Uint8Array(data.buffer ?? data, 0, data.byteLength)),
    ),
  ],
  [
    'digest counts the elements of a view as bytes',
    /^buffers\.view/,
    on('digest', (real, hash, data) => real(hash, bytesOf(data).subarray(0, data.length))),
  ],
  [
    'digest stops at 64 KiB',
    /^buffers\.long/,
    on('digest', (real, hash, data) => real(hash, bytesOf(data).subarray(0, 65_536))),
  ],
  [
    'encrypt reads its input late',
    /^buffers\.copy/,
    on('encrypt', (real, ...args) => Promise.resolve().then(() => real(...args))),
  ],
  [
    'HMAC verifies a prefix of the tag',
    /^hmac/,
    on(
      'verify',
      async (_, algorithm, key, tag, data) =>
        Buffer.from(await subtle.sign(algorithm, key, data)).indexOf(tag) === 0,
    ),
  ],
  [
    'HMAC ignores the length of its key',
    /^raw/,
    on('importKey', (real, format, data, algorithm, ...rest) =>
      real(
        format,
        data,
        algorithm.length ? { ...algorithm, length: undefined } : algorithm,
        ...rest,
      ),
    ),
  ],
  [
    'HKDF cuts its info at 16 bytes',
    /^(hkdf|buffers\.view)/,
    parameters('deriveBits', 'HKDF', ({ info }) => ({ info: bytesOf(info).subarray(0, 16) })),
  ],
  [
    'PBKDF2 counts iterations in 16 bits',
    /^parameters/,
    parameters('deriveBits', 'PBKDF2', ({ iterations }) => ({ iterations: iterations & 0xffff })),
  ],
  [
    'GCM has a tag of 96 bits by default',
    /^parameters/,
    parameters('encrypt', 'AES-GCM', ({ tagLength = 96 }) => ({ tagLength })),
  ],
  [
    'GCM cuts a long IV',
    /^aes-gcm/,
    parameters('encrypt', 'AES-GCM', ({ iv }) => ({ iv: iv.subarray(0, 16) })),
  ],
  [
    'Ed25519 masks the top bit of S',
    /^ed25519/,
    signatures('Ed25519', (bytes) => bytes.map((byte, at) => (at === 63 ? byte & 0x7f : byte))),
  ],
  [
    'ECDSA ignores bytes after the signature',
    /^ecdsa/,
    signatures('ECDSA', (bytes) => bytes.subarray(0, bytes.length & ~1)),
  ],
  [
    'ECDSA always signs with SHA-256',
    /^signing/,
    parameters('sign', 'ECDSA', () => ({ hash: 'SHA-256' })),
  ],
  [
    'PKCS #1 drops a leading zero when it signs',
    /^rsa-pkcs1\.sign/,
    on('sign', async (real, ...args) => copy(withoutZeros(bytesOf(await real(...args))))),
  ],
  [
    'PKCS #1 pads a short signature',
    /^rsa-pkcs1\.range/,
    signatures('RSASSA-PKCS1-v1_5', (bytes) =>
      bytes.length === 255 ? Uint8Array.of(0, ...bytes) : bytes,
    ),
  ],
  [
    'PSS also tries the salt length of its hash',
    /^rsa-pss\.salt/,
    on(
      'verify',
      async (real, algorithm, ...rest) =>
        (await real({ ...algorithm, saltLength: 32 }, ...rest)) || real(algorithm, ...rest),
    ),
  ],
  [
    'PSS takes a salt length of 0 as the default',
    /^rsa-pss\.sign/,
    parameters('sign', 'RSA-PSS', ({ saltLength }) => ({ saltLength: saltLength || 32 })),
  ],
  [
    'OAEP encrypts without its label',
    /^rsa-oaep\.encrypt/,
    parameters('encrypt', 'RSA-OAEP', () => ({ label: undefined })),
  ],
  [
    'OAEP strips zeros from the message',
    /^rsa-oaep\.decrypt/,
    on('decrypt', async (real, ...args) => copy(withoutZeros(bytesOf(await real(...args))))),
  ],
  [
    'ECDH drops a leading zero',
    /^ecdh/,
    on('deriveBits', async (real, ...args) => copy(withoutZeros(bytesOf(await real(...args))))),
  ],
  [
    'deriveBits keeps the rest of the last byte',
    /^derive\.length/,
    on('deriveBits', (real, algorithm, key, bits) =>
      real(algorithm, key, bits && Math.ceil(bits / 8) * 8),
    ),
  ],
  [
    'deriveBits takes 0 as null',
    /^derive\.length/,
    on('deriveBits', (real, algorithm, key, bits) => real(algorithm, key, bits || null)),
  ],
  [
    'deriveKey gives every HMAC key 512 bits',
    /^derive\.key/,
    on('deriveKey', (real, algorithm, key, wanted, ...rest) =>
      real(algorithm, key, wanted.name === 'HMAC' ? { length: 512, ...wanted } : wanted, ...rest),
    ),
  ],
  [
    'CTR carries into the nonce',
    /^aes-ctr\.wrap/,
    parameters('encrypt', 'AES-CTR', () => ({ length: 128 })),
  ],
  [
    'CTR decrypts with at most 32 counter bits',
    /^aes-ctr/,
    parameters('decrypt', 'AES-CTR', ({ length }) => ({ length: Math.min(length, 32) })),
  ],
  [
    'CTR rounds its length up to bytes',
    /^aes-ctr/,
    parameters('encrypt', 'AES-CTR', ({ length }) => ({ length: Math.ceil(length / 8) * 8 })),
  ],
  [
    'AES-KW ignores a partial half-block',
    /^aes-kw/,
    on('unwrapKey', (real, format, data, ...rest) =>
      real(format, data.subarray(0, data.length & ~7), ...rest),
    ),
  ],
  [
    'unwrapKey always gives an extractable key',
    /^wrapping/,
    on('unwrapKey', (real, ...args) => real(...args.with(5, true))),
  ],
  [
    'importKey always gives an extractable key',
    /^usages\.extractable\.export/,
    on('importKey', (real, ...args) => real(...args.with(3, true))),
  ],
  [
    'a key that decrypts also encrypts',
    /^usages\.call/,
    on('importKey', (real, ...args) =>
      real(...args.with(4, `${args[4]}` === 'decrypt' ? ['encrypt', 'decrypt'] : args[4])),
    ),
  ],
  ['ext is ignored', /^jwk\.ext/, importedJwk(() => ({ ext: undefined }))],
  [
    'an empty key_ops is ignored',
    /^jwk\.key-ops/,
    importedJwk(({ key_ops }) => ({ key_ops: key_ops?.length ? key_ops : undefined })),
  ],
  [
    'use is ignored for EC keys',
    /^jwk\.use/,
    importedJwk(({ kty }) => (kty === 'EC' ? { use: undefined } : {})),
  ],
  [
    'alg is ignored for RSA keys',
    /^jwk\.alg/,
    importedJwk(({ kty }) => (kty === 'RSA' ? { alg: undefined } : {})),
  ],
  [
    'crv is taken from the algorithm',
    /^jwk\.crv/,
    importedJwk((_, { namedCurve, name }) => ({ crv: namedCurve ?? name })),
  ],
  ['a JWK has a short x', /^export\.jwk/, exportedJwk(({ x }) => ({ x: shortened(x) }))],
  [
    'a JWK has the standard alphabet',
    /^export\.jwk/,
    exportedJwk(({ k }) => ({ k: k?.replaceAll('-', '+') })),
  ],
  [
    'an RSA JWK has dp and dq swapped',
    /^export\.jwk/,
    exportedJwk(({ dp, dq }) => ({ dp: dq, dq: dp })),
  ],
])('a row turns red if %s', async (_, rows, defect) => {
  await expectCaught(rows, defect);
});
