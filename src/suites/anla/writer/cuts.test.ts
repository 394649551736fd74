import { expect, test } from 'vitest';
import { concatBytes, sha256Hex, utf8 } from '../../../model/bytes.ts';
import { lcgBytes } from '../ops/content.ts';
import { libraries } from '../primitives/libraries.ts';
import { BOTH } from '../testing/suite.ts';
import { cutFiles, type Piece } from './chunks.ts';
import { gearTable } from './cuts.ts';
import { CDC_PROFILE, DEFAULT_PLAN, type Plan } from './plan.ts';

const chunking = { min: 512, avg: 2048, max: 8192, normalization: 2 };
const fixed = { ...DEFAULT_PLAN, chunk_size: chunking.avg };
const content = lcgBytes(2026, 200_000);

async function cut(bytes: Uint8Array, plan: Plan): Promise<Piece[]> {
  return (await cutFiles(libraries, [{ path: 'a', content: bytes }], plan))[0]!.pieces;
}

test.each(BOTH)('T-CDC-1: %s derives the pinned gear table', async (_, primitives) => {
  const table = await gearTable(primitives);
  const words = new DataView(new ArrayBuffer(1024));
  table.forEach((word, index) => words.setUint32(index * 4, word));
  expect(new Set(table).size).toBe(256);
  expect(sha256Hex(new Uint8Array(words.buffer))).toBe(CDC_PROFILE.gear_table_sha256);
});

test('T-CDC-2: the cuts tile the input, within bounds and near the average', async () => {
  const pieces = (await cut(content, { ...fixed, chunking })).map(({ raw }) => raw);
  const lengths = pieces.slice(0, -1).map(({ length }) => length);
  expect(sha256Hex(concatBytes(pieces))).toBe(sha256Hex(content));
  expect(Math.min(...lengths)).toBeGreaterThan(chunking.min);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(chunking.max);
  expect(Math.abs(Math.log2(content.length / pieces.length / chunking.avg))).toBeLessThan(1);
});

test('T-CDC-3: a prefix changes few content-defined chunks, and every fixed one', async () => {
  const isNew = async (plan: Plan): Promise<boolean[]> => {
    const known = new Set((await cut(content, plan)).map(({ id }) => id));
    const shifted = await cut(concatBytes([utf8('prefix\n'), content]), plan);
    return shifted.map(({ id }) => !known.has(id));
  };
  expect((await isNew({ ...fixed, chunking })).filter(Boolean).length).toBeLessThanOrEqual(2);
  expect(await isNew(fixed)).not.toContain(false);
});
