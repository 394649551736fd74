import { INTEGRITY, INVALID, LIMIT, quote, refuse, UNSUPPORTED } from '../format/errors.ts';
import { overlapInOrder, type Task } from '../format/in-order.ts';
import { FRAME, FRAME_SIZE } from '../format/layout.ts';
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
  /** Of the descriptor, in the manifest. */
  path: string[];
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
  const { primitives, archive, limits, trail } = reading;
  const contents = new Map<string, Uint8Array>();
  const sequences = new Uint8Array(descriptors.size);
  let declared = 0;
  let inflated = 0;

  const start = ([id, descriptor]: [string, Json]): Task => {
    trail?.structures.push({
      name: `descriptor of chunk ${id.slice(0, 12)}`,
      place: ['chunks', id],
    });
    const chunk = readDescriptor(id, descriptor);
    const { name, path } = chunk;
    if (chunk.rawSize > limits.chunkBytes) {
      refuse(LIMIT, `${name} is too large`, [...path, 'raw_size']);
    }
    declared += chunk.rawSize;
    if (declared > limits.totalBytes) {
      refuse(LIMIT, 'the chunks are too large in all', [...path, 'raw_size']);
    }

    const offset = requireCount(chunk.descriptor, 'record_offset', name, path);
    trail?.structures.push({ name: `record of ${name}`, place: offset });
    const record = readRecord(primitives, archive, offset, 'CHNK', [...path, 'record_offset']);
    expectCount(chunk, 'record_length', record.length);
    claimChunkSequence(record.sequence, sequences, offset + FRAME.sequence.at);
    compareHeader(chunk, record, offset + FRAME_SIZE);
    expectCount(chunk, 'payload_offset', record.payloadOffset);
    expectCount(chunk, 'payload_length', record.payload.length);

    if (chunk.codec === 'deflate') inflated += chunk.rawSize;
    const fitsMemory = inflated <= limits.memoryBytes;
    const done = decode(reading, chunk, record, fitsMemory, contents);
    return { bytes: chunk.rawSize + record.payload.length, done };
  };
  await overlapInOrder(descriptors, start, { oneByOne: trail !== undefined });
  return contents;
}

function readDescriptor(id: string, descriptor: Json): Chunk {
  if (!/^[0-9a-f]{64}$/.test(id)) refuse(INVALID, `${quote(id)} is not a chunk id`);
  const name = `chunk ${id.slice(0, 12)}`;
  if (!isObject(descriptor)) refuse(INVALID, `${name}: the descriptor is not an object`);
  for (const key of DESCRIPTOR_MEMBERS) {
    if (!descriptor.has(key)) refuse(INVALID, `${name}: the descriptor lacks ${key}`);
  }
  const path = ['chunks', id];
  const codec = descriptor.get('codec');
  if (codec !== 'store' && codec !== 'deflate') {
    refuse(UNSUPPORTED, `${name}: unknown codec`, [...path, 'codec']);
  }
  return {
    id,
    name,
    codec,
    rawSize: requireCount(descriptor, 'raw_size', name, path),
    descriptor,
    path,
  };
}

function expectCount({ descriptor, name, path }: Chunk, key: string, actual: number): void {
  const declared = requireCount(descriptor, key, name, path);
  if (declared !== actual) {
    refuse(INTEGRITY, `${name}: ${key} is ${actual}, not ${declared}`, [...path, key]);
  }
}

function compareHeader(chunk: Chunk, { header }: ArchiveRecord, at: number): void {
  const size = header.get('raw_size');
  const agrees =
    header.get('chunk_id') === chunk.id &&
    header.get('codec') === chunk.codec &&
    (size instanceof Float ? size.value : size) === chunk.rawSize;
  if (!agrees) refuse(INTEGRITY, `${chunk.name}: the record header contradicts the descriptor`, at);
}

async function decode(
  { primitives }: Reading,
  { id, name, codec, rawSize, descriptor }: Chunk,
  { payload, payloadOffset: at }: ArchiveRecord,
  fitsMemory: boolean,
  contents: Map<string, Uint8Array>,
): Promise<void> {
  const payloadHash = await primitives.sha256(payload);
  if (payloadHash !== descriptor.get('payload_sha256')) {
    refuse(INTEGRITY, `${name}: wrong payload hash`, at);
  }
  if (!fitsMemory) refuse(LIMIT, 'the chunks are too large to inflate in memory', at);
  const raw = codec === 'store' ? payload : await primitives.inflate(payload, rawSize);
  if (raw === 'too long') refuse(LIMIT, `${name} inflates past its raw_size`, at);
  if (raw === 'malformed') refuse(INTEGRITY, `${name} is not exactly one zlib stream`, at);
  if (raw.length !== rawSize) {
    refuse(INTEGRITY, `${name} has ${raw.length} bytes, not ${rawSize}`, at);
  }
  const rawHash = codec === 'store' ? payloadHash : await primitives.sha256(raw);
  if (rawHash !== id) refuse(INTEGRITY, `${name}: the content does not hash to the id`, at);
  contents.set(id, raw);
}
