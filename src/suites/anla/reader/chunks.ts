import { INTEGRITY, INVALID, LIMIT, quote, refuse, UNSUPPORTED } from '../format/errors.ts';
import { overlapInOrder } from '../format/in-order.ts';
import { Float, isObject, type Json, type JsonObject } from '../json/value.ts';
import { readRecord, type ArchiveRecord } from './blocks.ts';
import { requireCount, type Reading } from './reading.ts';
import { claimChunkSequence } from './sequence.ts';

interface Chunk {
  id: string;
  /** For messages. */
  name: string;
  codec: 'store' | 'deflate';
  rawSize: number;
  descriptor: JsonObject;
}

const DESCRIPTOR_MEMBERS = [
  'codec',
  'payload_length',
  'payload_offset',
  'payload_sha256',
  'raw_size',
  'record_length',
  'record_offset',
];

/** Checks every chunk, used or not, and gives the decoded bytes by id. */
export async function readChunks(
  reading: Reading,
  descriptors: JsonObject,
): Promise<Map<string, Uint8Array>> {
  const { primitives, archive, limits } = reading;
  const contents = new Map<string, Uint8Array>();
  const sequences = new Uint8Array(descriptors.size);
  let declared = 0;
  let inflated = 0;

  await overlapInOrder(descriptors, ([id, descriptor]) => {
    const chunk = readDescriptor(id, descriptor);
    if (chunk.rawSize > limits.chunkBytes) refuse(LIMIT, `${chunk.name} is too large`);
    declared += chunk.rawSize;
    if (declared > limits.totalBytes) refuse(LIMIT, 'the chunks are too large in all');

    const offset = requireCount(chunk.descriptor, 'record_offset', chunk.name);
    const record = readRecord(primitives, archive, offset, 'CHNK');
    expectCount(chunk, 'record_length', record.length);
    claimChunkSequence(record.sequence, sequences);
    compareHeader(chunk, record);
    expectCount(chunk, 'payload_offset', record.payloadOffset);
    expectCount(chunk, 'payload_length', record.payload.length);

    if (chunk.codec === 'deflate') inflated += chunk.rawSize;
    const fitsMemory = inflated <= limits.memoryBytes;
    const done = decode(reading, chunk, record.payload, fitsMemory, contents);
    return { bytes: chunk.rawSize + record.payload.length, done };
  });
  return contents;
}

function readDescriptor(id: string, descriptor: Json): Chunk {
  if (!/^[0-9a-f]{64}$/.test(id)) refuse(INVALID, `${quote(id)} is not a chunk id`);
  const name = `chunk ${id.slice(0, 12)}`;
  if (!isObject(descriptor)) refuse(INVALID, `${name}: the descriptor is not an object`);
  for (const key of DESCRIPTOR_MEMBERS) {
    if (!descriptor.has(key)) refuse(INVALID, `${name}: the descriptor lacks ${key}`);
  }
  const codec = descriptor.get('codec');
  if (codec !== 'store' && codec !== 'deflate') refuse(UNSUPPORTED, `${name}: unknown codec`);
  return { id, name, codec, rawSize: requireCount(descriptor, 'raw_size', name), descriptor };
}

function expectCount({ descriptor, name }: Chunk, key: string, actual: number): void {
  const declared = requireCount(descriptor, key, name);
  if (declared !== actual) refuse(INTEGRITY, `${name}: ${key} is ${actual}, not ${declared}`);
}

function compareHeader(chunk: Chunk, { header }: ArchiveRecord): void {
  const size = header.get('raw_size');
  const agrees =
    header.get('chunk_id') === chunk.id &&
    header.get('codec') === chunk.codec &&
    (size instanceof Float ? size.value : size) === chunk.rawSize;
  if (!agrees) refuse(INTEGRITY, `${chunk.name}: the record header contradicts the descriptor`);
}

async function decode(
  { primitives }: Reading,
  { id, name, codec, rawSize, descriptor }: Chunk,
  payload: Uint8Array,
  fitsMemory: boolean,
  contents: Map<string, Uint8Array>,
): Promise<void> {
  const payloadHash = await primitives.sha256(payload);
  if (payloadHash !== descriptor.get('payload_sha256')) {
    refuse(INTEGRITY, `${name}: wrong payload hash`);
  }
  if (!fitsMemory) refuse(LIMIT, 'the chunks are too large to inflate in memory');
  const raw = codec === 'store' ? payload : await primitives.inflate(payload, rawSize);
  if (raw === 'too long') refuse(LIMIT, `${name} inflates past its raw_size`);
  if (raw === 'malformed') refuse(INTEGRITY, `${name} is not exactly one zlib stream`);
  if (raw.length !== rawSize) refuse(INTEGRITY, `${name} has ${raw.length} bytes, not ${rawSize}`);
  const rawHash = codec === 'store' ? payloadHash : await primitives.sha256(raw);
  if (rawHash !== id) refuse(INTEGRITY, `${name}: the content does not hash to the id`);
  contents.set(id, raw);
}
