import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { globMatcher } from '../../model/glob.ts';
import { readRequirements } from '../../formats/lines/read-tables.ts';
import type { Vector } from '../../model/vector.ts';
import { readAnswers, readVectors } from '../../testing/corpus.ts';
import { evaluate } from './jit/index.ts';
import { COMPILED, FELL_BACK } from './jit/notes.ts';
import { BACKENDS, FIELDS, suitePath } from './testing/run.ts';

const vectors = readVectors(suitePath('vectors.tsv'));
const golden = readAnswers(suitePath('rz.tsv'), FIELDS);

it.each(Object.entries(BACKENDS))(
  '%s gives the golden answers',
  { timeout: 30_000 },
  (_, backend) => {
    expect(vectors.length).toBeGreaterThanOrEqual(120);
    const answers = vectors.map((vector) => [vector.id, backend.evaluate(vector).fields]);
    expect(answers).toEqual(vectors.map(({ id }) => [id, golden.get(id)?.fields]));
  },
);

describe('the JIT', () => {
  const routes = new Map(
    vectors.map((vector) => [vector.id, evaluate(vector).note!.split('; ')[0]!]),
  );

  it('falls back on exactly the cases of its table, for the reasons given there', () => {
    const lines = readFileSync(suitePath('fallbacks.tsv'), 'utf8').split('\n');
    const actual = [...routes]
      .filter(([, route]) => route.startsWith(FELL_BACK))
      .map(([id, route]) => `J\t${id}\t${route.slice(FELL_BACK.length)}`);
    expect(lines.filter((line) => /^[^#]/.test(line)).sort()).toEqual(actual.sort());
  });

  it('compiles nine in ten of the programs that succeed', () => {
    const succeeding = vectors.filter(({ id }) => golden.get(id)?.fields.exit === '0');
    const compiled = succeeding.filter(({ id }) => routes.get(id) === COMPILED);
    expect(compiled.length / succeeding.length).toBeGreaterThan(0.9);
  });
});

describe('requirements.tsv', () => {
  const path = suitePath('requirements.tsv');
  const requirements = readRequirements({ path, bytes: readFileSync(path) });
  const selects = (term: string, { id, group }: Vector): boolean =>
    term === `group:${group}` || globMatcher(term)(id);

  it('has cases for every Stable bullet', () => {
    const bullets = 'core types control arith call escape unsafe region regionpoly reassign';
    const covered = requirements
      .filter((row) => vectors.some((vector) => row.vectors.some((term) => selects(term, vector))))
      .map(({ id }) => id);
    expect(covered).toEqual(expect.arrayContaining(bullets.split(' ')));
  });

  it('has a requirement for every case', () => {
    const terms = requirements.flatMap((row) => row.vectors);
    const stray = vectors.filter((vector) => !terms.some((term) => selects(term, vector)));
    expect(stray.map(({ id }) => id)).toEqual([]);
  });

  it('has no gaps but those of upstream', () => {
    const gaps = requirements.filter((row) => row.vectors.length + row.tests.length === 0);
    expect(gaps.map(({ id }) => id)).toEqual(['escape-hex', 'escape-unicode', 'interrupt']);
  });
});
