import { fromUtf8, sha256Hex } from '../../../model/bytes.ts';
import { quote, Refusal } from '../format/errors.ts';
import { bytesOf, FOOTER, FRAME, getUint, HEADER } from '../format/layout.ts';
import { compareCodePoints } from '../format/text.ts';
import { canonicalJson } from '../json/canonical.ts';
import { isObject, member, type Json, type JsonObject } from '../json/value.ts';
import { fromByteText, rootOf, spansOf, toByteText } from './json-text.ts';
import { headerString } from './seal.ts';
import type { Survey, SurveyedRecord } from './survey.ts';

const MEMBERS = [
  'archive_uuid',
  'auxiliary',
  'chunks',
  'created_unix_ns',
  'format',
  'format_version',
  'hash_algorithm',
  'manifest_encoding',
  'objects',
  'plan',
  'preservation',
  'snapshot_sequence',
  'source_name',
  'statistics',
];

const FIXED_MEMBERS = {
  hash_algorithm: 'sha256',
  manifest_encoding: 'canonical-json',
  snapshot_sequence: 1,
};

/** What a conforming writer would not have written, although no reader has to refuse it. */
export function warnings(parts: Survey): string[] {
  const reserved = [
    bytesOf(parts.header, HEADER.reserved_a),
    bytesOf(parts.header, HEADER.reserved_b),
    bytesOf(parts.footer, FOOTER.reserved_a),
    bytesOf(parts.footer, FOOTER.reserved_b),
  ];
  return [
    reserved.some((field) => field.some(Boolean)) &&
      'Reserved bytes of the header or the footer are not zero.',
    parts.gap.length > 0 && `${parts.gap.length} stray bytes follow the header.`,
    ...parts.records.flatMap(recordWarnings),
  ].filter((warning) => warning !== false);
}

function recordWarnings(record: SurveyedRecord): (string | false)[] {
  const { type, frame, header, payload, gap } = record;
  const name = `The record at ${record.offset}`;
  const isPlain =
    getUint(frame, FRAME.record_version) === 1 &&
    getUint(frame, FRAME.flags) === 0 &&
    getUint(frame, FRAME.reserved) === 0;
  return [
    type !== 'CHNK' && type !== 'MANF' && `${name} has the unknown type ${quote(type)}.`,
    !isPlain && `${name} has an unusual version, flags or reserved field.`,
    !isCanonical(fromByteText(header)) && `${name} has a header that is not canonical JSON.`,
    headerString(record, 'payload_sha256') !== sha256Hex(payload) &&
      `${name} does not give its payload's hash in its header.`,
    gap.length > 0 && `${name} is followed by ${gap.length} stray bytes.`,
    ...(type === 'MANF' ? manifestWarnings(payload) : []),
  ];
}

function manifestWarnings(payload: Uint8Array): (string | false)[] {
  const manifest = rootOf(spansOf(toByteText(payload)));
  if (!isObject(manifest)) return [];
  const missing = MEMBERS.filter((key) => !manifest.has(key));
  const unknown = [...manifest.keys()].filter((key) => !MEMBERS.includes(key));
  return [
    !isCanonical(payload) && 'The manifest is not canonical JSON.',
    missing.length > 0 && `The manifest lacks ${missing.join(', ')}.`,
    unknown.length > 0 && `The manifest has the extra members ${unknown.map(quote).join(', ')}.`,
    ...Object.entries(FIXED_MEMBERS).map(
      ([key, value]) =>
        manifest.has(key) && manifest.get(key) !== value && `${key} is not ${value}.`,
    ),
    ...objectWarnings(manifest),
  ];
}

function objectWarnings(manifest: JsonObject): (string | false)[] {
  const objects = listOf(manifest.get('objects'));
  const pathOf = (object: Json): string => {
    const path = member(object, 'path');
    return typeof path === 'string' ? path : '';
  };
  const paths = objects.map(pathOf);
  const files = objects.filter((object) => member(object, 'type') === 'file');
  const filePaths = new Set(files.map(pathOf));
  const references = files.flatMap((file) => listOf(member(file, 'chunks')));
  const used = new Set(references.map((reference) => member(reference, 'id')));
  const chunks = manifest.get('chunks');
  const hasOddMetadata = (object: Json): boolean => {
    const metadata = member(object, 'metadata');
    return !isObject(metadata) || typeof (metadata.get('mtime_ns') ?? '') !== 'string';
  };
  return [
    paths.some((path, index) => index > 0 && compareCodePoints(paths[index - 1]!, path) > 0) &&
      'The objects are not in path order.',
    paths.some((path) => parentsOf(path).some((parent) => filePaths.has(parent))) &&
      'A path lies under a file, so no file system can hold this tree.',
    objects.some(hasOddMetadata) && 'Some metadata has the wrong shape, and is ignored.',
    isObject(chunks) && [...chunks.keys()].some((id) => !used.has(id)) && 'A chunk is unused.',
  ];
}

function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

function parentsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function isCanonical(bytes: Uint8Array): boolean {
  const text = fromUtf8(bytes);
  try {
    return canonicalJson(rootOf(spansOf(text))) === text;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
