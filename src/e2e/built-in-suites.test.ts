import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { failsRun } from '../model/status.ts';
import { rowMatcher } from '../model/select.ts';
import { sightingsOf } from '../model/sightings.ts';
import { suiteCorpus, suiteSpec } from '../testing/corpus.ts';
import { listFiles } from '../host/node/files.ts';
import { builtInSuiteIds, openSuite } from '../pack/folder.ts';
import { packagePath } from '../host/node/package-root.ts';
import { Sandbox } from '../testing/program.ts';
import { requirementsTestedIn } from '../testing/test-titles.ts';

describe.each(builtInSuiteIds())('%s', (id) => {
  const suite = openSuite(id);

  test('is red in Node only where a defect of Node has been seen', async () => {
    const { rows, counts, exceptions = [] } = (await new Sandbox().run(id)).suite;
    const seen = suiteSpec(suite)
      .sightings()
      .filter(({ engine }) => engine === 'node');
    const unexplained = rows.filter(
      (row) => failsRun(row.status) && sightingsOf(seen, row.id).length === 0,
    );
    expect(unexplained).toEqual([]);
    expect(rows.map((row) => row.id)).toEqual(suiteCorpus(suite).ids);
    expect(counts.pass).toBeGreaterThan(rows.length / 2);
    expect(exceptions.filter(({ unmatched }) => unmatched)).toEqual([]);
  });

  test('has its generated files up to date', async () => {
    expect(await new Sandbox().lockstep('vectors', id, '--check')).toMatchObject({ status: 0 });
  });

  test('has requirements that point at real vectors and tests', () => {
    const corpus = suiteCorpus(suite);
    const requirements = suiteSpec(suite).requirements();
    const terms = requirements
      .flatMap(({ vectors }) => vectors)
      .filter((term) => !term.startsWith('!'));
    expect(terms.filter((term) => !corpus.ids.some(rowMatcher([term], corpus)))).toEqual([]);
    for (const requirement of requirements) {
      for (const path of requirement.tests) {
        expect(path).toMatch(/^src\/.*\.test\.ts$/);
        const source = readFileSync(packagePath(path), 'utf8');
        expect.soft(requirementsTestedIn(source), path).toContain(requirement.id);
      }
    }
  });

  test('is imported by nothing outside its own folders', () => {
    const outside = listFiles(packagePath('src')).filter(
      (path) => !path.startsWith(`suites/${id}/`),
    );
    const naming = new RegExp(`(suites|vectors)/${id}\\b`);
    expect(
      outside.filter((path) => naming.test(readFileSync(packagePath('src', path), 'utf8'))),
    ).toEqual([]);
  });
});
