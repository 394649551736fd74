import { concatBytes } from '../../../model/bytes.ts';
import { FORMAT, FORMAT_VERSION, HEADER_SIZE, uuidText } from '../format/layout.ts';
import type { Primitives } from '../primitives/primitives.ts';
import { writeEnding, writeHeader, writeRecordStart } from './blocks.ts';
import { cutFiles, encodeChunks, type CutFile, type EncodedChunk } from './chunks.ts';
import { planMember, type Plan } from './plan.ts';
import { byPath, select, type SourceTree } from './select.ts';

/** The two inputs that vary by nature. With both given, packing is reproducible (SPEC.md §10). */
export interface Stamp {
  uuid: Uint8Array;
  /** Nanoseconds since the epoch, in decimal. */
  created: string;
}

/** Writes an archive. Repeated paths and paths over the limits are left for `verify` to refuse. */
export async function pack(
  primitives: Primitives,
  source: SourceTree,
  plan: Plan,
  { uuid, created }: Stamp = freshStamp(),
): Promise<Uint8Array> {
  const tree = select(source, plan.exclude_globs);
  const files = await cutFiles(primitives, tree.files, plan);
  const chunks = await encodeChunks(primitives, files, plan);
  const { records, descriptors, offset } = layOut(chunks);
  const objects = [
    ...tree.directories.map((path) => ({ type: 'directory', path, metadata: {} })),
    ...files.map((file) => fileObject(file, plan)),
  ].sort(byPath);

  const manifest = {
    format: FORMAT,
    format_version: FORMAT_VERSION,
    archive_uuid: uuidText(uuid),
    created_unix_ns: created,
    hash_algorithm: 'sha256',
    manifest_encoding: 'canonical-json',
    snapshot_sequence: 1,
    source_name: tree.name,
    plan: planMember(plan),
    preservation: {
      lossless: true,
      decoder_requires_ai: false,
      object_coverage: 'all-selected-objects',
    },
    objects,
    chunks: descriptors,
    statistics: {
      objects: objects.length,
      files: files.length,
      directories: tree.directories.length,
      unique_chunks: chunks.length,
      chunk_references: files.reduce((sum, file) => sum + file.pieces.length, 0),
      logical_bytes: files.reduce((sum, file) => sum + file.content.length, 0),
      stored_payload_bytes: chunks.reduce((sum, chunk) => sum + chunk.payload.length, 0),
    },
    auxiliary: { disposable: true, decision_log: chunks.map((chunk) => decision(chunk, plan)) },
  };
  const sequence = chunks.length + 1;
  const ending = await writeEnding(primitives, manifest, { uuid, offset, sequence });
  return concatBytes([writeHeader(uuid), ...records, ...ending]);
}

function freshStamp(): Stamp {
  const uuid = crypto.getRandomValues(new Uint8Array(16));
  // The version and variant bits of a random UUID (RFC 9562).
  uuid[6] = (uuid[6]! & 0x0f) | 0x40;
  uuid[8] = (uuid[8]! & 0x3f) | 0x80;
  return { uuid, created: `${Date.now()}000000` };
}

function layOut(chunks: EncodedChunk[]): {
  records: Uint8Array[];
  descriptors: Map<string, object>;
  offset: number;
} {
  const records: Uint8Array[] = [];
  const descriptors = new Map<string, object>();
  let offset = HEADER_SIZE;
  for (const [index, { id, raw, codec, payload, payloadSha256 }] of chunks.entries()) {
    const shared = { codec, payload_sha256: payloadSha256, raw_size: raw.length };
    const start = writeRecordStart('CHNK', index + 1, { chunk_id: id, ...shared }, payload.length);
    records.push(start, payload);
    descriptors.set(id, {
      record_offset: offset,
      record_length: start.length + payload.length,
      payload_offset: offset + start.length,
      payload_length: payload.length,
      ...shared,
    });
    offset += start.length + payload.length;
  }
  return { records, descriptors, offset };
}

function fileObject(file: CutFile, plan: Plan): { path: string; [member: string]: unknown } {
  return {
    type: 'file',
    path: file.path,
    size: file.content.length,
    sha256: file.whole.id,
    chunks: file.pieces.map(({ id, raw }) => ({ id, length: raw.length })),
    metadata: plan.preserve_mtime && file.mtime !== undefined ? { mtime_ns: file.mtime } : {},
  };
}

function decision({ id, raw, codec, payload }: EncodedChunk, plan: Plan): object {
  const outcome = codec === 'deflate' ? 'smaller-representation' : 'compression-not-beneficial';
  return {
    chunk_id: id,
    raw_size: raw.length,
    stored_size: payload.length,
    codec,
    reason: plan.compression === 'auto' ? outcome : 'forced-by-plan',
  };
}
