import { concatBytes, fromHex } from '../../../model/bytes.ts';

/** The contents of object identifiers, in hex. */
const OIDS = {
  RSA: '2a864886f70d010101',
  EC: '2a8648ce3d0201',
  'P-256': '2a8648ce3d030107',
  'P-384': '2b81040022',
  'P-521': '2b81040023',
  X25519: '2b656e',
  X448: '2b656f',
  Ed25519: '2b6570',
  Ed448: '2b6571',
  'ML-DSA-44': '608648016503040311',
  'ML-DSA-65': '608648016503040312',
  'ML-DSA-87': '608648016503040313',
  'ML-KEM-512': '608648016503040401',
  'ML-KEM-768': '608648016503040402',
  'ML-KEM-1024': '608648016503040403',
};

export type Named = keyof typeof OIDS;

export function hasOid(name: string): name is Named {
  return Object.hasOwn(OIDS, name);
}

export function bigEndian(value: bigint): Uint8Array {
  const digits = value.toString(16);
  return fromHex(digits.length % 2 === 0 ? digits : `0${digits}`);
}

export function der(tag: number, ...contents: Uint8Array[]): Uint8Array {
  const body = concatBytes(contents);
  const length = bigEndian(BigInt(body.length));
  const head = body.length < 0x80 ? [tag] : [tag, 0x80 + length.length];
  return concatBytes([Uint8Array.from(head), length, body]);
}

export const sequence = (...contents: Uint8Array[]): Uint8Array => der(0x30, ...contents);
export const octets = (...contents: Uint8Array[]): Uint8Array => der(4, ...contents);
export const bitString = (bytes: Uint8Array): Uint8Array => der(3, Uint8Array.of(0), bytes);
export const oid = (name: Named): Uint8Array => der(6, fromHex(OIDS[name]));

export function integer(value: bigint): Uint8Array {
  const bytes = bigEndian(value);
  return der(2, new Uint8Array(bytes[0]! >> 7), bytes);
}

export function identifier(name: Named): Uint8Array {
  if (name.startsWith('P-')) return sequence(oid('EC'), oid(name));
  return name === 'RSA' ? sequence(oid(name), der(5)) : sequence(oid(name));
}

export function spki(name: Named, key: Uint8Array): Uint8Array {
  return sequence(identifier(name), bitString(key));
}

export function privateKeyInfo(name: Named, key: Uint8Array, ...rest: Uint8Array[]): Uint8Array {
  return sequence(integer(0n), identifier(name), octets(key), ...rest);
}

/** WebCrypto imports no raw private key. `optional` are the tagged fields of RFC 5915. */
export function pkcs8(name: Named, secret: Uint8Array, ...optional: Uint8Array[]): Uint8Array {
  if (name.startsWith('P-')) {
    return privateKeyInfo(name, sequence(integer(1n), octets(secret), ...optional));
  }
  return privateKeyInfo(name, name.startsWith('ML-') ? der(0x80, secret) : octets(secret));
}
