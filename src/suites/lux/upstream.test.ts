import { describe, expect, test } from 'vitest';
import { toHex } from '../../model/bytes.ts';
import { readAnswers, readVectors, upstreamPath } from '../../testing/corpus.ts';
import { CHAINS } from './chains.ts';
import { evaluate, findOp } from './evaluate.ts';

const FIELDS = ['parse', 'kind', 'hash', 'syntactic', 'exec'];
const FILES = ['px', 'qzd', 'f'];
/** These parse, but their damage lies in bytes that no decoder reads. */
const DAMAGED_TAIL = /_TRAIL|_CORRUPT_TAIL/;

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

  test.each(FILES)('decodes and re-encodes the well-formed vectors in %s', (stem) => {
    const vectors = readVectors(upstreamPath(`lux/${stem}.vectors.tsv`)!).filter(
      (vector) =>
        findOp(vector.group, vector.op)?.codec &&
        !DAMAGED_TAIL.test(vector.id) &&
        evaluate(vector).fields['parse'] === 'ok',
    );
    expect(vectors.length).toBeGreaterThan(0);
    for (const { id, group, op, payload } of vectors) {
      const codec = findOp(group, op)!.codec!;
      expect.soft(toHex(codec.encode(codec.decode(payload))), id).toBe(toHex(payload));
    }
  });
});
