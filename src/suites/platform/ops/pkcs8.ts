import type { Bytes } from './ops.ts';

/** The last arc of each object identifier under 1.3.101. */
const ARCS = { X25519: 110, Ed25519: 112 };

export type Curve25519 = keyof typeof ARCS;

/** The wrapping of RFC 8410 §7: WebCrypto imports no raw private key. */
export function pkcs8(name: Curve25519, secret: Uint8Array): Bytes {
  const { length } = secret;
  const version = [0x02, 1, 0];
  const algorithm = [0x30, 5, 0x06, 3, 43, 101, ARCS[name]];
  const key = [0x04, length + 2, 0x04, length, ...secret];
  return Uint8Array.from([0x30, length + 14, ...version, ...algorithm, ...key]);
}
