import { equalBytes, toHex } from '../../../model/bytes.ts';
import { crc32 } from '../format/checksums.ts';
import { INTEGRITY, INVALID, refuse, type Place } from '../format/errors.ts';
import {
  bytesOf,
  FOOTER,
  FOOTER_MAGIC,
  FOOTER_SIZE,
  FRAME,
  FRAME_SIZE,
  getUint,
  hasAscii,
  HEADER,
  HEADER_MAGIC,
  HEADER_SIZE,
  RECORD_MAGIC,
  type Field,
} from '../format/layout.ts';
import { MAX_RECORD_HEADER_BYTES } from '../format/limits.ts';
import { requireJsonObject } from '../json/decode.ts';
import type { JsonObject } from '../json/value.ts';
import type { Primitives } from '../primitives/primitives.ts';
import type { Trail } from './reading.ts';
import { checkSequenceStart } from './sequence.ts';

export interface Ends {
  uuid: Uint8Array;
  manifestOffset: number;
  manifestLength: number;
  manifestSha256: string;
}

export interface ArchiveRecord {
  length: number;
  sequence: number;
  header: JsonObject;
  payloadOffset: number;
  payload: Uint8Array;
}

/** Checks the header and the footer. */
export function readEnds(archive: Uint8Array, trail?: Trail): Ends {
  trail?.structures.push({ name: 'header', place: 0 });
  if (archive.length < HEADER_SIZE + FOOTER_SIZE) {
    refuse(
      INVALID,
      `${archive.length} bytes are too few for a header and a footer`,
      archive.length,
    );
  }
  const header = archive.subarray(0, HEADER_SIZE);
  const start = archive.length - FOOTER_SIZE;
  const footer = archive.subarray(start);
  checkEnd('header', header, 0, HEADER_MAGIC, HEADER.header_crc32);
  trail?.structures.push({ name: 'footer', place: start });
  checkEnd('footer', footer, start, FOOTER_MAGIC, FOOTER.footer_crc32);
  const uuid = bytesOf(header, HEADER.archive_uuid);
  if (!equalBytes(uuid, bytesOf(footer, FOOTER.archive_uuid))) {
    refuse(
      INTEGRITY,
      'the footer and the header have different UUIDs',
      start + FOOTER.archive_uuid.at,
    );
  }
  return {
    uuid,
    manifestOffset: readWideField(footer, start, FOOTER.manifest_record_offset),
    manifestLength: readWideField(footer, start, FOOTER.manifest_record_length),
    manifestSha256: toHex(bytesOf(footer, FOOTER.manifest_payload_sha256)),
  };
}

/** The header and the footer hold their magic and version in the same places. */
function checkEnd(name: string, block: Uint8Array, start: number, magic: string, crc: Field): void {
  if (!hasAscii(block, 0, magic)) refuse(INVALID, `wrong ${name} magic`, start);
  const major = getUint(block, HEADER.version_major);
  const minor = getUint(block, HEADER.version_minor);
  if (major !== 0 || minor !== 1) {
    const { at } = major === 0 ? HEADER.version_minor : HEADER.version_major;
    refuse(INVALID, `the ${name} has version ${major}.${minor}`, start + at);
  }
  if (getUint(block, crc) !== crc32(block.subarray(0, crc.at))) {
    refuse(INTEGRITY, `wrong ${name} CRC`, start + crc.at);
  }
}

/** SPEC.md §11: so large a value is nonsense, and not a matter of limits. */
function readWideField(block: Uint8Array, start: number, field: Field): number {
  const value = getUint(block, field);
  if (value > Number.MAX_SAFE_INTEGER) {
    refuse(INVALID, 'a 64-bit field is above 2^53 - 1', start + field.at);
  }
  return value;
}

/** `pointer` is where `offset` was read. */
export function readRecord(
  primitives: Primitives,
  archive: Uint8Array,
  offset: number,
  type: 'CHNK' | 'MANF',
  pointer: Place,
): ArchiveRecord {
  const name = `the record at ${offset}`;
  const at = (field: Field): number => offset + field.at;
  const headerOffset = offset + FRAME_SIZE;
  if (headerOffset > archive.length) refuse(INVALID, `${name} lies outside the archive`, pointer);
  const frame = archive.subarray(offset, headerOffset);
  if (!hasAscii(frame, 0, RECORD_MAGIC)) refuse(INVALID, `${name} has the wrong magic`, offset);
  const payloadLength = readWideField(frame, offset, FRAME.payload_length);
  const sequence = readWideField(frame, offset, FRAME.sequence);
  const headerLength = getUint(frame, FRAME.header_length);
  if (headerLength > MAX_RECORD_HEADER_BYTES) {
    refuse(INVALID, `${name} has a header over 16 MiB`, at(FRAME.header_length));
  }
  const payloadOffset = headerOffset + headerLength;
  const end = payloadOffset + payloadLength;
  if (end > archive.length) {
    const field = payloadOffset > archive.length ? FRAME.header_length : FRAME.payload_length;
    refuse(INVALID, `${name} ends outside the archive`, at(field));
  }
  checkSequenceStart(sequence, at(FRAME.sequence));

  const headerBytes = archive.subarray(headerOffset, payloadOffset);
  if (crc32(headerBytes) !== getUint(frame, FRAME.header_crc32)) {
    refuse(INTEGRITY, `${name} has the wrong header CRC`, at(FRAME.header_crc32));
  }
  const headerText = primitives.decodeUtf8(headerBytes);
  const stretch = { start: headerOffset, end: payloadOffset };
  const header = requireJsonObject(headerText, INVALID, `the header of ${name}`, stretch);
  if (!hasAscii(frame, FRAME.type.at, type)) {
    refuse(INVALID, `${name} is not a ${type} record`, at(FRAME.type));
  }
  const payload = archive.subarray(payloadOffset, end);
  return { length: end - offset, sequence, header, payloadOffset, payload };
}
