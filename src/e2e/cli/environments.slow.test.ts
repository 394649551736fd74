import { spawn } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { readEnvironments } from '../../formats/environments-file.ts';
import { whyUnavailable } from '../../host/browser/installed.ts';
import { Comparison } from '../../model/comparison.ts';
import { openSuites } from '../../pack/folder.ts';
import { LocalRun } from '../../pack/local-run.ts';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { evalFlag, lengthCorpus, lengthModule, lengthSuite } from '../../testing/length-suite.ts';
import { notPassing, outcomeOf, PROGRAM, Sandbox } from '../../testing/program.ts';

const SPEC = { name: 'spec', recording: 'expected.tsv', expected: true };
const implementations = [{ name: 'js', module: 'js.mjs' }, SPEC];
/** Wrong everywhere on v1, in browsers on v2 and in Node on v3. */
const js = lengthModule('if (length === 1 || length === (globalThis.process ? 3 : 2)) length++;');
const suiteOf = (manifest = {}, files = {}) =>
  lengthSuite(5, { implementations, ...manifest }, { 'js.mjs': js, ...files });
const BOTH = ['--browser', 'chromium', '--browser', 'node'];

const scores = (suite) =>
  Object.fromEntries(
    suite.implementations.map(({ name, score: it }) => [name, [it.pass, it.fail, it.open].join()]),
  );

describe.skipIf(whyUnavailable('chromium'))('Chromium and Node', () => {
  test('give one table, which merge gives from two runs', async () => {
    const sandbox = new Sandbox(
      suiteOf({ sightings: 's.tsv' }, { 's.tsv': 'S\tchromium\tv4\tcrash\tIt dies.\n' }),
    );
    const { suite } = await sandbox.run('suite', ...BOTH, ...evalFlag('c'));
    const table = { 'js@chromium': '2,2,1', 'js@node': '3,2,0', spec: '5,0,0', c: '5,0,0' };
    expect(scores(suite)).toEqual(table);
    expect(suite.rows[4].withheldFrom).toEqual({ 'js@chromium': 'It dies.' });
    expect(suite.implementations[0]).toMatchObject({
      implementation: 'js',
      environment: expect.stringMatching(/^Chromium \d/),
      date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    });

    for (const name of ['chromium', 'node']) {
      const { stdout } = await sandbox.run('suite', '--browser', name, ...evalFlag('c'));
      sandbox.write({ [name]: stdout });
    }
    const [merged] = JSON.parse(
      (await sandbox.lockstep('merge', 'chromium', 'node')).stdout,
    ).suites;
    expect([scores(merged), merged.rows]).toEqual([table, suite.rows]);
  });

  test('each run a function, and one that needs Node runs once', async () => {
    const sandbox = new Sandbox({
      'cases.json': '[{ "in": "a", "out": "A" }]',
      'upper.mjs': 'export default (text) => (globalThis.process ? text.toUpperCase() : text);',
      'native.mjs': `import { EOL } from 'node:os'; export default (it) => EOL && it.toUpperCase();`,
      'suite.json': JSON.stringify({
        id: 'upper',
        types: { input: 'text', output: 'text' },
        vectors: [{ files: 'cases.json', input: 'in', output: 'out' }],
        implementations: ['upper', 'native'].map((name) => ({ name, function: `./${name}.mjs` })),
      }),
    });
    expect(scores((await sandbox.run('.', ...BOTH)).suite)).toEqual({
      'upper@chromium': '0,1,0',
      'upper@node': '1,0,0',
      native: '1,0,0',
      golden: '1,0,0',
    });
  });
});

test('a missing browser is an error in its own columns, and is never recorded', async () => {
  const sandbox = new Sandbox(suiteOf({ environments: 'e.jsonl' }, { 'e.jsonl': 'kept' }));
  const withoutBrowsers = (...args) => {
    const all = [PROGRAM, ...args, 'suite', '--browser', 'firefox', '--browser', 'node'];
    return outcomeOf(spawn(process.execPath, all, { cwd: sandbox.path, env: { PATH: '' } }));
  };
  const { status, stdout } = await withoutBrowsers('run', '--format', 'json');
  const [suite] = JSON.parse(stdout).suites;
  expect([status, scores(suite)]).toEqual([
    1,
    { 'js@firefox': '0,0,0', 'js@node': '3,2,0', spec: '5,0,0' },
  ]);
  expect(suite.rows[0].answers['js@firefox'].error).toContain('cannot drive firefox');
  expect((await withoutBrowsers('record')).status).toBe(2);
  expect(sandbox.read('suite/e.jsonl')).toBe('kept');
});

describeInBrowsers('recorded runs', (page) => {
  test('stand beside the live columns, and decide nothing', async () => {
    const sandbox = new Sandbox(suiteOf());
    sandbox.write({ 'node.json': (await sandbox.run('suite')).stdout });
    const build = () =>
      sandbox.lockstep('build', 'suite', '--with', 'node.json', '--out', 'p.html');
    expect((await build()).status).toBe(0);
    await page.openHtml(sandbox.read('p.html'), '#/');
    const [suite] = (await page.report()).suites;
    expect(notPassing(suite)).toEqual({ v1: 'fail', v2: 'fail' });
    expect(scores(suite)).toMatchObject({ js: '3,2,0', 'js@node': '3,2,0' });
    await page.shows(/Also in the recorded Node \d[^]*v1[^]*Only in this browser[^]*v2/);
    await page.go('#/length/v2');
    await page.shows(/Only in this browser[^]*Passes: Node [\d.]+\. Recorded on \d{4}/);
    await page.go('#/length/v3');
    await page.shows('Fails in the recorded Node');

    sandbox.write(lengthSuite(6));
    expect(await build()).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('node.json: its suite "length" has another corpus'),
    });
  });
});

async function recordedIn(folder) {
  const own = new Comparison((await new LocalRun(folder).plan()).setup());
  return readEnvironments(folder.files.read(folder.manifest.environments), own);
}

test('recorded environments never answer for a vector that has changed', async () => {
  const sandbox = new Sandbox(suiteOf({ environments: 'e.jsonl' }));
  expect((await sandbox.lockstep('record', 'suite', '--browser', 'node')).status).toBe(0);
  const corpus = lengthCorpus(6);
  sandbox.write({
    'suite/vectors.tsv': corpus['vectors.tsv'].replace('\tab\n', '\tcd\n'),
    'suite/expected.tsv': corpus['expected.tsv'].replace('OK\t2', 'OK\t9'),
  });
  const { columns, unrecorded } = await recordedIn(openSuites([`${sandbox.path}/suite`])[0]);
  expect(unrecorded).toEqual(['v1', 'v2', 'v5']);
  expect([0, 1, 2, 3].map((row) => columns[0].packedValues(row))).toEqual([
    'OK\t0',
    undefined,
    undefined,
    'OK\t4',
  ]);
  expect(await sandbox.lockstep('build', 'suite', '--out', 'p.html')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('e.jsonl lacks 3 new or changed vectors'),
  });
});

test.for(openSuites([]).filter(({ manifest }) => manifest.environments))(
  'the recorded environments of $name are up to date',
  async (folder) => {
    expect((await recordedIn(folder)).unrecorded, 'run `npm run engines:record`').toEqual([]);
  },
);
