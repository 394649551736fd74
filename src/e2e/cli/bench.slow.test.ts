import { join } from 'shlex';
import { expect, test } from 'vitest';
import { evalFlag, lengthCorpus, lengthSuite } from '../../testing/length-suite.ts';
import { Sandbox } from '../../testing/program.ts';

/** Reports COST seconds for each vector and repeat, and answers only GROUP if that is given. */
const TIMED = `const [cost, group, file, repeats] = process.argv.slice(2);
const lines = require('fs').readFileSync(file, 'utf8').trim().split('\\n').map((line) => line.split('\\t'));
const mine = lines.filter((line) => group === 'all' || line[2] === group);
for (const line of mine) console.log(['R', line[1], 'OK', line[4].length >> 1, 'note'].join('\\t'));
if (repeats) console.error(['B', 'x', mine.length, repeats, (cost * mine.length * repeats).toFixed(6)].join('\\t'));`;

const timed = (name, cost, group = 'all') =>
  `${name}=${join([process.execPath, 'timed.cjs', cost, group])}`;
const sandbox = () => new Sandbox({ ...lengthCorpus(6), ...lengthSuite(6), 'timed.cjs': TIMED });

test("it takes Lux's flags, reads B lines and sums the programs of one name", async () => {
  const { status, stdout } = await sandbox().lockstep(
    ...'bench -vectors vectors.tsv -repeats 10 -runs 2'.split(' '),
    ...[timed('go', '0.004'), timed('rust', '0.001', 'g0'), timed('rust', '0.003', 'g1')].flatMap(
      (command) => ['-eval', command],
    ),
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/rust \(sum\) +6 +10 +2 +120 ms +120 ms +120 ms +0\.0% +2,000\n/);
  expect(stdout).toMatch(/g1 +go +3 +10 +2 +120 ms .* 4,000\n/);
  expect(stdout).not.toContain('READ WITH CARE');
});

test('it times modules beside commands, as JSON', async () => {
  const { stdout } = await sandbox().lockstep(
    'bench',
    'suite',
    '--eval',
    timed('c', '1'),
    '--repeats',
    '4',
    '--runs',
    '2',
    '--format',
    'json',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    format: 1,
    id: 'length',
    implementations: [
      { name: 'js', overall: { vectors: 6, seconds: [expect.any(Number), expect.any(Number)] } },
      { name: 'c', overall: { fastest: 24 } },
    ],
  });
});

test.for([
  { how: 'passes vectors over', fault: '', status: 0 },
  {
    how: 'crashes on a vector',
    fault: 'if (mine.length < lines.length) process.exit(3);',
    status: 1,
  },
])('a command that $how is timed on the rest', async ({ fault, status }) => {
  const box = sandbox();
  box.write({ 'timed.cjs': `${TIMED}\n${fault}` });
  const flags = ['--eval', timed('c', '1', 'g0'), '--repeats', '1', '--runs', '1'];
  const outcome = await box.lockstep('bench', 'suite', ...flags);
  expect([outcome.status, outcome.stdout]).toEqual([
    status,
    expect.stringContaining('c answers fewer vectors'),
  ]);
});

test.for([
  { cause: 'the answers differ on 1 vector (v2)', flags: evalFlag('c', 'wrong', '2') },
  { cause: 'c reported no time', flags: evalFlag('c') },
  { cause: 'c answered no vector: cannot start', flags: ['--eval', 'c=./missing'] },
  { cause: '--min-live demands 2', flags: ['--min-live', '2'] },
])('it refuses: $cause', async ({ cause, flags }) => {
  const { status, stdout, stderr } = await sandbox().lockstep('bench', 'suite', ...flags);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`nothing was timed: ${cause}`)]);
  expect(stdout).not.toContain('µs/vector');
});
