import { expect, test } from 'vitest';
import { notPassing, Sandbox } from '../../testing/program.ts';

const TEXT = ['--type', 'input=text', '--type', 'output=text'];
const GOLDEN = { 'g/a.txt': 'a', 'g/a.expected.txt': 'A', 'g/b.txt': 'b', 'g/b.expected.txt': 'B' };
const flags = (kind, columns) =>
  Object.entries(columns).flatMap(([name, it]) => [`--${kind}`, `${name}=${String(it)}`]);
const PACKAGE = {
  'node_modules/shout/package.json': '{"name": "shout", "version": "1.2.3"}',
  'node_modules/shout/method.txt': 'toUpperCase',
  'node_modules/shout/index.js': `const method = require('fs').readFileSync(__dirname + '/method.txt', 'utf8');
    module.exports = { method, up(text) { return text[this.method](); }, Loud: class {} };
    module.exports.inner = { how: method, up(text) { return text[this.how](); } };`,
  'node_modules/shout/plain.js': 'module.exports = (text) => text.toUpperCase();',
};
const SUITE = {
  ...GOLDEN,
  ...PACKAGE,
  'up.sh': 'tr a-z A-Z < "$1"',
  'suite.json': JSON.stringify({
    id: 'up',
    types: { input: 'text', output: 'text' },
    vectors: ['g'],
    implementations: [
      { name: 'js', function: 'shout#up' },
      {
        name: 'sh',
        program: ['sh', 'made.sh', '{file}'],
        setup: ['cp', 'up.sh', 'made.sh'],
        recording: 'sh.tsv',
      },
    ],
  }),
};

test('a function is loaded as Node loads it, and keeps its this', async () => {
  const sandbox = new Sandbox({
    ...GOLDEN,
    ...PACKAGE,
    'typed.ts': `import shout from 'shout'; export default async (text: string) => shout.up(text);`,
  });
  const columns = { a: 'shout#up', b: 'shout#inner.up', c: 'shout/plain', d: './typed.ts' };
  const { status, suite } = await sandbox.run(
    '--vectors',
    'g',
    ...TEXT,
    ...flags('function', columns),
  );
  expect([status, suite.counts.pass]).toEqual([0, 2]);
  expect(suite.implementations.map(({ version }) => version).slice(0, 4)).toEqual([
    '1.2.3',
    '1.2.3',
    '1.2.3',
    'unknown',
  ]);
});

test('a function that cannot be loaded never passes for one that refuses', async () => {
  const sandbox = new Sandbox({
    ...PACKAGE,
    'g/n_a.txt': 'a',
    'broken.mjs': 'throw new Error("no")',
  });
  const columns = { a: 'absent#up', b: 'shout#down', c: 'shout#Loud', d: './broken.mjs' };
  const { status, stdout } = await sandbox.lockstep(
    'run',
    '--vectors',
    'g',
    ...flags('function', columns),
  );
  expect([status, stdout.match(/^ {2}\w: cannot start/gm)?.length]).toEqual([1, 4]);
});

test('the report does not depend on --jobs, and a published one has no command', async () => {
  const sandbox = new Sandbox(GOLDEN);
  const programs = { tr: 'tr a-z A-Z', no: `sh -c 'echo "bad $0" >&2; exit 4' {file}` };
  const run = (jobs, format) =>
    sandbox.lockstep(
      'run',
      '--vectors',
      'g',
      ...flags('program', programs),
      '--refuses',
      'no=4',
      '--jobs',
      jobs,
      '--format',
      format,
    );
  const [one, many, published] = await Promise.all([
    run('1', 'text'),
    run('8', 'text'),
    run('2', 'markdown'),
  ]);
  expect(one.stdout).toContain('bad input.txt');
  expect(many.stdout).toBe(one.stdout);
  expect(published.stdout).toContain('REFUSED');
  expect(published.stdout).not.toMatch(/a-z A-Z|exit 4/);
});

test('the scripts of programs and functions are never overwritten', async () => {
  const sandbox = new Sandbox({
    ...SUITE,
    'f.mjs': `export { default } from './g.mjs';`,
    'g.mjs': 'export default String;',
  });
  for (const out of ['up.sh', 'f.mjs', 'g.mjs']) {
    const columns = ['--program', 'p=sh up.sh {file}', '--function', 'f=./f.mjs'];
    expect((await sandbox.lockstep('run', '--vectors', 'g', ...columns, '--out', out)).status).toBe(
      2,
    );
  }
});

test('record, eval, bench and fuzz take programs and functions', async () => {
  const sandbox = new Sandbox(SUITE);
  expect(await sandbox.lockstep('record', '.')).toMatchObject({ status: 0 });
  expect(sandbox.read('sh.tsv')).toContain('R\ta\tOK\t"A"');
  const { suite } = await sandbox.run('.');
  expect([suite.counts.pass, notPassing(suite)]).toEqual([2, {}]);
  expect((await sandbox.lockstep('eval', '.', 'g', '--impl', 'js')).stdout).toContain(
    'R\tb\tOK\t"B"',
  );
  const bench = await sandbox.lockstep(
    'bench',
    '.',
    '--live',
    'sh',
    '--runs',
    '2',
    '--repeats',
    '3',
  );
  expect(bench).toMatchObject({ status: 0, stdout: expect.stringMatching(/js +\d[^]*sh +\d/) });
  const fuzz = await sandbox.lockstep(
    'fuzz',
    '.',
    '--program',
    'cat=cat',
    '-n',
    '20',
    '--seed',
    '1',
  );
  expect(fuzz).toMatchObject({ status: 1, stdout: expect.stringContaining('cat') });
});
