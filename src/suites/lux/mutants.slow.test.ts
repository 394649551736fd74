import { expect, test } from 'vitest';
import { concatBytes, toHex } from '../../model/bytes.ts';
import { type Random, seededRandom } from '../../model/random.ts';
import type { Vector } from '../../model/vector.ts';
import { readVectors } from '../../testing/corpus.ts';
import { CHAINS } from './chains.ts';
import { evaluate } from './evaluate.ts';
import { describe, label, mutate, repair } from './tools.ts';

const MUTANTS = Number(process.env['LUX_MUTANTS'] ?? 500);
/** The tools cost more than the evaluator, so they see one mutant in this many. */
const TOOL_INTERVAL = 10;
/** Only there to catch a hang. */
const TIMEOUT_MS = 60_000 + 50 * MUTANTS;

const corpus = readVectors(`${import.meta.dirname}/../../../vectors/lux/vectors.tsv`);

function mutant(seed: Vector, random: Random): Uint8Array {
  const structured = random.oneIn(4) ? undefined : mutate(seed, random);
  if (structured) return structured;
  const at = random.below(seed.payload.length);
  const removed = random.oneIn(4) ? random.below(9) : 1;
  const inserted = random.bytes(random.oneIn(4) ? random.below(9) : 1);
  return concatBytes([seed.payload.subarray(0, at), inserted, seed.payload.subarray(at + removed)]);
}

function exerciseTools(vector: Vector): void {
  const outside = label(vector.payload, vector).filter(
    ({ start, end }) => start < 0 || start >= end || end > vector.payload.length,
  );
  expect(outside).toEqual([]);
  describe(vector);
  const repaired = repair(vector);
  if (repaired) evaluate({ ...vector, payload: repaired });
}

test.each(Object.keys(CHAINS))(
  `${MUTANTS} mutants of %s throw nothing, and reach several verdicts`,
  (chain) => {
    const seeds = corpus.filter(({ group, payload }) => group === chain && payload.length > 0);
    const random = seededRandom(chain.charCodeAt(0));
    const verdicts = new Set<string>();
    for (let round = 0; round < MUTANTS; round++) {
      const seed = random.pick(seeds);
      const vector = { ...seed, payload: mutant(seed, random) };
      try {
        const { fields } = evaluate(vector);
        verdicts.add(`${fields['syntactic']} ${fields['exec']}`);
        if (round % TOOL_INTERVAL === 0) exerciseTools(vector);
      } catch (cause) {
        throw new Error(`a mutant of ${seed.id}: ${toHex(vector.payload)}`, { cause });
      }
    }
    expect(verdicts.size).toBeGreaterThanOrEqual(3);
  },
  TIMEOUT_MS,
);

test('a mutant depends on the seed alone, and leaves its source as it was', () => {
  const vector = corpus[1]!;
  const before = toHex(vector.payload);
  const stream = (seed: number): string[] => {
    const random = seededRandom(seed);
    return Array.from({ length: 20 }, () => toHex(mutate(vector, random)!));
  };
  expect(stream(1)).toEqual(stream(1));
  expect(stream(1)).not.toEqual(stream(2));
  expect(toHex(vector.payload)).toBe(before);
});
