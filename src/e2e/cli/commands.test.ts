import { describe, expect, test } from 'vitest';
import {
  evalFlag,
  evaluator,
  LENGTH_FILES,
  lengthCorpus,
  lengthModule,
  lengthSuite,
} from '../../testing/length-suite.ts';
import { notPassing, Sandbox } from '../../testing/program.ts';

describe('eval', () => {
  test('prints answers that work as a recording, and a B line when it repeats', async () => {
    const sandbox = new Sandbox(lengthSuite(3));
    const { stdout, stderr } = await sandbox.lockstep('eval', 'suite', 'suite/vectors.tsv', '4');
    expect(stderr).toMatch(/^B\tjs\t3\t4\t\d+\.\d{6}\n$/);
    expect(stdout).toContain('#A\tv2\tlength\t0000\nR\tv2\tOK\t2\t-\n');
    sandbox.write({ 'answers.tsv': stdout });
    expect((await sandbox.run('suite', '--expected', 'again=answers.tsv')).suite.counts.pass).toBe(
      3,
    );
  });

  test('gives no row for a vector that throws, and fails', async () => {
    const sandbox = new Sandbox(
      lengthSuite(3, {}, { 'js.mjs': lengthModule('if (length === 1) throw 7;') }),
    );
    const { status, stdout, stderr } = await sandbox.lockstep('eval', 'suite', 'suite/vectors.tsv');
    expect(stdout.match(/^R\t\w+/gm)).toEqual(['R\tv0', 'R\tv2']);
    expect([status, stderr]).toEqual([1, 'lockstep: js did not answer v1: threw 7\n']);
  });
});

test('diff exits as cmp does, and names the structure with a suite', async () => {
  const tools = `export const label = (bytes) => [{ start: 0, end: bytes.length, name: 'all' }, { start: 2, end: 4, name: 'crc' }];`;
  const suite = lengthSuite(1, { tools: 'tools.mjs' }, { 'tools.mjs': tools });
  const sandbox = new Sandbox({ ...suite, a: 'abc', b: 'abXd', short: 'ab' });
  const differing = await sandbox.lockstep('diff', 'a', 'b', '--suite', 'suite');
  expect(differing.stdout).toContain(
    'a  3 bytes  SHA-256 ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
  );
  expect(differing.stdout).toMatch(/offset 2 \(0x2\)\n {2}in a: crc\n[^]*61 62\[58\]64/);
  expect(differing.status).toBe(1);
  expect((await sandbox.lockstep('diff', 'a', 'short')).stdout).toContain(
    'offset 2 (0x2), where short ends',
  );
  expect((await sandbox.lockstep('diff', 'a', 'a')).status).toBe(0);
  expect((await sandbox.lockstep('diff', 'a', 'absent')).status).toBe(2);
});

describe('vectors', () => {
  const damage = { implementation: 'js', field: 'length', values: ['4', '9'], ops: ['length'] };

  test('derives damage by the rule, never from a derived or a short vector', async () => {
    const sandbox = new Sandbox(lengthSuite(11, { damage }));
    expect((await sandbox.lockstep('vectors', 'suite', '--check')).status).toBe(1);
    await sandbox.lockstep('vectors', 'suite');
    expect((await sandbox.lockstep('vectors', 'suite', '--check')).status).toBe(0);
    const { suite } = await sandbox.run('suite', '--filter', '*_*');
    expect(suite.rows.map(({ id, answers }) => `${id} ${answers.js.fields.length}`)).toEqual([
      'v9_TRUNC_QUARTER 2',
      'v9_TRUNC_HALF 4',
      'v9_TRUNC_MINUS1 8',
      'v9_TRAIL_1 10',
      'v9_TRAIL_4 13',
    ]);
  });

  test('builds vectors from sources, and notices when a source changes', async () => {
    const tools = `export const buildVectors = ({ list, read }) => ({
      'vectors.tsv': { vectors: list('cases').map((id) => ({ id, group: 'g', op: 'length', payload: read(id) })) } });`;
    const sandbox = new Sandbox(
      lengthSuite(0, { tools: 'tools.mjs' }, { 'tools.mjs': tools, 'cases/a': 'hi' }),
    );
    await sandbox.lockstep('vectors', 'suite');
    expect(sandbox.read('suite/vectors.tsv')).toBe('V\tcases/a\tg\tlength\t6869\n');
    sandbox.write({ 'suite/cases/a': 'ho' });
    expect((await sandbox.lockstep('vectors', 'suite', '--check')).status).toBe(1);
    expect(sandbox.read('suite/vectors.tsv')).toContain('6869');
  });
});

describe('record', () => {
  const suiteWith = (command, extra = {}) =>
    lengthSuite(4, {
      implementations: [
        { name: 'js', module: 'js.mjs' },
        { name: 'it', command, recording: 'it.tsv', covers: ['!v0'], ...extra },
      ],
    });

  test('writes a recording, keeps its comments, and finds drift', async () => {
    const sandbox = new Sandbox({ ...suiteWith(evaluator()), 'suite/it.tsv': '# Provenance.\n' });
    await sandbox.lockstep('record', 'suite');
    expect(sandbox.read('suite/it.tsv')).toMatch(
      /^# Provenance\.\n#F\tverdict\tlength\n#I\tit\t.*\n#H\tv1\t.*\nR\tv1\t/,
    );
    expect((await sandbox.lockstep('record', 'suite', '--check')).status).toBe(0);

    sandbox.write(suiteWith(evaluator('wrong', '2')));
    const drifted = await sandbox.lockstep('record', 'suite', '--check');
    expect([drifted.status, drifted.stdout]).toEqual([
      1,
      expect.stringContaining('v2: recorded OK 2, now OK 3'),
    ]);
    expect(notPassing((await sandbox.run('suite')).suite)).toEqual({ v0: 'unchecked' });
    expect(notPassing((await sandbox.run('suite', '--live', 'it')).suite)).toEqual({
      v0: 'unchecked',
      v2: 'fail',
    });
  });

  test.each([
    ['crashes', evaluator('exit', '2'), {}],
    ['cannot be set up', evaluator(), { setup: [process.execPath, '-e', 'process.exit(1)'] }],
  ])('leaves the recording alone when the command %s', async (_, command, extra) => {
    const sandbox = new Sandbox({ ...suiteWith(command, extra), 'suite/it.tsv': '# Good.\n' });
    expect((await sandbox.lockstep('record', 'suite')).status).toBe(1);
    expect(sandbox.read('suite/it.tsv')).toBe('# Good.\n');
  });

  test('runs a command that is on request only when it is named, and lets it say ANY', async () => {
    const sandbox = new Sandbox(suiteWith(evaluator('any', '1'), { onRequest: 'its licence' }));
    expect((await sandbox.lockstep('record', 'suite')).stdout).toBe(
      'length: it: left alone: its licence\n',
    );
    await sandbox.lockstep('record', 'suite', '--impl', 'it');
    expect(notPassing((await sandbox.run('suite')).suite).v1).toBe('open');
  });
});

test('merged shards equal the whole run, and a wrong set of shards is refused', async () => {
  const sandbox = new Sandbox({ ...lengthCorpus(7), 'other.tsv': lengthCorpus(6)['vectors.tsv'] });
  const columns = ['--expected', 'expected.tsv', ...evalFlag('it', 'wrong', '3')];
  const shard = (vectors, part, out) =>
    sandbox.lockstep(
      'run',
      '--vectors',
      vectors,
      ...columns,
      '--shard',
      part,
      '--format',
      'json',
      '--out',
      out,
    );
  await Promise.all([
    shard('vectors.tsv', '1/2', 'a'),
    shard('vectors.tsv', '2/2', 'b'),
    shard('other.tsv', '2/2', 'c'),
  ]);

  const merged = await sandbox.lockstep('merge', 'b', 'a');
  expect(JSON.parse(merged.stdout)).toEqual(
    (await sandbox.run('--vectors', 'vectors.tsv', ...columns)).report,
  );
  expect(merged.status).toBe(1);
  for (const [files, message] of [
    ['a', 'shard 2/2 is missing'],
    ['a b a', 'shard 1/2 is repeated'],
    ['a c', 'another corpus'],
  ]) {
    expect(await sandbox.lockstep('merge', ...files.split(' '))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  }
});

test('compare lists regressions, fixes and changed answers', async () => {
  const sandbox = new Sandbox(lengthCorpus(5));
  const save = async (name, ...fault) =>
    sandbox.write({
      [name]: (await sandbox.run(...LENGTH_FILES, ...evalFlag('it', ...fault))).stdout,
    });
  await save('old', 'wrong', '1,2');
  await save('new', 'exit', '2,3');
  const { status, stdout } = await sandbox.lockstep('compare', 'old', 'new');
  expect(stdout).toMatch(
    /^1 regression:\n.*v3: pass -> error\n.*\n1 fix:\n.*v1: fail -> pass\n +it length: 2 -> 1\n1 changed answer:\n.*v2: fail -> error/,
  );
  expect(status).toBe(1);
  expect(await sandbox.lockstep('compare', 'old', 'old')).toMatchObject({
    status: 0,
    stdout: 'No changes.\n',
  });
});
