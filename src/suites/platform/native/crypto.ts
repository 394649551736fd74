import { equalBytes } from '../../../model/bytes.ts';
import { pkcs8, type Named } from '../ops/der.ts';
import { limitOutput, limitRounds } from '../ops/limits.ts';
import { Refusal, Unsupported, type Args, type Bytes, type Operations } from '../ops/ops.ts';
import { importRaw, probe, subtleOp } from './subtle.ts';

const AES_KEY_BYTES = [16, 24, 32];
const USUAL_IV_BYTES = 12;
const HEDGED = 'https://github.com/w3c/webcrypto/issues/424';
export const MOST_ROUNDS = 1 << 24;

export const webCrypto = {
  digest: subtleOp(async ({ hash, message }: Args<'digest'>) => {
    await needHash(hash);
    return crypto.subtle.digest(hash, message);
  }),
  'hmac-sign': subtleOp(async ({ hash, key, message }: Args<'hmac-sign'>) =>
    crypto.subtle.sign('HMAC', await hmacKey(hash, key), message),
  ),
  'hmac-verify': subtleOp(async ({ hash, key, message, tagBits, tag }: Args<'hmac-verify'>) => {
    const imported = await hmacKey(hash, key);
    const whole = new Uint8Array(await crypto.subtle.sign('HMAC', imported, message));
    if (tagBits === whole.length * 8) return crypto.subtle.verify('HMAC', imported, tag, message);
    // WebCrypto verifies only whole tags.
    return tagBits === tag.length * 8 && equalBytes(tag, whole.subarray(0, tag.length));
  }),
  hkdf: subtleOp(({ key, bits, ...rest }: Args<'hkdf'>) =>
    derive({ name: 'HKDF', ...rest }, key, bits),
  ),
  pbkdf2: subtleOp(async (args: Args<'pbkdf2'>) => {
    const { password, bits, ...rest } = args;
    limitRounds(args, MOST_ROUNDS);
    return derive({ name: 'PBKDF2', ...rest }, password, bits);
  }),
  'aes-gcm-encrypt': subtleOp((args: Args<'aes-gcm-encrypt'>) => gcm('encrypt', args)),
  'aes-gcm-decrypt': subtleOp((args: Args<'aes-gcm-decrypt'>) => gcm('decrypt', args)),
  'aes-cbc-encrypt': subtleOp((args: Args<'aes-cbc-encrypt'>) => cbc('encrypt', args)),
  'aes-cbc-decrypt': subtleOp((args: Args<'aes-cbc-decrypt'>) => cbc('decrypt', args)),
  'ed25519-sign': subtleOp(async ({ seed, message }: Args<'ed25519-sign'>) => {
    const key = await privateKey('Ed25519', seed, 'sign');
    const sign = async () => new Uint8Array(await crypto.subtle.sign('Ed25519', key, message));
    const signature = await sign();
    if (equalBytes(signature, await sign())) return signature.buffer;
    throw new Unsupported(`this platform randomises its signatures, which is disputed: ${HEDGED}`);
  }),
  'ed25519-verify': subtleOp(async ({ key, message, signature }: Args<'ed25519-verify'>) =>
    crypto.subtle.verify('Ed25519', await importRaw(key, 'Ed25519', 'verify'), signature, message),
  ),
  'x25519-import': subtleOp(async ({ key }: Args<'x25519-import'>) =>
    Boolean(await importRaw(key, 'X25519')),
  ),
  x25519: subtleOp(async ({ secret, key }: Args<'x25519'>) => {
    const ours = await privateKey('X25519', secret, 'deriveBits');
    const theirs = await importRaw(key, 'X25519');
    return crypto.subtle.deriveBits({ name: 'X25519', public: theirs }, ours, 256);
  }),
  'ecdsa-import': subtleOp(async ({ curve, key }: Args<'ecdsa-import'>) =>
    Boolean(await ecdsaKey(curve, key)),
  ),
  'ecdsa-verify': subtleOp(async (args: Args<'ecdsa-verify'>) => {
    const { curve, hash, key, message, signature } = args;
    await needHash(hash);
    const imported = await ecdsaKey(curve, key);
    return crypto.subtle.verify({ name: 'ECDSA', hash }, imported, signature, message);
  }),
} satisfies Partial<Operations>;

export function needHash(hash: string): Promise<void> {
  return probe(`the hash ${hash}`, () => crypto.subtle.digest(hash, new Uint8Array(1)));
}

async function hmacKey(hash: string, key: Bytes): Promise<CryptoKey> {
  await needHash(hash);
  return importRaw(key, { name: 'HMAC', hash }, 'sign', 'verify');
}

async function derive(
  algorithm: (HkdfParams | Pbkdf2Params) & { hash: string },
  secret: Bytes,
  bits: number,
): Promise<ArrayBuffer> {
  limitOutput(bits / 8);
  await needHash(algorithm.hash);
  const key = await importRaw(secret, algorithm.name, 'deriveBits');
  return crypto.subtle.deriveBits(algorithm, key, bits);
}

export async function needAesKey(length: number): Promise<void> {
  if (!AES_KEY_BYTES.includes(length)) return;
  const zeros = new Uint8Array(length);
  await probe(`AES with ${length * 8}-bit keys`, () => importRaw(zeros, 'AES-CBC', 'encrypt'));
}

async function aesKey(name: string, key: Bytes): Promise<CryptoKey> {
  await needAesKey(key.length);
  return importRaw(key, name, 'encrypt', 'decrypt');
}

async function gcm(
  direction: 'encrypt' | 'decrypt',
  { key, iv, aad, tagBits, data }: Args<'aes-gcm-encrypt'>,
): Promise<ArrayBuffer> {
  const name = 'AES-GCM';
  const imported = await aesKey(name, key);
  // SP 800-38D §5.2.1.1 lets an implementation choose which other lengths it supports.
  if (iv.length > 0 && iv.length !== USUAL_IV_BYTES) {
    await probe(`${name} with ${iv.length}-byte IVs`, () =>
      crypto.subtle.encrypt({ name, iv: new Uint8Array(iv.length) }, imported, new Uint8Array(1)),
    );
  }
  const algorithm = { name, iv, additionalData: aad, tagLength: tagBits };
  // Web IDL would throw a TypeError, which is otherwise the sign of a mistake of ours.
  if (tagBits > 0xff) throw new Refusal('the tag length does not fit an octet');
  return crypto.subtle[direction](algorithm, imported, data);
}

async function cbc(
  direction: 'encrypt' | 'decrypt',
  { key, iv, data }: Args<'aes-cbc-encrypt'>,
): Promise<ArrayBuffer> {
  return crypto.subtle[direction]({ name: 'AES-CBC', iv }, await aesKey('AES-CBC', key), data);
}

function privateKey(name: Named, secret: Bytes, usage: KeyUsage): Promise<CryptoKey> {
  return crypto.subtle.importKey('pkcs8', pkcs8(name, secret) as Bytes, name, false, [usage]);
}

export function needCurve(namedCurve: string): Promise<void> {
  return probe(`the curve ${namedCurve}`, () =>
    crypto.subtle.generateKey({ name: 'ECDSA', namedCurve }, false, ['sign']),
  );
}

async function ecdsaKey(namedCurve: string, key: Bytes): Promise<CryptoKey> {
  await needCurve(namedCurve);
  return importRaw(key, { name: 'ECDSA', namedCurve }, 'verify');
}
