import { expect, test } from 'vitest';
import { utf8 } from '../../model/bytes.ts';
import { Corpus } from '../../model/corpus.ts';
import { comparisonOf } from '../../testing/comparison.ts';
import { Seeds, type SeedRules } from './seeds.ts';

const RULES: SeedRules = { columns: ['a'], sightings: [] };
const NUMBERS = Array.from({ length: 600 }, (_, index) => index + 1);

const pin = (implementation: string, id: string) => ({
  implementation,
  id,
  field: 'f',
  value: 'x',
  reason: '-',
});
const usableIds = ({ usable, corpus }: Seeds) => usable.map((row) => corpus.id(row));

const known = comparisonOf(
  {
    plain: { a: '1', b: '1', rec: '1' },
    plain_TRAIL_1: { a: '1' },
    pinned: { a: 'x' },
    pinnedElsewhere: { b: 'x' },
    sighted: { a: '1' },
    open: { rec: 'ANY' },
  },
  { pins: [pin('a', 'pinned'), pin('b', 'pinnedElsewhere')] },
);
const sightings = [{ engine: 'firefox', id: 'sight*', kind: 'wrong', reason: '-' }] as const;

test('derived damage is never mutated, and known splits only on request', () => {
  const seeds = new Seeds(known, { ...RULES, sightings });
  expect(usableIds(seeds)).toEqual(['plain', 'pinnedElsewhere']);
  expect(seeds.leftOut).toEqual({ known: 3, crashing: 0 });
  expect(new Seeds(known, { ...RULES, sightings, includeKnown: true }).usable).toHaveLength(5);
});

test('leaving a vector out changes only its own mutants', () => {
  const [some, all] = [RULES, { ...RULES, includeKnown: true }].map((it) => new Seeds(known, it));
  const shared = NUMBERS.filter((number) => some!.usable.includes(all!.recipe(5, number).row));
  expect(shared.length).toBeGreaterThan(300);
  for (const number of shared) expect(some!.recipe(5, number)).toEqual(all!.recipe(5, number));
  for (const number of NUMBERS) expect(some!.usable).toContain(some!.recipe(5, number).row);
});

test('neighbouring seeds share no mutants', () => {
  const seeds = new Seeds(known, RULES);
  const streams = [0, 1, 2].flatMap((seed) => NUMBERS.map((at) => seeds.recipe(seed, at).seed));
  expect(new Set(streams).size).toBe(streams.length);
});

test('an op with a vector that crashes this engine sits out, whatever the filter', () => {
  const ops = { fatal: 'verify', harmless: 'verify', other: 'sign' };
  const corpus = Corpus.of(
    Object.entries(ops).map(([id, op]) => ({ id, group: 'g', op, payload: utf8(id) })),
  );
  const source = { corpus, columns: [], withheld: new Map([[0, 'it crashes']]) };
  const seeds = (...filter: string[]) =>
    new Seeds(source, { ...RULES, includeKnown: true, filter });
  expect(usableIds(seeds('!fatal'))).toEqual(['other']);
  expect(() => seeds('harmless')).toThrow('may crash this engine');
  expect(() => seeds('none')).toThrow('"none" matches no vector');
});
