import { concatBytes, fromHex, sha256Hex } from '../../../model/bytes.ts';
import { crc32 } from '../format/checksums.ts';
import {
  bytesOf,
  FOOTER,
  FOOTER_SIZE,
  FRAME,
  FRAME_SIZE,
  getUint,
  HEADER,
  HEADER_SIZE,
  setUint,
} from '../format/layout.ts';
import { member } from '../json/value.ts';
import { withCrc, writeFooter } from '../writer/blocks.ts';
import { fromByteText, patch, patchMembers, rootOf, spansOf, toByteText } from './json-text.ts';
import { manifestRecord, survey, type Survey, type SurveyedRecord } from './survey.ts';

/** An archive taken apart, so that its records and its manifest can be edited. */
export interface Draft {
  parts: Survey;
  chunks: SurveyedRecord[];
  manifestRecord: SurveyedRecord;
  /** Byte text. */
  manifest: string;
}

export function openDraft(bytes: Uint8Array, options?: { stretch: boolean }): Draft | undefined {
  const parts = survey(bytes, options);
  const record = manifestRecord(parts);
  if (record?.frame.length !== FRAME_SIZE) return undefined;
  const chunks = parts.records.filter(
    (other) => other.type === 'CHNK' && other.offset < record.offset,
  );
  return { parts, chunks, manifestRecord: record, manifest: toByteText(record.payload) };
}

export function headerString({ header }: SurveyedRecord, key: string): string | undefined {
  const value = member(rootOf(spansOf(header)), key);
  return typeof value === 'string' ? value : undefined;
}

/**
 * Joins a draft, with every CRC and payload hash made good. Offsets and lengths in the manifest
 * change only if a chunk record changed its size, so a deliberate lie in them survives.
 */
export function seal(draft: Draft): Uint8Array {
  const { parts, manifestRecord: last } = draft;
  const chunks = new Set(draft.chunks);
  const pieces = [withCrc(new Uint8Array(parts.header)), parts.gap];
  const descriptors = new Map<unknown, Map<unknown, string | number>>();
  let offset = HEADER_SIZE + parts.gap.length;
  let hasMoved = false;
  let manifest = { offset: 0, length: 0, sha256: '' };

  for (const record of parts.records) {
    const payload =
      record === last ? relinked(draft.manifest, descriptors, hasMoved) : record.payload;
    const sha256 = sha256Hex(payload);
    const header = fromByteText(patchMembers(record.header, [], { payload_sha256: sha256 }));
    const length = record.frame.length + header.length + payload.length;
    if (record === last) manifest = { offset, length, sha256 };
    if (chunks.has(record)) {
      hasMoved ||= isResized(record.frame, header, payload);
      const descriptor = {
        payload_sha256: sha256,
        record_offset: offset,
        record_length: length,
        payload_offset: offset + length - payload.length,
        payload_length: payload.length,
      };
      descriptors.set(headerString(record, 'chunk_id'), new Map(Object.entries(descriptor)));
    }
    pieces.push(sealedFrame(record.frame, header, payload), header, payload, record.gap);
    offset += length + record.gap.length;
  }
  return concatBytes([...pieces, sealedFooter(parts, manifest)]);
}

function isResized(frame: Uint8Array, header: Uint8Array, payload: Uint8Array): boolean {
  return (
    getUint(frame, FRAME.header_length) !== header.length ||
    getUint(frame, FRAME.payload_length) !== payload.length
  );
}

function relinked(
  manifest: string,
  descriptors: Map<unknown, Map<unknown, string | number>>,
  hasMoved: boolean,
): Uint8Array {
  const text = patch(manifest, ([top, id, key, deeper]) =>
    top === 'chunks' && deeper === undefined && (hasMoved || key === 'payload_sha256')
      ? descriptors.get(id)?.get(key)
      : undefined,
  );
  return fromByteText(text);
}

function sealedFrame(old: Uint8Array, header: Uint8Array, payload: Uint8Array): Uint8Array {
  const frame = new Uint8Array(old);
  setUint(frame, FRAME.header_length, header.length);
  setUint(frame, FRAME.payload_length, payload.length);
  setUint(frame, FRAME.header_crc32, crc32(header));
  return frame;
}

function sealedFooter(
  parts: Survey,
  manifest: { offset: number; length: number; sha256: string },
): Uint8Array {
  if (parts.footer.length < FOOTER_SIZE) {
    return writeFooter(bytesOf(parts.header, HEADER.archive_uuid), manifest);
  }
  const footer = new Uint8Array(parts.footer);
  setUint(footer, FOOTER.manifest_record_offset, manifest.offset);
  setUint(footer, FOOTER.manifest_record_length, manifest.length);
  footer.set(fromHex(manifest.sha256), FOOTER.manifest_payload_sha256.at);
  return withCrc(footer);
}
