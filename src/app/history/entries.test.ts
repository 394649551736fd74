import { expect, test } from 'vitest';
import { emptyCounts } from '../../model/status.ts';
import { MOST_CHARACTERS, MOST_RUNS, withinBounds } from './entries.ts';

function entryOf(id, share = 0, digest = id) {
  const suites = [{ id: 's', digest, size: share * MOST_CHARACTERS }];
  return { id, finishedAt: 0, runtime: '', lockstep: '', counts: emptyCounts(), suites };
}

const keptOf = (...entries) => withinBounds(entries).map(({ id }) => id);

test('the oldest runs go first, by number and by size', () => {
  const ids = Array.from({ length: MOST_RUNS + 5 }, (_, index) => `run ${index}`);
  expect(keptOf(...ids.map((id) => entryOf(id)))).toEqual(ids.slice(0, MOST_RUNS));
  expect(keptOf(entryOf('c', 0.4), entryOf('b', 0.4), entryOf('a', 0.4))).toEqual(['c', 'b']);
});

test('runs with the same answers take the room of one', () => {
  expect(keptOf(entryOf('b', 0.9, 'same'), entryOf('a', 0.9, 'same'))).toEqual(['b', 'a']);
});

test('a run that is too large costs no other its place', () => {
  expect(keptOf(entryOf('huge', 1.1), entryOf('a', 0.5))).toEqual(['a']);
});
