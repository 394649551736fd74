import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '../../../model/bytes.ts';

/** Integers are little-endian on the wire, but big-endian in whatever is hashed or signed. */
export function be32(value: number): Uint8Array {
  const bytes = new Uint8Array(4);
  new DataView(bytes.buffer).setUint32(0, value);
  return bytes;
}

/** A negative value is written in two's complement. */
export function be64(value: bigint | number): Uint8Array {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(value));
  return bytes;
}

/** The bytes, after their length. */
export function sized(bytes: Uint8Array): Uint8Array {
  return concatBytes([be64(bytes.length), bytes]);
}

/** The parts of each item, after the number of items. */
export function counted<T>(items: readonly T[], partsOf: (item: T) => Uint8Array[]): Uint8Array {
  return concatBytes([be64(items.length), ...items.flatMap(partsOf)]);
}

export function hashParts(parts: readonly Uint8Array[]): Uint8Array {
  return sha256(concatBytes(parts));
}
