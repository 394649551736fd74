import fc from 'fast-check';
import { expect, test } from 'vitest';
import { comparisonOf, runOf } from '../testing/comparison.ts';
import { finish } from '../testing/finish.ts';
import { changesBetween } from './changes.ts';
import { toReport } from './report.ts';
import { changesSince, sizeOf, snapshotOf } from './snapshot.ts';

const snapshot = (rows, room?) => finish(snapshotOf(comparisonOf(rows), room));
const changes = (older, newer) => finish(changesSince(older, newer));
const many = (value) =>
  Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`v${n}`, { a: '1', b: value(n) }]));

test('snapshots give the changes that whole reports give', () => {
  const run = fc.dictionary(
    fc.constantFrom('p', 'q"', 'constructor', '\u2028'),
    fc.dictionary(fc.constantFrom('a', 'b', 'rec'), fc.constantFrom('0', '1', '!', 'SKIPPED')),
  );
  const report = (rows) => toReport(runOf(comparisonOf(rows)));
  fc.assert(
    fc.property(run, run, (older, newer) => {
      const expected = changesBetween(report(older), report(newer));
      expect(changes(snapshot(older), snapshot(newer))).toEqual(expected);
    }),
    { numRuns: 100 },
  );
});

test('no row is lost between pieces', () => {
  const [older, newer] = [snapshot(many(() => '1')), snapshot(many((n) => `x${n}`))];
  expect(older.pieces.length).toBeGreaterThan(1);
  expect(changes(older, newer).map(({ id }) => id)).toEqual(Object.keys(many(String)));
});

test('a long value takes little room, and a change at its end is still seen', () => {
  const [older, newer] = ['1', '2'].map((end) => 'x'.repeat(5000) + end);
  const [before, after] = [older, newer].map((a) => snapshot({ v: { a, b: a } }));
  expect(sizeOf(before!)).toBeLessThan(130);
  expect(changes(before, after)).toMatchObject([{ kind: 'changed', id: 'v' }]);
});

test('past its room, a snapshot keeps statuses and says for how many rows', () => {
  const older = snapshot(
    many(() => '1'),
    100,
  );
  expect(older.bare).toBe(2995);
  expect(changes(older, snapshot(many((n) => (n === 2999 ? '2' : '1'))))).toMatchObject([
    { kind: 'regression', id: 'v2999', answers: [] },
  ]);
});
