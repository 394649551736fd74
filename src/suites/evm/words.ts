import { fromHex, toHex } from '../../model/bytes.ts';

/** An EVM word as 32 big-endian bytes. */
export function wordBytes(word: bigint): Uint8Array {
  return fromHex(word.toString(16).padStart(64, '0'));
}

/** Big-endian; no bytes make zero. */
export function wordOf(bytes: Uint8Array): bigint {
  return BigInt(`0x0${toHex(bytes)}`);
}

export function addressBytes(address: string): Uint8Array {
  return fromHex(address.slice(2));
}

export function prefixedHex(bytes: Uint8Array): string {
  return `0x${toHex(bytes)}`;
}
