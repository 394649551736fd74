import { expect, test } from 'vitest';
import { comparisonOf } from '../testing/comparison.ts';
import { finish } from '../testing/finish.ts';
import { coverageOf, describeSupport, supportMatrix } from './coverage.ts';

const requirement = (id, vectors, tests = []) => ({ id, vectors, tests, statement: 'a|b' });

test('the matrix puts gaps first, and holds each column to its own answers', () => {
  const comparison = comparisonOf(
    {
      good: { a: '1', b: '1' },
      'bad-odd': { a: '1', b: '2', rec: '1' },
      'bad-crash': { a: '!', b: '1', rec: '1' },
      pinned: { a: '1', b: '1', rec: '2' },
      stray: { a: '2', b: '1', rec: '1' },
      skipped: { a: 'SKIPPED', b: '1' },
    },
    { pins: [{ implementation: 'rec', id: 'pinned', field: 'f', value: '2', reason: 'r' }] },
  );
  const requirements = [
    requirement('fine', ['good']),
    requirement('excused', ['pinned']),
    requirement('broken', ['bad-*', 'good']),
    requirement('alone', ['skipped']),
    requirement('tested', [], ['a.test.ts']),
    requirement('gap', []),
    requirement('misspelt', ['god']),
  ];
  const all = finish(coverageOf(comparison, requirements));
  const lines = supportMatrix(comparison, all, { lockstep: '0', runtime: 'here' }).split('\n');
  expect(lines.filter((line) => /^\| \w/.test(line))).toEqual([
    '| Requirement | Statement | Vectors | a (live) | b (live) | rec (recorded) |',
    '| gap | a\\|b | uncovered | n/a | n/a | n/a |',
    '| misspelt | a\\|b | uncovered | n/a | n/a | n/a |',
    '| tested | a\\|b | tests only | n/a | n/a | n/a |',
    '| broken | a\\|b | 3 | 2/3, 1 error | 2/3, 1 fail | 2/2 |',
    '| alone | a\\|b | 1 | 0/1, 1 skipped | 0/1, 1 open | n/a |',
    '| fine | a\\|b | 1 | 1/1 | 1/1 | n/a |',
    '| excused | a\\|b | 1 | 1/1 | 1/1 | 0/1, 1 known |',
    '| no requirement | The vectors that belong to no requirement. | 1 | 0/1, 1 fail | 1/1 | 1/1 |',
  ]);
});

test('a withheld vector is support from nobody', () => {
  const comparison = comparisonOf({ v: { a: '1', rec: '1' } }, { withheld: new Map([[0, 'why']]) });
  const [coverage] = finish(coverageOf(comparison, [requirement('r', ['group:g'])]));
  expect(coverage!.support.map(describeSupport)).toEqual(['0/1, 1 open', '0/1, 1 open']);
});
