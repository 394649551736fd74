import fc from 'fast-check';
import { expect, test } from 'vitest';
import { comparisonOf } from '../testing/comparison.ts';
import { proposePins } from '../report/propose-pins.ts';

const pin = (implementation, value, id = 'v') => {
  const field = value === 'NOT-ANSWERED' ? '*' : 'f';
  return { implementation, id, field, value, reason: 'why' };
};

test.each([
  ['pass', { a: '1', rec: '1' }],
  ['unchecked', { a: '1', b: 'SKIPPED', rec: '1' }],
  ['pass', { a: 'MANY', b: 'MANY' }],
  ['fail', { a: '1', b: '2' }],
  ['fail', { a: 'ab', b: 'AB' }],
  ['fail', { a: '1', b: '2', c: '!' }],
  ['error', { a: '1', b: '1', c: '!' }],
  ['error', { a: '!', b: '!' }],
  ['error', { a: '!', rec: 'ANY' }],
  ['unchecked', { a: '1' }],
  ['unchecked', { a: 'SKIPPED', b: 'SKIPPED' }],
  ['unchecked', { native: 'SKIPPED', rec: '1' }],
  ['open', { native: 'SKIPPED', b: '1', rec: '1' }],
  ['open', { a: '1', b: '2', rec: 'ANY' }],
  ['open', { rec: 'ANY' }],
])('%s: %j', (status, answers) => {
  expect(comparisonOf({ v: answers }).status(0)).toBe(status);
});

test.each([
  ['known', { a: '1', b: '2' }, [pin('b', '2')]],
  ['known', { a: '1', b: '2' }, [pin('b', '2', '*')]],
  ['known', { a: '1', b: 'SKIPPED' }, [pin('b', 'SKIPPED')]],
  ['known', { a: '1', b: '!' }, [pin('b', 'NOT-ANSWERED')]],
  ['unchecked', { a: '1', b: '2' }, [pin('a', '1'), pin('b', '2')]],
  ['fail', { a: '1', b: '3' }, [pin('b', '2')]],
  ['fail', { a: '1', b: '1' }, [pin('b', '2')]],
  ['fail', { a: '2', b: '2' }, [pin('b', '2')]],
  ['fail', { a: '1', b: '!' }, [pin('b', '2')]],
  ['fail', { a: '1', b: '1' }, [pin('b', 'NOT-ANSWERED')]],
  ['fail', { a: '1', b: '2', c: '3' }, [pin('b', '2')]],
])('%s: %j with %j', (status, answers, pins) => {
  expect(comparisonOf({ v: answers }, { pins }).status(0)).toBe(status);
});

test.each([
  'PANIC',
  'panic: at 3',
  'Timeout',
  'SEGFAULT',
  'sigabrt',
  'SIGKILL',
  'skipped',
  'Crash',
])('two columns that answer %s do not agree', (word) =>
  expect(comparisonOf({ v: { a: word, b: word } }).status(0)).toBe('error'),
);

test.each(['SIGNATURE', 'SIG_INVALID', 'TIMEOUT_TOO_LARGE', 'SIGHASH'])(
  '%s is no crash',
  (word) => {
    expect(comparisonOf({ v: { a: word, b: word } }).status(0)).toBe('pass');
  },
);

test('a recording is no live answer', () => {
  expect(comparisonOf({ v: { a: '1', rec: '1' } }, { minLive: 2 }).status(0)).toBe('unchecked');
});

test('a withheld vector is open, whatever its columns say', () => {
  expect(
    comparisonOf({ v: { a: '1', b: '2' } }, { withheld: new Map([[0, 'crash']]) }).status(0),
  ).toBe('open');
});

test('an exception must match a vector of the whole corpus, though not of the selection', () => {
  const rows = { v: { a: '1', b: '1' }, w: { a: '1', b: '2' } };
  const corpus = comparisonOf(rows).corpus.select((id) => id === 'v');
  expect(comparisonOf(rows, { corpus, pins: [pin('b', '2', 'w')] }).failed()).toBe(false);
  expect(comparisonOf(rows, { corpus, pins: [pin('b', '2', 'x*')] }).failed()).toBe(true);
});

test('an exception for an unknown column is bad input', () => {
  expect(() => comparisonOf({ v: { rust: '1' } }, { pins: [pin('rsut', '1')] })).toThrow(
    'did you mean "rust"?',
  );
});

const value = fc.constantFrom('1', '1', '1', '2', '3', 'SKIPPED', '!', 'PANIC');
const answers = fc.record({
  native: value,
  b: value,
  c: value,
  rec: fc.oneof(value, fc.constant('ANY')),
});
const table = fc.dictionary(fc.stringMatching(/^v[a-z]{1,3}$/), answers, { minKeys: 1 });
const statuses = (comparison) =>
  Object.fromEntries(comparison.corpus.ids.map((id, row) => [id, comparison.status(row)]));

test('the order of rows and columns changes no status', () => {
  const reversed = (record) => Object.fromEntries(Object.entries(record).reverse());
  fc.assert(
    fc.property(table, value, (rows, pinned) => {
      const pins = [pin('b', pinned === '!' ? 'NOT-ANSWERED' : pinned, 'va*')];
      const turned = reversed(
        Object.fromEntries(Object.entries(rows).map(([id, row]) => [id, reversed(row)])),
      );
      expect(statuses(comparisonOf(turned, { pins }))).toEqual(
        statuses(comparisonOf(rows, { pins })),
      );
    }),
    { seed: 1 },
  );
});

test('the quick way to a pass agrees with the full judgement', () => {
  fc.assert(
    fc.property(answers, fc.nat(4), (row, minLive) => {
      const comparison = comparisonOf({ v: row }, { minLive });
      expect(comparison.status(0)).toBe(comparison.verdict(0).status);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test('proposed exceptions replace a glob that broke by the rows where it holds', () => {
  const rows = {
    v1: { a: '1', b: '2', c: '1' },
    v2: { a: '1', b: '3', c: '1' },
    v3: { a: '1', b: '1', c: '1' },
  };
  const { pins } = proposePins(comparisonOf(rows, { pins: [pin('b', '2', 'v*')] }));
  expect(pins).toEqual([pin('b', '2', 'v1'), { ...pin('b', '3', 'v2'), reason: '' }]);
  expect(comparisonOf(rows, { pins }).failed()).toBe(false);
});

test('what the platform lacks is open where only the expected answer is left', () => {
  const comparison = comparisonOf({
    expected: { native: 'SKIPPED', spec: '1' },
    unexpected: { native: 'SKIPPED', a: '1' },
    unexcused: { native: 'SKIPPED', a: 'SKIPPED', spec: '1' },
  });
  expect([0, 1, 2].map((row) => comparison.status(row))).toEqual([
    'open',
    'unchecked',
    'unchecked',
  ]);
});
