import { concatBytes } from '../../../model/bytes.ts';
import type { Random } from '../../../model/random.ts';
import type { Vector } from '../../../model/vector.ts';
import { FOOTER, FOOTER_SIZE, FRAME, HEADER, HEADER_SIZE, type Field } from '../format/layout.ts';
import { isCount, member } from '../json/value.ts';
import { withCrc } from '../writer/blocks.ts';
import { rootOf, spansOf } from './json-text.ts';
import { mutateEnvelope } from './mutate-envelope.ts';
import { BLIND_EDITS, RESPELLINGS, type TextEdit } from './mutate-json.ts';
import { MANIFEST_EDITS } from './mutate-manifest.ts';
import { redeclare, storedZlib } from './recode.ts';
import { headerString, openDraft, seal, type Draft } from './seal.ts';
import { survey } from './survey.ts';

type Mutation = (archive: Uint8Array, random: Random) => Uint8Array | undefined;

/** Each family appears as often as its weight. Most re-seal, to get past the first checks. */
const FAMILIES = (
  [
    [2, flipBit],
    [1, truncate],
    [1, extend],
    [5, wildField],
    [6, resealed(editManifest(MANIFEST_EDITS))],
    [3, resealed(editManifest(RESPELLINGS))],
    [2, resealed(editManifest(BLIND_EDITS))],
    [2, resealed(editRecordHeader)],
    [3, resealed(damageZlib)],
    [1, resealed(insertGap)],
  ] satisfies [number, Mutation][]
).flatMap(([weight, family]) => Array.from({ length: weight }, (): Mutation => family));

const ATTEMPTS = 4;

export function mutate({ op, payload }: Vector, random: Random): Uint8Array | undefined {
  if (payload.length === 0) return undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const mutant = (op === 'pack' ? mutateEnvelope : random.pick(FAMILIES))(payload, random);
    if (mutant) return mutant;
  }
  return undefined;
}

function flipBit(bytes: Uint8Array, random: Random): Uint8Array {
  const flipped = new Uint8Array(bytes);
  if (bytes.length > 0) flipped[random.below(bytes.length)]! ^= 1 << random.below(8);
  return flipped;
}

function truncate(bytes: Uint8Array, random: Random): Uint8Array {
  return bytes.slice(0, random.below(bytes.length || 1));
}

function extend(bytes: Uint8Array, random: Random): Uint8Array {
  return concatBytes([bytes, random.bytes(random.between(1, 63))]);
}

const WILD_VALUES = [
  0n,
  1n,
  2n,
  2n ** 16n,
  2n ** 31n,
  2n ** 32n - 1n,
  2n ** 32n + 1n,
  2n ** 53n - 1n,
  2n ** 53n,
  2n ** 63n,
  2n ** 64n - 1n,
];

/** Overwrites one field of the header, the footer or a frame, and repairs the CRC that covers it. */
function wildField(archive: Uint8Array, random: Random): Uint8Array | undefined {
  if (archive.length < HEADER_SIZE + FOOTER_SIZE) return undefined;
  const mutant = new Uint8Array(archive);
  const overwrite = (block: Uint8Array, fields: Record<string, Field>): Uint8Array => {
    const [, { at, size }] = random.pick(
      Object.entries(fields).filter(([name]) => !/magic|crc32/.test(name)),
    );
    const length = BigInt(archive.length);
    let value = random.pick([...WILD_VALUES, length, length + 1n]);
    for (let index = 0; index < Math.min(size, 8); index++, value >>= 8n) {
      block[at + index] = Number(value & 255n);
    }
    return block;
  };
  const { records } = survey(mutant);
  if (records.length > 0 && !random.oneIn(3)) overwrite(random.pick(records).frame, FRAME);
  else if (random.oneIn(3)) withCrc(overwrite(mutant.subarray(0, HEADER_SIZE), HEADER));
  else withCrc(overwrite(mutant.subarray(-FOOTER_SIZE), FOOTER));
  return mutant;
}

/** Says whether it found something to edit. */
type DraftEdit = (draft: Draft, random: Random) => boolean;

function resealed(edit: DraftEdit): Mutation {
  return (archive, random) => {
    const draft = openDraft(archive);
    return draft && edit(draft, random) ? seal(draft) : undefined;
  };
}

function editManifest(edits: TextEdit[]): DraftEdit {
  return (draft, random) => {
    const text = random.pick(edits)(draft.manifest, random);
    draft.manifest = text ?? draft.manifest;
    return text !== undefined;
  };
}

function editRecordHeader({ parts }: Draft, random: Random): boolean {
  const record = random.pick(parts.records);
  const text = random.pick([...RESPELLINGS, ...BLIND_EDITS])(record.header, random);
  record.header = text ?? record.header;
  return text !== undefined;
}

function insertGap({ parts }: Draft, random: Random): boolean {
  random.pick(parts.records).gap = random.bytes(random.between(1, 48));
  return true;
}

const ZLIB_DAMAGE: ((stream: Uint8Array, random: Random) => Uint8Array)[] = [
  flipBit,
  flipBit,
  truncate,
  extend,
  (stream) => stream,
  (stream) => concatBytes([stream, stream]),
  (stream) => concatBytes([stream, stream.subarray(-4)]),
  (stream) => stream.subarray(0, -4),
  (stream) => stream.subarray(2, -4),
  (stream, random) => concatBytes([stream.subarray(0, -4), flipBit(stream.subarray(-4), random)]),
  (stream, random) => {
    // A smaller window, a window too large, a preset dictionary, another method.
    const header = random.pick([0x081d, 0x881c, 0x7820, 0x7709]);
    return concatBytes([Uint8Array.of(header >> 8, header), stream.subarray(2)]);
  },
];

/** A stored chunk first becomes a zlib stream, so that any archive can be a seed. */
function damageZlib(draft: Draft, random: Random): boolean {
  if (draft.chunks.length === 0) return false;
  const chunk = random.pick(draft.chunks);
  if (headerString(chunk, 'codec') !== 'deflate') {
    chunk.payload = storedZlib(chunk.payload, random.pick([7, 0xffff]));
    redeclare(draft, chunk, { codec: 'deflate' });
  }
  const size = member(rootOf(spansOf(chunk.header)), 'raw_size');
  if (isCount(size) && random.oneIn(4)) {
    redeclare(draft, chunk, { raw_size: random.pick([0, size >>> 1, size - 1, size + 1]) });
  }
  chunk.payload = random.pick(ZLIB_DAMAGE)(chunk.payload, random);
  return true;
}
