import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../host/node/package-root.ts';
import { isInstalled, Sandbox } from '../../testing/program.ts';
import { findingsOf, KEPT, keptSuiteReport, keptText } from './kept.ts';

const { readReport, changesBetween } = await import(
  pathToFileURL(packagePath('dist', 'core.js')).href
);
const MIXED = keptSuiteReport('mixed');
const CHANGES = [
  ['regression', 'encode-fo', 'pass', 'fail'],
  ['regression', 'decode-foob', 'pass', 'error'],
  ['changed', 'refuse-no-padding', 'pass', 'known'],
  ['added', 'i_spare-bits', undefined, 'open'],
  ['added', 'n_lower-case', undefined, 'pass'],
  ['added', 'y_hi', undefined, 'pass'],
  ['added', 'line', undefined, 'pass'],
];

const open = (name) => readReport({ path: name, bytes: KEPT[`reports/${name}.json`] });
const briefly = (changes) =>
  changes.map(({ kind, id, before, after }) => [kind, id, before, after]);

test('the kept files have the bytes that they had', () => {
  const hash = createHash('sha256');
  for (const path of Object.keys(KEPT).toSorted()) hash.update(path).update(KEPT[path]);
  expect(hash.digest('hex')).toBe(
    'ceb2f631e3169c34c49cbfabda8bc51f2e7547a92dea61c575deef2add61824b',
  );
});

describe('a suite folder of 0.1.0', () => {
  test('gives the rows that it gave, and is left as it is', async () => {
    const sandbox = new Sandbox(KEPT);
    const { status, suite } = await sandbox.run('suite');
    expect(status).toBe(1);
    expect(findingsOf(suite)).toEqual(findingsOf(MIXED));
    expect(suite).toMatchObject({ id: 'base32', title: MIXED.title, exceptions: MIXED.exceptions });
    for (const path of Object.keys(KEPT)) expect(sandbox.read(path), path).toBe(keptText(path));
  });

  test('has a recording that opens without the suite', async () => {
    const sandbox = new Sandbox(KEPT);
    // Without the answers to the golden files, which are not in this vectors file.
    sandbox.write({
      'python.tsv': keptText('suite/python.tsv').replace(/^R\t([yni]_|line).*\n/gm, ''),
    });
    const { status, suite } = await sandbox.run(
      ...'--vectors suite/vectors.tsv --expected suite/expected.tsv --expected python=python.tsv'.split(
        ' ',
      ),
    );
    expect([status, suite.counts.pass]).toEqual([0, 18]);
    expect(suite.implementations.at(-1)).toMatchObject({ name: 'python', version: '3.11.7' });
  });

  test.skipIf(!isInstalled('python3'))('has a recording that has not drifted', async () => {
    const sandbox = new Sandbox(KEPT);
    expect(await sandbox.lockstep('record', 'suite', '--check')).toMatchObject({ status: 0 });
    sandbox.write({
      'suite/python.tsv': keptText('suite/python.tsv').replace('\t666f\t', '\t00\t'),
    });
    expect(await sandbox.lockstep('record', 'suite', '--check')).toMatchObject({ status: 1 });
  });
});

describe('reports of 0.1.0', () => {
  test.each(['plain', 'mixed', 'shard-1', 'shard-2', 'page'])(
    'readReport gives all of %s',
    (name) => {
      const { environment, suites } = JSON.parse(keptText(`reports/${name}.json`));
      expect(open(name)).toMatchObject({ environment, suites });
    },
  );

  test('changesBetween and compare list what changed', async () => {
    expect(briefly(changesBetween(open('plain'), open('mixed')))).toEqual(CHANGES);
    const args = ['compare', 'reports/plain.json', 'reports/mixed.json', '--format', 'json'];
    const { status, stdout } = await new Sandbox(KEPT).lockstep(...args);
    expect([status, briefly(JSON.parse(stdout).changes)]).toEqual([1, CHANGES]);
  });

  test("one is a baseline for today's run", async () => {
    const sandbox = new Sandbox(KEPT);
    const { stdout, report } = await sandbox.run('suite');
    expect(changesBetween(open('mixed'), report)).toEqual([]);
    sandbox.write({ 'today.json': stdout });
    const compared = await sandbox.lockstep('compare', 'reports/mixed.json', 'today.json');
    expect(compared).toMatchObject({ status: 0 });
  });

  test('shards merge into the whole run', async () => {
    const args = ['merge', 'reports/shard-2.json', 'reports/shard-1.json'];
    const { status, stdout } = await new Sandbox(KEPT).lockstep(...args);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).suites).toMatchObject([MIXED]);
  });
});
