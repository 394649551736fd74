import { toHex } from '../../../model/bytes.ts';

export interface Field {
  at: number;
  size: number;
}

export const HEADER_SIZE = 64;
export const HEADER = {
  magic: { at: 0, size: 8 },
  version_major: { at: 8, size: 2 },
  version_minor: { at: 10, size: 2 },
  reserved_a: { at: 12, size: 4 },
  archive_uuid: { at: 16, size: 16 },
  reserved_b: { at: 32, size: 28 },
  header_crc32: { at: 60, size: 4 },
};

export const FRAME_SIZE = 40;
export const FRAME = {
  magic: { at: 0, size: 4 },
  type: { at: 4, size: 4 },
  record_version: { at: 8, size: 2 },
  flags: { at: 10, size: 2 },
  header_length: { at: 12, size: 4 },
  payload_length: { at: 16, size: 8 },
  sequence: { at: 24, size: 8 },
  header_crc32: { at: 32, size: 4 },
  reserved: { at: 36, size: 4 },
};

export const FOOTER_SIZE = 96;
export const FOOTER = {
  magic: { at: 0, size: 8 },
  version_major: { at: 8, size: 2 },
  version_minor: { at: 10, size: 2 },
  reserved_a: { at: 12, size: 4 },
  manifest_record_offset: { at: 16, size: 8 },
  manifest_record_length: { at: 24, size: 8 },
  archive_uuid: { at: 32, size: 16 },
  manifest_payload_sha256: { at: 48, size: 32 },
  reserved_b: { at: 80, size: 12 },
  footer_crc32: { at: 92, size: 4 },
};

export const HEADER_MAGIC = 'ANLA\r\n\x1a\n';
export const RECORD_MAGIC = 'ANLR';
export const FOOTER_MAGIC = 'ANLAFTR\0';
export const FORMAT = 'ANLA-MVP';
export const FORMAT_VERSION = '0.1';

export function bytesOf(block: Uint8Array, { at, size }: Field): Uint8Array {
  return block.subarray(at, at + size);
}

/** Little-endian. A value past 2^53 - 1 is rounded, but never down into the safe range. */
export function getUint(block: Uint8Array, { at, size }: Field): number {
  let value = 0;
  for (let index = at + size - 1; index >= at; index--) value = value * 256 + (block[index] ?? 0);
  return value;
}

export function setUint(block: Uint8Array, { at, size }: Field, value: number): void {
  for (let index = 0, rest = value; index < size; index++, rest = Math.floor(rest / 256)) {
    block[at + index] = rest % 256;
  }
}

export function hasAscii(bytes: Uint8Array, at: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (bytes[at + index] !== text.charCodeAt(index)) return false;
  }
  return true;
}

export function setAscii(bytes: Uint8Array, at: number, text: string): void {
  for (let index = 0; index < text.length; index++) bytes[at + index] = text.charCodeAt(index);
}

export function uuidText(uuid: Uint8Array): string {
  return toHex(uuid).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
