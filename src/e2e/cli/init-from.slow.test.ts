import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from 'node:child_process';
import { expect, test } from 'vitest';
import { isInstalled, outcomeOf, PROGRAM, Sandbox } from '../../testing/program.ts';

const TABLE = 'name,input,expected\nfirst,a,A\nsecond,b,B\n';
const UNCLEAR = { 't.csv': 'lower,upper\na,A\n' };

test('describes a table, shows its first cases, and the suite runs from its own folder', async () => {
  const sandbox = new Sandbox({
    'data/t.csv': TABLE,
    'upper.sh': 'tr a-z A-Z',
    'upper.mjs': 'export const upper = (text) => text.toUpperCase();',
  });
  const flags = ['--program', 'tr=sh upper.sh', '--function', 'js=./upper.mjs#upper'];
  const { stdout } = await sandbox.lockstep('init', '--from', 'data', 'my/suite', ...flags);
  expect(stdout).toMatch(
    /Read 2 cases[^]*first\n +input +a\n +output +A\n[^]*lockstep run my\/suite\n$/,
  );
  expect(readdirSync(join(sandbox.path, 'data'))).toEqual(['t.csv']);
  const { status, suite } = await sandbox.run('my/suite');
  expect([status, suite.counts.pass, suite.implementations.length]).toEqual([0, 2, 3]);
});

test('a suite without implementations does not pass, and takes one by flag', async () => {
  const sandbox = new Sandbox({ 't.csv': TABLE });
  expect((await sandbox.lockstep('init', '--from', 't.csv')).stdout).toContain('run . --program');
  const { status, stderr } = await sandbox.lockstep('run', '.');
  expect([status, stderr]).toEqual([2, expect.stringContaining('--program')]);
  expect((await sandbox.lockstep('run', '.', '--program', 'tr=tr a-z A-Z')).status).toBe(0);
});

test.each([
  [['--from', 't.csv', 's'], '--output upper'],
  [['--from', 't.csv', 's', '--output', 'upper', '--refuse', '@.('], 'not JSONPath'],
  [['--from', '.', 's'], 'into the corpus'],
  [['--from', 'absent', 's'], 'no such file'],
  [['s', '--input', 'a'], '--input goes with --from'],
])('writes nothing for %j', async (args, message) => {
  const sandbox = new Sandbox(UNCLEAR);
  const { status, stderr } = await sandbox.lockstep('init', ...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(existsSync(join(sandbox.path, 's'))).toBe(false);
});

test('replaces no suite.json', async () => {
  const sandbox = new Sandbox({ 't.csv': TABLE, 'suite.json': 'mine' });
  expect((await sandbox.lockstep('init', '--from', 't.csv')).status).toBe(2);
  expect(sandbox.read('suite.json')).toBe('mine');
});

test.skipIf(process.platform !== 'linux' || !isInstalled('script'))(
  'asks at a terminal',
  async () => {
    const sandbox = new Sandbox(UNCLEAR);
    const command = `'${process.execPath}' '${PROGRAM}' init --from t.csv`;
    const child = spawn('script', ['-qec', command, '/dev/null'], { cwd: sandbox.path });
    child.stdin.write('2\n');
    expect((await outcomeOf(child)).stdout).toContain('2. --output upper');
    expect(JSON.parse(sandbox.read('suite.json')).vectors[0]).toMatchObject({
      input: 'lower',
      output: 'upper',
    });
  },
);
