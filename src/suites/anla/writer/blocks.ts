import { fromHex } from '../../../model/bytes.ts';
import { crc32 } from '../format/checksums.ts';
import {
  FOOTER,
  FOOTER_MAGIC,
  FOOTER_SIZE,
  FRAME,
  FRAME_SIZE,
  HEADER,
  HEADER_MAGIC,
  HEADER_SIZE,
  RECORD_MAGIC,
  setAscii,
  setUint,
} from '../format/layout.ts';
import { canonicalJson } from '../json/canonical.ts';
import type { Primitives } from '../primitives/primitives.ts';

/** The header and the footer both end with the CRC of all their other bytes. */
export function withCrc(block: Uint8Array): Uint8Array {
  const at = block.length - 4;
  setUint(block, { at, size: 4 }, crc32(block.subarray(0, at)));
  return block;
}

export function writeHeader(uuid: Uint8Array): Uint8Array {
  const header = new Uint8Array(HEADER_SIZE);
  setAscii(header, 0, HEADER_MAGIC);
  setUint(header, HEADER.version_minor, 1);
  header.set(uuid, HEADER.archive_uuid.at);
  return withCrc(header);
}

/** A record up to its payload. The header holds only ASCII. */
export function writeRecordStart(
  type: 'CHNK' | 'MANF',
  sequence: number,
  header: object,
  payloadLength: number,
): Uint8Array {
  const text = canonicalJson(header);
  const start = new Uint8Array(FRAME_SIZE + text.length);
  setAscii(start, 0, RECORD_MAGIC + type);
  setAscii(start, FRAME_SIZE, text);
  setUint(start, FRAME.record_version, 1);
  setUint(start, FRAME.header_length, text.length);
  setUint(start, FRAME.payload_length, payloadLength);
  setUint(start, FRAME.sequence, sequence);
  setUint(start, FRAME.header_crc32, crc32(start.subarray(FRAME_SIZE)));
  return start;
}

export function writeFooter(
  uuid: Uint8Array,
  manifest: { offset: number; length: number; sha256: string },
): Uint8Array {
  const footer = new Uint8Array(FOOTER_SIZE);
  setAscii(footer, 0, FOOTER_MAGIC);
  setUint(footer, FOOTER.version_minor, 1);
  setUint(footer, FOOTER.manifest_record_offset, manifest.offset);
  setUint(footer, FOOTER.manifest_record_length, manifest.length);
  footer.set(uuid, FOOTER.archive_uuid.at);
  footer.set(fromHex(manifest.sha256), FOOTER.manifest_payload_sha256.at);
  return withCrc(footer);
}

/** The manifest record and the footer, for an archive that has `offset` bytes so far. */
export async function writeEnding(
  primitives: Primitives,
  manifest: object,
  { uuid, offset, sequence }: { uuid: Uint8Array; offset: number; sequence: number },
): Promise<Uint8Array[]> {
  const payload = primitives.encodeUtf8(canonicalJson(manifest));
  const sha256 = await primitives.sha256(payload);
  const header = {
    encoding: 'canonical-json',
    payload_sha256: sha256,
    preservation_required: true,
  };
  const start = writeRecordStart('MANF', sequence, header, payload.length);
  const length = start.length + payload.length;
  return [start, payload, writeFooter(uuid, { offset, length, sha256 })];
}
