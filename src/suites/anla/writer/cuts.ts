import type { Primitives } from '../primitives/primitives.ts';
import { CDC_PROFILE, maskBits, type Chunking, type Plan } from './plan.ts';

/** Gives the length of the chunk that starts at `start`. */
export type Cutter = (content: Uint8Array, start: number) => number;

export async function cutterFor(primitives: Primitives, plan: Plan): Promise<Cutter> {
  const { chunking, chunk_size: size } = plan;
  if (!chunking) return (content, start) => Math.min(size, content.length - start);
  const gear = await gearTable(primitives);
  return (content, start) => contentDefinedLength(gear, chunking, content, start);
}

const gearTables = new WeakMap<Primitives, Uint32Array>();

/** SPEC.md §8.3.1. Each implementation derives it with its own SHA-256. */
export async function gearTable(primitives: Primitives): Promise<Uint32Array> {
  let table = gearTables.get(primitives);
  if (!table) {
    const prefix = primitives.encodeUtf8(CDC_PROFILE.gear_table_id);
    const hashes = await Promise.all(
      Array.from({ length: 256 }, (_, byte) =>
        primitives.sha256(Uint8Array.of(...prefix, 0, byte)),
      ),
    );
    table = Uint32Array.from(hashes, (hash) => parseInt(hash.slice(0, 8), 16));
    gearTables.set(primitives, table);
  }
  return table;
}

function contentDefinedLength(
  gear: Uint32Array,
  { min, avg, max, normalization }: Chunking,
  content: Uint8Array,
  start: number,
): number {
  const longest = Math.min(content.length - start, max);
  const strictShift = 32 - (maskBits(avg) + normalization);
  const looseShift = 32 - (maskBits(avg) - normalization);
  let fingerprint = 0;
  for (let offset = min; offset < longest; offset++) {
    fingerprint = ((fingerprint >>> 1) + gear[content[start + offset]!]!) | 0;
    if (fingerprint >>> (offset < avg ? strictShift : looseShift) === 0) return offset + 1;
  }
  return longest;
}
