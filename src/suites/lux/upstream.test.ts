import { describe, expect, test } from 'vitest';
import { readAnswers, readVectors, upstreamPath } from '../../testing/corpus.ts';
import { CHAINS } from './chains.ts';
import { evaluate } from './evaluate.ts';

const FIELDS = ['parse', 'kind', 'hash', 'syntactic', 'exec'];
const FILES = ['px', 'qzd', 'f'];

describe.skipIf(!upstreamPath('lux'))("Lux's own corpus", () => {
  test.each(Object.keys(CHAINS))('agrees on all five fields of every %s row', (chain) => {
    const stem = FILES.find((name) => name.includes(chain.toLowerCase()));
    const expected = readAnswers(upstreamPath(`lux/${stem}.expected.tsv`)!, FIELDS);
    const vectors = readVectors(upstreamPath(`lux/${stem}.vectors.tsv`)!).filter(
      ({ group }) => group === chain,
    );
    expect(vectors.length).toBeGreaterThan(0);
    for (const vector of vectors) {
      const { fields } = evaluate({ ...vector, id: 'hidden' });
      expect.soft(fields, vector.id).toEqual(expected.get(vector.id)?.fields);
    }
  });
});
