import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';

export { bytesToHex as toHex, hexToBytes as fromHex };

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Lenient: bad sequences become U+FFFD, and a byte-order mark is kept. */
export function fromUtf8(bytes: Uint8Array): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

/** A text file as people save it: UTF-8, or UTF-16 with a mark. The mark is dropped. */
export function decodeTextFile(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return 'utf-8';
}

export function sha256Hex(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** Takes a list, because spreading many parts into a call overflows the stack. */
export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** The first offset at which the two differ, counting the end of the shorter; or -1. */
export function firstDifference(a: Uint8Array, b: Uint8Array): number {
  const shared = Math.min(a.length, b.length);
  for (let offset = 0; offset < shared; offset++) {
    if (a[offset] !== b[offset]) return offset;
  }
  return a.length === b.length ? -1 : shared;
}

export function equalBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && firstDifference(a, b) < 0;
}

/** Orders byte strings as `memcmp` does, with a prefix before its extensions. */
export function compareBytes(a: Uint8Array, b: Uint8Array): number {
  const offset = firstDifference(a, b);
  return offset < 0 ? 0 : (a[offset] ?? -1) - (b[offset] ?? -1);
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function toBase64(bytes: Uint8Array): string {
  const argumentsPerCall = 0x2000;
  let binary = '';
  for (let start = 0; start < bytes.length; start += argumentsPerCall) {
    binary += String.fromCharCode(...bytes.subarray(start, start + argumentsPerCall));
  }
  return btoa(binary);
}
