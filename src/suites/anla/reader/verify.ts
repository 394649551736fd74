import { INTEGRITY, INVALID, LIMIT, refuse, UNSUPPORTED } from '../format/errors.ts';
import { FORMAT, FORMAT_VERSION, uuidText } from '../format/layout.ts';
import { DEFAULT_LIMITS, type Limits } from '../format/limits.ts';
import { requireJsonObject, withoutByteOrderMark } from '../json/decode.ts';
import { isObject, type Json, type JsonObject } from '../json/value.ts';
import type { Primitives } from '../primitives/primitives.ts';
import { readEnds, readRecord } from './blocks.ts';
import { readChunks } from './chunks.ts';
import { readObjects, type Entry } from './objects.ts';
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
): Promise<VerifiedArchive> {
  const { uuid, manifestOffset, manifestLength, manifestSha256 } = readEnds(archive);
  const record = readRecord(primitives, archive, manifestOffset, 'MANF');
  if (record.length !== manifestLength) refuse(INVALID, 'the footer has the wrong manifest length');
  if ((await primitives.sha256(record.payload)) !== manifestSha256) {
    refuse(INTEGRITY, 'wrong manifest hash');
  }
  const text = withoutByteOrderMark(primitives.decodeUtf8(record.payload));
  const manifest = requireJsonObject(text, INVALID, 'the manifest');
  const { objects, descriptors } = readShape(manifest, uuid);
  checkManifestSequence(record.sequence, descriptors.size);
  if (objects.length > limits.objects) refuse(LIMIT, 'too many objects');

  const reading = { primitives, archive, limits };
  const entries = await readObjects(reading, objects, await readChunks(reading, descriptors));
  return { uuid, manifest, manifestOffset, manifestSequence: record.sequence, entries };
}

function readShape(
  manifest: JsonObject,
  uuid: Uint8Array,
): { objects: Json[]; descriptors: JsonObject } {
  if (manifest.get('format') !== FORMAT || manifest.get('format_version') !== FORMAT_VERSION) {
    refuse(UNSUPPORTED, `the manifest is not ${FORMAT} ${FORMAT_VERSION}`);
  }
  if (manifest.get('archive_uuid') !== uuidText(uuid)) {
    refuse(INTEGRITY, 'the manifest and the header have different UUIDs');
  }
  for (const key of ['objects', 'chunks', 'statistics', 'preservation', 'plan']) {
    if (!manifest.has(key)) refuse(INVALID, `the manifest lacks ${key}`);
  }
  const objects = manifest.get('objects');
  const descriptors = manifest.get('chunks');
  if (!Array.isArray(objects)) refuse(INVALID, 'objects is not an array');
  if (!isObject(descriptors)) refuse(INVALID, 'chunks is not an object');
  return { objects, descriptors };
}
