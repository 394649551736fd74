import { expect, test } from 'vitest';
import { SKIPPED } from '../../../model/vector.ts';
import { readAnswers } from '../../../testing/corpus.ts';
import * as journal from '../journal.ts';
import { corpus, FIELDS, suitePath, vectorNamed } from '../testing/corpus.ts';
import { GROUPS } from './build-vectors.ts';

test('each written case reaches the outcome that it is meant to', async () => {
  for (const [group, cases] of Object.entries(GROUPS)) {
    for (const [name, { outcome = 'success' }] of Object.entries(cases)) {
      const { fields } = await journal.evaluate(vectorNamed(`${group}.${name}`));
      expect(fields.outcome, `${group}.${name}`).toBe(outcome);
    }
  }
});

test.each(['geth', 'revm'])(
  'case-malformed: %s has our bytes, and blames the member that we do',
  async (name) => {
    const recorded = readAnswers(suitePath(`${name}.tsv`), FIELDS);
    const declined = [];
    for (const vector of corpus) {
      const [ours, theirs] = [await journal.evaluate(vector), recorded.get(vector.id)!];
      expect(theirs.fields.outcome, vector.id).not.toBe(SKIPPED);
      if (ours.fields.outcome === SKIPPED) {
        declined.push(vector.id);
        continue;
      }
      expect(theirs.artifacts?.sha256?.join(), vector.id).toBe(ours.artifacts?.sha256?.join());
      if (ours.fields.outcome === 'invalid')
        expect(memberIn(theirs.note)).toBe(memberIn(ours.note));
      else expect(ours.artifacts?.sha256?.length, vector.id).toBeGreaterThan(0);
    }
    expect(declined).toEqual(['precompiles.point-evaluation']);
  },
);

/** Which of two spellings is the repeat depends on the order of reading, so slots are left off. */
function memberIn(note = ''): string {
  return note.toLowerCase().replace(/(\.storage)?(\.(0x)?1)?: .*/, '$1');
}
