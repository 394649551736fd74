import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Sandbox } from '../../testing/program.ts';

/** Prints its input, unless that is a word that it obeys. */
const ECHO = `text=$(cat; echo .); text=\${text%.}
case $text in
  crash) printf 1; kill -SEGV $$;; hang) printf 1; sleep 60;; refuse) printf 1; exit 1;; odd) printf 1; exit 3;;
esac
printf %s "$text"`;
const SOURCE = { files: 'cases/*.in', output: '{name}.out' };

function suiteWith(files, members = {}) {
  const manifest = {
    id: 's',
    types: { input: 'text', output: 'json' },
    vectors: [SOURCE],
    implementations: [{ name: 'echo', program: ['sh', 'echo.sh'] }],
    ...members,
  };
  const cases = Object.entries(files).map(([name, text]) => [`cases/${name}`, text]);
  return new Sandbox({
    'suite.json': JSON.stringify(manifest),
    'echo.sh': ECHO,
    ...Object.fromEntries(cases),
  });
}

const update = (sandbox, ...args) => sandbox.lockstep('update', '--impl', 'echo', ...args);

test('shows and writes raw outputs, and leaves files that are equal by type', async () => {
  const sandbox = suiteWith({
    'changed.in': '{\n\t"a": 1.0\n}\n',
    'changed.out': '{\n\t"a": 2\n}\n',
    'equal.in': '[1.0]',
    'equal.out': '[ 1 ]\n',
    'missing.in': '3',
    'broken.in': '4',
    'broken.out': '<<<<<<<',
  });
  const checked = await update(sandbox, '--check');
  expect([checked.status, sandbox.read('cases/broken.out')]).toEqual([1, '<<<<<<<']);
  expect(existsSync(join(sandbox.path, 'cases/missing.out'))).toBe(false);

  const { status, stdout } = await update(sandbox);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /change cases\/changed.out\n[^]*-.*"a": 2\n.*\+.*"a": 1.0[^]*create cases\/missing.out[^]*Wrote 3 files/,
  );
  expect(
    ['changed', 'equal', 'missing', 'broken'].map((it) => sandbox.read(`cases/${it}.out`)),
  ).toEqual(['{\n\t"a": 1.0\n}\n', '[ 1 ]\n', '3', '4']);
  expect((await update(sandbox, '--check')).status).toBe(0);
  expect((await sandbox.lockstep('run', '.')).status).toBe(0);
});

test('never writes from a crash, a timeout, a refusal or a malformed output', async () => {
  const words = ['crash', 'hang', 'refuse', 'odd', 'not-json'];
  const files = words.flatMap((word) => [
    [`${word}.in`, word],
    [`${word}.out`, '0'],
  ]);
  const sandbox = suiteWith({ ...Object.fromEntries(files), 'good.in': '1', 'new.in': 'crash' });
  const { status, stdout } = await update(sandbox, '--timeout', '3');
  expect([status, stdout.match(/^left alone/gm).length]).toEqual([1, 6]);
  expect(words.map((word) => sandbox.read(`cases/${word}.out`))).toEqual(words.map(() => '0'));
  expect(readdirSync(join(sandbox.path, 'cases'))).not.toContain('new.out');
  expect(sandbox.read('cases/good.out')).toBe('1');
});

test('obeys --filter, and names a missing file as the golden folder names the others', async () => {
  const files = { 'a.md': 'a', 'a.expected.html': 'old', 'b.md': 'b', 'c.md': 'c' };
  const sandbox = suiteWith(files, { types: undefined, vectors: ['cases'] });
  expect((await update(sandbox, '--filter', 'b')).status).toBe(0);
  expect(readdirSync(join(sandbox.path, 'cases')).sort()).toEqual(
    [...Object.keys(files), 'b.expected.html'].sort(),
  );
  expect(['a', 'b'].map((it) => sandbox.read(`cases/${it}.expected.html`))).toEqual(['old', 'b']);
  expect((await update(sandbox, '--filter', 'z')).status).toBe(2);
});

test('compares as the suite does, and writes what a function returned', async () => {
  const sandbox = suiteWith(
    { 'a.in': ' A ', 'a.out': 'a', 'b.in': ' New ', 'b.out': 'old' },
    {
      types: { input: 'text', output: 'text' },
      ignore: { output: ['case'] },
      tools: 'tools.mjs',
      implementations: [{ name: 'echo', function: './echo.mjs' }],
    },
  );
  sandbox.write({
    'tools.mjs': 'export const normalize = (text) => text.trim();',
    'echo.mjs': 'export default (text) => text;',
  });
  expect((await update(sandbox)).status).toBe(0);
  expect(['a', 'b'].map((it) => sandbox.read(`cases/${it}.out`))).toEqual(['a', ' New ']);
});

test('says that it does not rewrite tables', async () => {
  const table = '[{"in":"1","out":2}]';
  const sandbox = suiteWith(
    { 't.json': table },
    { vectors: [{ files: 'cases/t.json', input: 'in', output: 'out' }] },
  );
  const { status, stderr } = await update(sandbox);
  expect([status, stderr, sandbox.read('cases/t.json')]).toEqual([
    2,
    expect.stringContaining('never a table'),
    table,
  ]);
});

test('writes no file that cases disagree about, and none that is an input', async () => {
  const shared = suiteWith(
    { 'a.in': '1', 'b.in': '2', all: '0' },
    { vectors: [{ ...SOURCE, output: 'all' }] },
  );
  expect([(await update(shared)).status, shared.read('cases/all')]).toEqual([1, '0']);
  const linked = suiteWith({ 'a.in': '1', 'b.in': '2' });
  symlinkSync('a.in', join(linked.path, 'cases/b.out'));
  expect([(await update(linked)).status, linked.read('cases/a.in')]).toEqual([2, '1']);
  expect(existsSync(join(linked.path, 'cases/a.out'))).toBe(false);
});
