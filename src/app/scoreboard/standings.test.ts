import { expect, test } from 'vitest';
import { Corpus } from '../../model/corpus.ts';
import { disputesOf } from '../../model/diff/disputes.ts';
import { emptyScore, scoresOf } from '../../model/scores.ts';
import { comparisonOf } from '../../testing/comparison.ts';
import { hrefOf, parseRoute } from '../links/route.ts';
import { groupsOf } from '../load/groups.ts';
import { whyFailing } from '../run/outcome.ts';
import { filterIn, filterRows, rowTest } from '../suite/filter.ts';
import { asJudged } from './as-judged.ts';
import { cellFilter, hasScoreboard, percentOf } from './standings.ts';

test('a cell links to exactly its rows, whatever its group and column are called', async () => {
  const names = [
    'a',
    'A',
    'a*',
    'a,b',
    'a b',
    'a+b',
    '&outcome=pass',
    '100%',
    '__proto__',
    '',
    '\ud800',
    '\ufffd',
  ];
  const odd = 'x, y&z*';
  const vectors = names.flatMap((group, at) =>
    [0, 1, 2].map((n) => ({ id: `v${at}-${n}`, group, op: 'op', payload: new Uint8Array() })),
  );
  const answers = vectors.map(({ id }, row) => [id, { spec: '1', x: '1', [odd]: '12!'[row % 3] }]);
  const comparison = comparisonOf(Object.fromEntries(answers), { corpus: Corpus.of(vectors) });
  const loaded = { comparison, groups: groupsOf(comparison.corpus) };
  const { groups, standings } = scoresOf(comparison);
  expect(groups).toEqual(names);
  for (const at of groups.keys()) {
    const rowsOf = async (standing) => {
      const href = hrefOf({ suite: 's', params: cellFilter(standing, groups, at) });
      const chosen = rowTest(loaded, filterIn(parseRoute(href).params), vectors.length);
      return [...(await filterRows(vectors.length, chosen))].map((row) => row - at * 3);
    };
    expect(await rowsOf(standings[1])).toEqual([0, 1, 2]);
    expect(await rowsOf(standings[2])).toEqual([1, 2]);
  }
});

test('only a full score reads 100%', () => {
  expect(percentOf({ ...emptyScore(), pass: 9999, skipped: 1 })).toBe('99.9%');
  expect(percentOf({ ...emptyScore(), pass: 3 })).toBe('100%');
  expect(percentOf(emptyScore())).toBe('–');
});

test('a scoreboard needs an expected column and another', () => {
  const rows = [{ a: '1', b: '1' }, { spec: '1' }, { spec: '1', a: '1' }];
  expect(rows.map((v) => hasScoreboard(comparisonOf({ v })))).toEqual([false, false, true]);
});

test('a column from another run has its diff, although the row passes here', () => {
  const comparison = comparisonOf({ v: { spec: '1', a: '1', 'a@aside': '2' } });
  const specimen = asJudged(comparison, 0, comparison.column('a@aside'));
  expect(disputesOf(specimen, 0)).toMatchObject([
    { expected: ['spec'], rivals: [{ columns: ['a@aside'], value: '2' }] },
  ]);
  expect([comparison.status(0), comparison.column('a@aside').info.aside]).toEqual(['pass', true]);
});

test('a wrong column differs from the expected one, and never from the others', () => {
  const comparison = comparisonOf({
    held: { spec: '1', a: '2', b: '2', c: '1' },
    voted: { a: '1', b: '1', c: '2' },
  });
  expect([0, 1].map((row) => whyFailing(comparison, row))).toEqual([
    'a and b differ from spec on f',
    'c differs from a and b on f',
  ]);
});
