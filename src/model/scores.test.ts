import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { comparisonOf } from '../testing/comparison.ts';
import { ranked, scoresOf, totalOf } from './scores.ts';

const outcomes = (answers, setup) => {
  const comparison = comparisonOf({ v: answers }, setup);
  return [comparison.status(0), ...comparison.columns.map((it) => comparison.outcome(0, it))].join(
    ' ',
  );
};

test.each([
  ['fail pass fail fail', { spec: '1', a: '2', b: '2' }],
  ['error error open open', { spec: '!', a: '1', b: '1' }],
  ['fail open open', { a: '1', b: '2' }],
  ['fail pass pass fail', { a: '1', b: '1', c: '2' }],
  ['error pass pass error', { spec: '1', a: '1', b: '!' }],
  ['unchecked pass pass skipped', { spec: '1', a: '1', b: 'SKIPPED' }],
  // Three against one overall, and a tie in the environment that counts.
  ['fail pass pass open open', { 'a@x': '1', 'b@x': '1', 'a@y': '1', 'b@y': '2' }],
  ['pass pass pass pass pass', { 'a@x': '1', 'b@x': '1', 'a@y': '2', 'b@y': '2' }],
  ['unchecked open open', { 'a@x': '1', 'a@y': '1' }],
  ['open pass open pass', { spec: '1', 'a@x': 'withheld', 'a@y': '1' }],
  ['pass pass pass fail error', { spec: '1', a: '1', 'a@aside': '2', 'b@aside': '!' }],
])('%s: %j', (expected, answers) => expect(outcomes(answers)).toBe(expected));

test("an implementation's exception holds in each environment", () => {
  const pins = [{ implementation: 'a', id: 'v', field: 'f', value: '2', reason: 'why' }];
  expect(outcomes({ spec: '1', 'a@x': '2', 'a@y': '2' }, { pins })).toBe('known pass known known');
  expect(outcomes({ spec: '1', 'a@x': '2', 'a@y': '1' }, { pins })).toBe('fail pass known fail');
});

test('passes decide the rank, so that covering less never helps', () => {
  const rows = {
    u: { spec: '1', few: '1', most: '1', also: '1' },
    v: { spec: '1', most: '1', also: '1' },
    w: { spec: '1', most: '2', also: 'SKIPPED' },
  };
  const table = ranked(scoresOf(comparisonOf(rows))).map(({ rank, column, score }) => [
    rank,
    column.name,
    score.pass,
    totalOf(score),
  ]);
  expect(table).toEqual([
    [1, 'most', 2, 3],
    [1, 'also', 2, 3],
    [3, 'few', 1, 1],
    [undefined, 'spec', 3, 3],
  ]);
});

describe('a gate', () => {
  test.each([
    [false, { spec: '1', a: '1', b: '2', c: '!' }],
    [false, { spec: '1', a: '1', b: 'SKIPPED' }],
    [true, { spec: '1', a: '2', b: '1' }],
    [true, { spec: '1', a: 'SKIPPED', b: '1' }],
    [true, { spec: '!', a: '1', b: '1' }],
    [true, { a: '1', b: '2' }],
    [true, { a: '1', b: '!' }],
    [true, { spec: 'ANY', a: '1', b: '!' }],
    [true, { spec: '1', 'a@x': '1', 'a@y': '2' }],
  ])('on a fails: %s, for %j', (fails, answers) => {
    expect(comparisonOf({ v: answers }, { gate: ['a'] }).failed()).toBe(fails);
  });
});

test('the quick way to an outcome agrees with the full judgement', () => {
  const value = fc.constantFrom('1', '1', '1', '1', '1', '2', 'SKIPPED', '!');
  const names = ['spec', 'a', 'a@x', 'b@x', 'a@y', 'a@aside'];
  const answers = fc.dictionary(fc.constantFrom(...names), value, { minKeys: 1 });
  fc.assert(
    fc.property(answers, (row) => {
      const { status, outcomes: all } = comparisonOf({ v: row }).verdict(0);
      expect(outcomes(row)).toBe([status, ...all].join(' '));
    }),
    { seed: 3, numRuns: 2000 },
  );
});
