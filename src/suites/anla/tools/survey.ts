import { equalBytes } from '../../../model/bytes.ts';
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
} from '../format/layout.ts';
import { toByteText } from './json-text.ts';

export interface SurveyedRecord {
  offset: number;
  type: string;
  /** Shorter than 40 bytes where the file ends inside it. */
  frame: Uint8Array;
  /** Byte text. */
  header: string;
  payload: Uint8Array;
  /** What lies between this record and the next, or the footer. */
  gap: Uint8Array;
}

export interface Survey {
  header: Uint8Array;
  /** What lies between the header and the first record. */
  gap: Uint8Array;
  records: SurveyedRecord[];
  footerOffset: number;
  /** Short or empty where the file is cut. */
  footer: Uint8Array;
}

/** True even if one of the two ends is damaged. */
export function looksLikeArchive(bytes: Uint8Array): boolean {
  return (
    hasAscii(bytes, 0, HEADER_MAGIC) || hasAscii(bytes, bytes.length - FOOTER_SIZE, FOOTER_MAGIC)
  );
}

/**
 * Splits any bytes into the parts of an archive, checking nothing. Unlike a reader it walks the
 * record stream. With `stretch`, a record runs up to the next one whatever its frame declares,
 * which finds the parts again after an edit that inserted or removed bytes.
 */
export function survey(bytes: Uint8Array, { stretch = false } = {}): Survey {
  const footerOffset = findFooter(bytes);
  const stream = bytes.subarray(0, footerOffset);
  const first = nextRecord(stream, HEADER_SIZE);
  const records: SurveyedRecord[] = [];
  for (let offset = first; offset < stream.length;) {
    const frame = stream.subarray(offset, offset + FRAME_SIZE);
    const headerOffset = offset + frame.length;
    let payloadOffset = headerOffset + getUint(frame, FRAME.header_length);
    let end = payloadOffset + getUint(frame, FRAME.payload_length);
    const isSound = end === stream.length || startsRecord(stream, end);
    const isBelieved = isSound || (end < stream.length && !stretch);
    const next = nextRecord(stream, isBelieved ? end : headerOffset);
    if (!isBelieved) {
      end = next;
      if (stream[payloadOffset - 1] !== CLOSING_BRACE || payloadOffset > end) {
        const brace = stream.subarray(headerOffset, end).indexOf(CLOSING_BRACE);
        payloadOffset = brace < 0 ? end : headerOffset + brace + 1;
      }
    }
    records.push({
      offset,
      type: toByteText(bytesOf(frame, FRAME.type)),
      frame,
      header: toByteText(stream.subarray(headerOffset, payloadOffset)),
      payload: stream.subarray(payloadOffset, end),
      gap: stream.subarray(end, next),
    });
    offset = next;
  }
  return {
    header: stream.subarray(0, HEADER_SIZE),
    gap: stream.subarray(HEADER_SIZE, first),
    records,
    footerOffset,
    footer: bytes.subarray(footerOffset, footerOffset + FOOTER_SIZE),
  };
}

export function manifestRecord({ records }: Survey): SurveyedRecord | undefined {
  return records.findLast((record) => record.type === 'MANF');
}

const CLOSING_BRACE = 0x7d;

function findFooter(bytes: Uint8Array): number {
  const usual = bytes.length - FOOTER_SIZE;
  const uuid = bytesOf(bytes, HEADER.archive_uuid);
  const hasUuid = equalBytes(uuid, bytesOf(bytes.subarray(usual), FOOTER.archive_uuid));
  if (usual >= HEADER_SIZE && hasUuid) return usual;
  for (let at = bytes.length - FOOTER_MAGIC.length; at >= HEADER_SIZE; at--) {
    if (hasAscii(bytes, at, FOOTER_MAGIC)) return at;
  }
  return bytes.length;
}

/** Where a record is expected, half of its signature is enough. */
function startsRecord(stream: Uint8Array, at: number): boolean {
  return hasAscii(stream, at, RECORD_MAGIC) || hasKnownType(stream, at);
}

function hasKnownType(stream: Uint8Array, at: number): boolean {
  return ['CHNK', 'MANF'].some((type) => hasAscii(stream, at + FRAME.type.at, type));
}

function nextRecord(stream: Uint8Array, from: number): number {
  if (startsRecord(stream, from)) return from;
  for (let at = from; at < stream.length; at++) {
    if (hasAscii(stream, at, RECORD_MAGIC) && hasKnownType(stream, at)) return at;
  }
  return stream.length;
}
