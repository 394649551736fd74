import { INTEGRITY, INVALID, LIMIT, refuse, UNSUPPORTED } from '../format/errors.ts';
import { FOOTER, FOOTER_SIZE, FORMAT, FORMAT_VERSION, FRAME, uuidText } from '../format/layout.ts';
import { DEFAULT_LIMITS, type Limits } from '../format/limits.ts';
import { requireJsonObject, withoutByteOrderMark } from '../json/decode.ts';
import { isObject, type Json, type JsonObject } from '../json/value.ts';
import type { Primitives } from '../primitives/primitives.ts';
import { readEnds, readRecord } from './blocks.ts';
import { readChunks } from './chunks.ts';
import { readObjects, type Entry } from './objects.ts';
import type { Trail } from './reading.ts';
import { checkManifestSequence } from './sequence.ts';

export interface VerifiedArchive {
  uuid: Uint8Array;
  manifest: JsonObject;
  manifestOffset: number;
  manifestSequence: number;
  /** In the order of the manifest. */
  entries: Entry[];
}

/** Runs every check, and throws a `Refusal` for the first that fails. */
export async function verify(
  primitives: Primitives,
  archive: Uint8Array,
  limits: Limits = DEFAULT_LIMITS,
  trail?: Trail,
): Promise<VerifiedArchive> {
  const { uuid, manifestOffset, manifestLength, manifestSha256 } = readEnds(archive, trail);
  const inFooter = (field: keyof typeof FOOTER): number =>
    archive.length - FOOTER_SIZE + FOOTER[field].at;
  trail?.structures.push({ name: 'manifest record', place: manifestOffset });
  const record = readRecord(
    primitives,
    archive,
    manifestOffset,
    'MANF',
    inFooter('manifest_record_offset'),
  );
  if (record.length !== manifestLength) {
    refuse(INVALID, 'the footer has the wrong manifest length', inFooter('manifest_record_length'));
  }
  if ((await primitives.sha256(record.payload)) !== manifestSha256) {
    refuse(INTEGRITY, 'wrong manifest hash', record.payloadOffset);
  }
  const stretch = { start: record.payloadOffset, end: manifestOffset + record.length };
  if (trail) trail.manifest = stretch;
  trail?.structures.push({ name: 'manifest', place: stretch.start });
  const text = withoutByteOrderMark(primitives.decodeUtf8(record.payload));
  const manifest = requireJsonObject(text, INVALID, 'the manifest', stretch);
  const { objects, descriptors } = readShape(manifest, uuid);
  checkManifestSequence(record.sequence, descriptors.size, manifestOffset + FRAME.sequence.at);
  if (objects.length > limits.objects) refuse(LIMIT, 'too many objects', ['objects']);

  const reading = { primitives, archive, limits, trail };
  const entries = await readObjects(reading, objects, await readChunks(reading, descriptors));
  return { uuid, manifest, manifestOffset, manifestSequence: record.sequence, entries };
}

function readShape(
  manifest: JsonObject,
  uuid: Uint8Array,
): { objects: Json[]; descriptors: JsonObject } {
  if (manifest.get('format') !== FORMAT || manifest.get('format_version') !== FORMAT_VERSION) {
    const key = manifest.get('format') === FORMAT ? 'format_version' : 'format';
    refuse(UNSUPPORTED, `the manifest is not ${FORMAT} ${FORMAT_VERSION}`, [key]);
  }
  if (manifest.get('archive_uuid') !== uuidText(uuid)) {
    refuse(INTEGRITY, 'the manifest and the header have different UUIDs', ['archive_uuid']);
  }
  for (const key of ['objects', 'chunks', 'statistics', 'preservation', 'plan']) {
    if (!manifest.has(key)) refuse(INVALID, `the manifest lacks ${key}`);
  }
  const objects = manifest.get('objects');
  const descriptors = manifest.get('chunks');
  if (!Array.isArray(objects)) refuse(INVALID, 'objects is not an array', ['objects']);
  if (!isObject(descriptors)) refuse(INVALID, 'chunks is not an object', ['chunks']);
  return { objects, descriptors };
}
