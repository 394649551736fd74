import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import {
  evalFlag,
  LENGTH_FILES,
  lengthCorpus,
  lengthModule,
  lengthSuite,
} from '../../testing/length-suite.ts';
import { notPassing, outcomeOf, Sandbox } from '../../testing/program.ts';

const errorOf = (suite, id, column = 'it') =>
  suite.rows.find((row) => row.id === id).answers[column].error;

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // A container's first process may never collect the dead.
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe('a command that misbehaves at one vector costs that row', () => {
  test.each([
    ['exit', /exited with status 3\nstderr:\nlast words/],
    ['exit-0', /exited with status 0 and gave no row for it\nstderr:\nlast words/],
    ['omit', /gave no row/],
    ['signal', /killed by signal SIGSEGV/],
    ['flood-lines', /flooded stdout with lines such as "spam"/],
    ['flood-comments', /flooded stdout with lines such as "# spam"/],
    ['flood-one-line', /flooded stdout with one line/],
    ['flood-stderr', /flooded stderr\nstderr:[^]*spam/],
    ['garbage', /malformed line .*Segmentation fault/],
    ['chatter', /malformed line .*debug: here/],
    ['empty', /the field "length" is empty/],
    ['any', /ANY, which only a recording may say/],
    ['unknown', /unknown id "ghost"/],
    ['twice', /this id twice/],
  ])('%s', async (fault, message) => {
    const { status, suite, stderr } = await new Sandbox(lengthCorpus(12)).run(
      ...LENGTH_FILES,
      ...evalFlag('it', fault, '5'),
    );
    expect(notPassing(suite)).toEqual({ v5: 'error' });
    // The tail of stderr stays out of the report.
    const hasTail = message.source.includes('stderr:');
    expect(hasTail ? stderr : errorOf(suite, 'v5')).toMatch(message);
    expect(status).toBe(1);
  });

  test.each(['exit', 'exit-0', 'signal'])('%s, with buffered output', async (fault) => {
    const flag = evalFlag('it', fault, '0,17,18,39', 'buffered');
    const { suite } = await new Sandbox(lengthCorpus(40)).run(...LENGTH_FILES, ...flag);
    expect(notPassing(suite)).toEqual({ v0: 'error', v17: 'error', v18: 'error', v39: 'error' });
  });

  test('a hang, with buffered output, and nothing that it started survives', async () => {
    const sandbox = new Sandbox(lengthCorpus(12));
    const flag = evalFlag('it', 'hang-with-child', '7', 'buffered');
    const { suite } = await sandbox.run(...LENGTH_FILES, ...flag, '--timeout', '2');
    expect(notPassing(suite)).toEqual({ v7: 'error' });
    expect(errorOf(suite, 'v7')).toMatch(/timed out: no answer for 2 s/);
    expect(sandbox.read('pids').trim().split('\n').map(Number).filter(isRunning)).toEqual([]);
  });
});

test('a command that cannot start gives error rows', async () => {
  const { status, suite } = await new Sandbox(lengthCorpus(3)).run(
    ...LENGTH_FILES,
    '--eval',
    'it=./absent',
  );
  expect([status, suite.counts.error]).toEqual([1, 3]);
  expect(errorOf(suite, 'v1')).toBe('cannot start: ./absent: no such file or directory');
});

test('a command that fails on everything is given up after a few starts', async () => {
  const sandbox = new Sandbox(lengthCorpus(500));
  const { suite } = await sandbox.run(...LENGTH_FILES, ...evalFlag('it', 'exit', 'all'));
  expect(suite.counts.error).toBe(500);
  expect(errorOf(suite, 'v100')).toMatch(/given up .* status 3/);
  expect(sandbox.read('starts').length).toBeLessThan(8);
});

test('a command that fails on the first few vectors is not given up', async () => {
  const flag = evalFlag('it', 'exit', '0,1,2,3,4');
  const { suite } = await new Sandbox(lengthCorpus(30)).run(...LENGTH_FILES, ...flag);
  expect(Object.keys(notPassing(suite))).toEqual(['v0', 'v1', 'v2', 'v3', 'v4']);
});

test.each([
  ['tire', '4', 'v4', /status 3 here, though not after a restart/],
  ['fail-at-end', '-', 'v9', /status 3 after its last answer/],
])(
  'a failure that no one vector causes still fails the run: %s',
  async (fault, at, id, message) => {
    const { suite } = await new Sandbox(lengthCorpus(10)).run(
      ...LENGTH_FILES,
      ...evalFlag('it', fault, at),
    );
    expect(notPassing(suite)).toEqual({ [id]: 'error' });
    expect(errorOf(suite, id)).toMatch(message);
  },
);

describe('several programs under one name', () => {
  const halves = (even, odd) => [...evalFlag('it', ...even, 'g0'), ...evalFlag('it', ...odd, 'g1')];

  test('each is blamed only for its own vectors', async () => {
    const flags = halves(['exit', '4'], ['signal', '7']);
    const { suite } = await new Sandbox(lengthCorpus(12)).run(...LENGTH_FILES, ...flags);
    expect(notPassing(suite)).toEqual({ v4: 'error', v7: 'error' });
    expect(errorOf(suite, 'v7')).toMatch(/SIGSEGV/);
  });

  test('a vector that two answer is an error', async () => {
    const flags = [...evalFlag('it'), ...evalFlag('it', 'none', '-', 'g1')];
    const { suite } = await new Sandbox(lengthCorpus(3)).run(...LENGTH_FILES, ...flags);
    expect(notPassing(suite)).toEqual({ v1: 'error' });
  });
});

test('an interrupted run fails, ends its children and leaves the old report', async () => {
  const sandbox = new Sandbox({ ...lengthCorpus(3), 'report.txt': 'good' });
  const child = sandbox.start(
    'run',
    ...LENGTH_FILES,
    ...evalFlag('it', 'hang-with-child', '1'),
    '--out',
    'report.txt',
  );
  await vi.waitFor(() => expect(sandbox.read('pids')).toMatch(/\n.*\n/), 30_000);
  child.kill('SIGINT');
  expect((await outcomeOf(child)).status).toBe(130);
  expect(sandbox.read('report.txt')).toBe('good');
  expect(readdirSync(sandbox.path).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  const pids = sandbox.read('pids').trim().split('\n').map(Number);
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 10_000);
});

describe('a module that misbehaves at one vector costs that row', () => {
  test.each([
    ['throw new RangeError("oops")', /threw RangeError: oops/],
    ['for (;;);', /timed out/],
    ['await new Promise(() => {})', /timed out/],
    ['process.exit(0)', /crashed: its worker exited/],
    ['return { fields: { verdict: "OK" } }', /the field "length" is missing/],
    ['return { fields: { verdict: "OK", length: 5 } }', /is not a string/],
    ['return { fields: { verdict: "OK", length: "x".repeat(2 ** 24 + 1) } }', /limit of 16 MiB/],
  ])('%s', async (fault, message) => {
    const files = {
      'js.mjs': lengthModule(`console.log('noise'); if (length === 5) { ${fault} }`),
    };
    const { suite } = await new Sandbox(lengthSuite(12, {}, files)).run('suite', '--timeout', '2');
    expect(notPassing(suite)).toEqual({ v5: 'error' });
    expect(errorOf(suite, 'v5', 'js')).toMatch(message);
  });
});

test('a module that throws while loading costs only its own column', async () => {
  const implementations = [
    { name: 'js', module: 'js.mjs' },
    { name: 'it', module: 'bad.mjs' },
  ];
  const files = { 'bad.mjs': 'await 0; throw new Error("no luck");' };
  const { suite } = await new Sandbox(lengthSuite(2, { implementations }, files)).run('suite');
  expect(suite.rows[1].answers).toMatchObject({
    js: { fields: { length: '1' } },
    it: { error: 'cannot start: no luck' },
  });
});
