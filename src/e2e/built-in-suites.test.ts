import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { failsRun } from '../core/compare/status.ts';
import { rowMatcher } from '../core/select.ts';
import { sightingsOf } from '../core/suite/sightings.ts';
import { suiteCorpus, suiteRequirements, suiteSightings } from '../core/suite/suite.ts';
import { listFiles } from '../pack/files.ts';
import { builtInSuiteIds, openSuite } from '../pack/folder.ts';
import { packagePath } from '../pack/package-root.ts';
import { Sandbox } from '../testing/program.ts';

const isSource = (path) => !/^(target|\.venv|node_modules)$/.test(basename(path));

describe.each(builtInSuiteIds())('%s', (id) => {
  const suite = openSuite(id);

  test('is red in Node only where a defect of Node has been seen', async () => {
    const { rows, exceptions = [] } = (await new Sandbox().run(id)).suite;
    const seen = suiteSightings(suite).filter(({ engine }) => engine === 'node');
    const unexplained = rows.filter(
      (row) => failsRun(row.status) && sightingsOf(seen, row.id).length === 0,
    );
    expect(unexplained).toEqual([]);
    expect(exceptions.filter(({ unmatched }) => unmatched)).toEqual([]);
  });

  test('has its generated files up to date', async () => {
    expect(await new Sandbox().lockstep('vectors', id, '--check')).toMatchObject({ status: 0 });
  });

  test('has requirements that point at real vectors and tests', () => {
    const corpus = suiteCorpus(suite);
    const requirements = suiteRequirements(suite);
    const terms = requirements
      .flatMap(({ vectors }) => vectors)
      .filter((term) => !term.startsWith('!'));
    expect(terms.filter((term) => !corpus.ids.some(rowMatcher([term], corpus)))).toEqual([]);
    for (const path of requirements.flatMap(({ tests }) => tests)) {
      expect(readFileSync(packagePath(path), 'utf8')).toContain('expect(');
    }
  });

  test('gives the same rows as a copy under another id, which also builds', async () => {
    const sandbox = new Sandbox();
    const copy = (from, to) =>
      cpSync(packagePath(from), join(sandbox.path, to), { recursive: true, filter: isSource });
    mkdirSync(join(sandbox.path, 'src'));
    for (const path of ['node_modules', 'src/core'])
      symlinkSync(packagePath(path), join(sandbox.path, path));
    copy(`vectors/${id}`, 'vectors/twin');
    copy(`src/suites/${id}`, 'src/suites/twin');
    const manifest = JSON.parse(
      sandbox.read('vectors/twin/suite.json').replaceAll(`suites/${id}/`, 'suites/twin/'),
    );
    sandbox.write({ 'vectors/twin/suite.json': JSON.stringify({ ...manifest, id: 'twin' }) });

    const { report } = await sandbox.run(id, 'vectors/twin', '--shard', '1/5');
    const statuses = report.suites.map(({ rows }) => rows.map((row) => [row.id, row.status]));
    expect(statuses[1]).toEqual(statuses[0]);
    expect((await sandbox.lockstep('build', 'vectors/twin', '--out', 'twin.html')).status).toBe(0);
    expect(sandbox.read('twin.html')).toContain('"suites":[{"id":"twin"');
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
