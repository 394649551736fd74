import { join } from 'shlex';
import { expect, test } from 'vitest';
import type { Manifest } from '../../formats/manifest.ts';
import { evalFlag, lengthModule, lengthSuite } from '../../testing/length-suite.ts';
import { notPassing, Sandbox, type Files } from '../../testing/program.ts';

const FUZZ = ['fuzz', 'suite', '-n', '2000', '--seed', '1'];
const BUG = 'if (payload.some((byte, at) => byte === 0xff && payload[at + 1] === 0x7f)) length++;';

/** `prelude` gives the second module, `mine`, its fault. */
function twoModules(prelude: string, manifest: Partial<Manifest> = {}, files: Files = {}) {
  const implementations = [
    { name: 'js', module: 'js.mjs' },
    { name: 'mine', module: 'mine.mjs' },
    { name: 'spec', recording: 'expected.tsv' },
  ];
  const all = { 'mine.mjs': lengthModule(prelude), ...files };
  return new Sandbox(lengthSuite(60, { implementations, ...manifest }, all));
}

const payloadsIn = (text: string) => [...text.matchAll(/^V\t.*\t(\S+)$/gm)].map(([, hex]) => hex);

test("a bug in a user's module is found, shrunk, and kept as a vector that fails `run`", async () => {
  const sandbox = twoModules(BUG);
  const { status, stdout } = await sandbox.lockstep(...FUZZ, '--keep', 'found');
  expect(status).toBe(1);
  expect(stdout).toContain('2,000 mutants through js, mine\n');
  expect(stdout).toContain('length: 1 divergence');
  expect(payloadsIn(sandbox.read('found/vectors.tsv'))).toEqual(['ff7f']);
  const { suite } = await sandbox.run('suite', '--vectors', 'found/vectors.tsv');
  expect(Object.values(notPassing(suite))).toEqual(['fail']);
  expect((await sandbox.lockstep(...FUZZ)).stdout).toBe(stdout);
});

test('--keep adds to its file, once, and refuses one that it cannot read', async () => {
  const sandbox = twoModules(BUG);
  sandbox.write({ 'found/vectors.tsv': 'V\tmine\tg\tlength\t01', 'bad/vectors.tsv': 'V,a,b' });
  await sandbox.lockstep(...FUZZ, '--keep', 'found');
  await sandbox.lockstep(...FUZZ, '--keep', 'found');
  expect(payloadsIn(sandbox.read('found/vectors.tsv'))).toEqual(['01', 'ff7f']);
  const refused = await sandbox.lockstep(...FUZZ, '--keep', 'bad');
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('vectors.tsv:1') });
  expect(sandbox.read('bad/vectors.tsv')).toBe('V,a,b');
});

test('a code mismatch is kept, and the run passes', async () => {
  const sandbox = twoModules(BUG, { accepts: { field: 'verdict', values: ['NEVER'] } });
  const { status, stdout } = await sandbox.lockstep(...FUZZ, '--keep', 'found');
  expect(status).toBe(0);
  expect(stdout).toContain('no divergences; 1 code mismatch');
  expect(payloadsIn(sandbox.read('found/vectors.tsv'))).toEqual(['ff7f']);
});

test('one live column compares nothing', async () => {
  const { status, stdout } = await new Sandbox(lengthSuite(9)).lockstep(...FUZZ);
  expect(status).toBe(0);
  expect(stdout).toContain('no crashes; nothing compared');
});

test('a command takes part in batches, also while a finding is shrunk', async () => {
  const sandbox = new Sandbox(lengthSuite(60));
  sandbox.write({
    'command.mjs': `import { appendFileSync, readFileSync } from 'node:fs';
      appendFileSync('starts', '.');
      for (const line of readFileSync(process.argv[2], 'utf8').match(/^V.*/gm)) {
        const [, id, , , hex] = line.split('\\t');
        const length = (hex.length >> 1) + Number(/^(..)*fe/.test(hex));
        console.log(['R', id, 'OK', length, '-'].join('\\t'));
      }`,
  });
  const command = `cmd=${join([process.execPath, 'command.mjs'])}`;
  const { status } = await sandbox.lockstep(...FUZZ, '--eval', command, '--keep', 'found');
  expect(status).toBe(1);
  expect(payloadsIn(sandbox.read('found/vectors.tsv'))).toEqual(['fe']);
  expect(sandbox.read('starts').length).toBeLessThan(40);
});

test('a command that cannot start fails the run, and is no finding', async () => {
  const { status, stdout } = await twoModules('').lockstep(...FUZZ, '--eval', 'gone=./missing');
  expect(status).toBe(1);
  expect(stdout).toContain('gone answers none of the unchanged vectors');
  expect(stdout).not.toContain('DIVERGENCE');
});

test('a pinned vector is mutated only on request', async () => {
  const exceptions = { 'exceptions.tsv': 'X\tmine\tv9\tlength\t10\tIt counts one too many.\n' };
  const sandbox = twoModules('', { exceptions: 'exceptions.tsv' }, exceptions);
  const { status, stderr } = await sandbox.lockstep(...FUZZ, '--filter', 'v9');
  expect([status, stderr]).toEqual([2, expect.stringContaining('known to differ')]);
  expect((await sandbox.lockstep(...FUZZ, '--filter', 'v9', '--include-known')).status).toBe(0);
});

test.each([
  [['-n', '0'], '1 or more'],
  [['--seed', '4294967296'], 'at most 4294967295'],
  [['--live', 'spec'], 'only a recording'],
  [['--filter', 'none'], 'matches no vector'],
  [evalFlag('js'), 'two columns are named "js"'],
])('%j is refused', async (flags, message) => {
  const { status, stderr } = await new Sandbox(lengthSuite(3)).lockstep(...FUZZ, ...flags);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
