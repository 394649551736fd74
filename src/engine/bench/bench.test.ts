import { expect, test } from 'vitest';
import { Corpus } from '../../model/corpus.ts';
import { comparisonOf } from '../../testing/comparison.ts';
import { Agreement } from './agreement.ts';
import { bench } from './bench.ts';
import { figuresOf } from './statistics.ts';

const AGREED = { a: 'x', b: 'x' };
const ROWS = { p1: AGREED, p2: AGREED, x1: AGREED };
const corpus = Corpus.of(
  Object.keys(ROWS).map((id) => ({ id, group: id[0], op: 'op', payload: new Uint8Array() })),
);

/** No clock is read: each contender says what its walk took. */
function contender(name, { cost = 1, seconds, value = () => 'x', group, log = [], ...rest } = {}) {
  const evaluate = async (walked, column, { repeats }) => {
    log.push(`${name} ${walked.size}×${repeats}`);
    const mine = walked.ids.filter((id) => !group || id[0] === group);
    for (const id of mine) column.setValues(walked.rowOf(id), [value(repeats)], '');
    return { seconds: seconds ? seconds(repeats) : cost * mine.length * repeats, ...rest };
  };
  return { name, command: group, evaluator: { evaluate, close() {} } };
}

function time(contenders, { rows = ROWS, pins, ...options } = {}) {
  const comparison = comparisonOf(rows, { corpus, pins });
  const agreement = new Agreement(comparison);
  for (const row of corpus.ids.keys()) agreement.examine(row);
  return bench(comparison, agreement, contenders, { repeats: 10, runs: 3, ...options });
}

const flagsOf = async (...args) =>
  (await time(...args)).flags.map(({ kind, implementations }) =>
    [kind, ...implementations].join(' '),
  );

test('figures come from the runs', () => {
  expect(figuresOf([4, 2, 3, 8], 100, 10)).toMatchObject({
    fastest: 2,
    median: 3.5,
    slowest: 8,
    spread: 3,
    microsecondsPerVector: 2000,
  });
});

test('honest implementations are ranked, overall and by group, with no flag', async () => {
  const { implementations, flags } = await time([contender('a', { cost: 2 }), contender('b')]);
  expect(flags).toEqual([]);
  expect(implementations.map(({ name, overall }) => [name, overall.microsecondsPerVector])).toEqual(
    [
      ['b', 1e6],
      ['a', 2e6],
    ],
  );
  expect(implementations[1].groups).toMatchObject([
    { group: 'p', vectors: 2, fastest: 40 },
    { group: 'x', vectors: 1, fastest: 20 },
  ]);
});

test('runs are interleaved, and each goes first in turn', async () => {
  const log = [];
  await time([contender('a', { log }), contender('b', { log })]);
  expect(
    log
      .filter((walk) => walk.endsWith('3×10'))
      .map((walk) => walk[0])
      .join(''),
  ).toBe('abbaab');
});

test('programs that share a name are summed within each run', async () => {
  const inTurn = (times) => (repeats) => (repeats === 10 ? times.shift() : 0.1);
  const parts = [
    contender('a', { group: 'p', seconds: inTurn([1, 5, 3]) }),
    contender('a', { group: 'x', seconds: inTurn([5, 2, 1]) }),
  ];
  const [sum] = (await time(parts)).implementations;
  expect(sum.overall).toMatchObject({ vectors: 3, seconds: [6, 7, 4], fastest: 4 });
  expect(sum.programs.map(({ overall }) => [overall.vectors, overall.fastest])).toEqual([
    [2, 1],
    [1, 1],
  ]);
});

test('without a number of repeats, the slowest sets it', async () => {
  const contenders = [contender('a', { cost: 0.001 }), contender('b', { cost: 0.01 })];
  expect((await time(contenders, { repeats: undefined })).repeats).toBe(9);
});

test.for([
  ['cost-falls a', { seconds: () => 1 }],
  ['cost-falls a', { seconds: () => 1 }, { repeats: 1 }],
  ['answers-change a', { value: (repeats) => (repeats > 1 ? 'y' : 'x') }],
  ['ignores-repeats a', { repeats: 1 }],
  ['too-short a', { cost: 1e-6 }],
  ['within-spread a b', {}, { runs: 1 }],
  [
    'skips-fields a',
    { value: () => 'SKIPPED' },
    { rows: everyRow({ a: 'SKIPPED', b: 'x', rec: 'x' }) },
  ],
  [
    'fewer-vectors a',
    {},
    { rows: { ...everyRow({ ...AGREED, rec: 'x' }), x1: { a: '!', b: 'x', rec: 'x' } } },
  ],
])('%s is flagged', async ([flag, conduct, options]) => {
  expect(await flagsOf([contender('a', conduct), contender('b', { cost: 9 })], options)).toEqual([
    flag,
  ]);
});

test('a cache that outlives the runs is seen in the first walk', async () => {
  let walks = 0;
  const seconds = (repeats) => (walks++ === 0 ? 10 : repeats * 0.01);
  expect(await flagsOf([contender('a', { seconds })])).toEqual(['cost-falls a']);
});

test('a difference smaller than the spread is flagged', async () => {
  let noise = 0;
  const noisy = contender('a', { seconds: (repeats) => repeats * (2.5 + noise++ / 10) });
  expect(await flagsOf([noisy, contender('b')])).toEqual(['within-spread a b']);
});

test('a row where a timed column is pinned is left out', async () => {
  const pins = [{ implementation: 'a', id: 'x1', field: 'f', value: 'y', reason: 'known' }];
  const rows = { ...ROWS, x1: { a: 'y', b: 'x' } };
  const result = await time([contender('a'), contender('b', { cost: 2 })], { rows, pins });
  expect([result.vectors, result.flags[0].message]).toEqual([2, expect.stringContaining('(x1)')]);
});

test('an implementation that reports no time is refused by name', async () => {
  await expect(time([contender('a', { seconds: () => undefined })])).rejects.toThrow(
    'a reported no time',
  );
});

function everyRow(answers) {
  return Object.fromEntries(corpus.ids.map((id) => [id, answers]));
}
