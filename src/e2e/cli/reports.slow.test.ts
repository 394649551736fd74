import { describe, expect, test } from 'vitest';
import {
  LENGTH_FILES,
  lengthCorpus,
  lengthModule,
  lengthSuite,
} from '../../testing/length-suite.ts';
import { Sandbox } from '../../testing/program.ts';

const THREE = [...LENGTH_FILES, '--expected', 'b=b.tsv', '--expected', 'c=c.tsv'];

function threeRecordings() {
  const files = lengthCorpus(4);
  return new Sandbox({ ...files, 'b.tsv': files['expected.tsv'], 'c.tsv': files['expected.tsv'] });
}

describe('compare fails, and says so, when', () => {
  const known = (answer) => (suite) => {
    suite.rows[1].status = 'known';
    suite.rows[1].answers.c = answer;
  };
  const compare = async (change) => {
    const sandbox = threeRecordings();
    const { stdout, report, suite } = await sandbox.run(...THREE);
    change(suite);
    sandbox.write({ old: stdout, new: JSON.stringify(report) });
    return sandbox.lockstep('compare', 'old', 'new');
  };
  test.each([
    ['the suite has gone', (suite) => (suite.id = 'other')],
    [
      'the column "c" has gone',
      (suite) =>
        suite.implementations.splice(
          suite.implementations.findIndex(({ name }) => name === 'c'),
          1,
        ),
    ],
    ['the field "length" has gone', (suite) => suite.fields.pop()],
    ['the corpus has lost 1 vector', (suite) => suite.rows.pop()],
    ['c no longer answers 1 vector', (suite) => delete suite.rows[1].answers.c],
    ['c no longer answers 1 vector', known({ error: 'crashed' })],
    ['c no longer answers 1 vector', known({ fields: { verdict: 'OK', length: 'SKIPPED' } })],
  ])('%s', async (words, change) => {
    expect(await compare(change)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(words),
    });
  });

  test('but not for a difference that is newly pinned', async () => {
    expect((await compare(known({ fields: { verdict: 'OK', length: '9' } }))).status).toBe(0);
  });
});

test('merge refuses shards from different versions', async () => {
  const sandbox = threeRecordings();
  const shard = async (index, version) => {
    sandbox.write({ 'c.tsv': `#I\tc\t${version}\n${sandbox.read('b.tsv')}` });
    return (await sandbox.run(...THREE, '--shard', `${index}/2`)).stdout;
  };
  const [one, same, other] = [await shard(1, '1.0'), await shard(2, '1.0'), await shard(2, '1.1')];
  sandbox.write({ one, same, other, later: same.replace(/"lockstep":"/, '$&9') });
  expect((await sandbox.lockstep('merge', 'one', 'same')).status).toBe(0);
  for (const [file, words] of [
    ['other', 'c is version "1.1"'],
    ['later', 'from Lockstep 9'],
  ]) {
    expect(await sandbox.lockstep('merge', 'one', file)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
  }
});

test('JUnit gives the measured time, also of merged shards', async () => {
  const slow = lengthModule('await new Promise((done) => setTimeout(done, 100));');
  const sandbox = new Sandbox(lengthSuite(2, {}, { 'js.mjs': slow }));
  for (const index of '12')
    sandbox.write({ [index]: (await sandbox.run('suite', '--shard', `${index}/2`)).stdout });
  for (const command of [
    ['run', 'suite'],
    ['merge', '1', '2'],
  ]) {
    const { stdout } = await sandbox.lockstep(...command, '--format', 'junit');
    const [all, suite, ...cases] = [...stdout.matchAll(/ time="([\d.]+)"/g)].map(([, time]) =>
      Number(time),
    );
    expect(all).toBeGreaterThan(0.19);
    expect(suite).toBe(all);
    expect(cases[0] + cases[1]).toBeCloseTo(suite);
  }
});

test('what a module prints goes to stderr, however it prints', async () => {
  const module = `import { writeSync } from 'node:fs';
    import { execFileSync } from 'node:child_process';
    ${lengthModule(`console.log('by console'); console.error('::error::by error');
      process.stdout.write('by stream\\n'); writeSync(1, 'by descriptor #'); writeSync(1, '#[error]\\n');
      execFileSync(process.execPath, ['-p', '"by child"'], { stdio: 'inherit' });`)}`;
  const { status, stderr } = await new Sandbox(lengthSuite(1, {}, { 'js.mjs': module })).run(
    'suite',
  );
  expect(status).toBe(0);
  expect(stderr.match(/by \w+/g)).toHaveLength(5);
  expect(stderr).not.toMatch(/^::|##\[/m);
});

test.each(['text', 'json', 'junit', 'markdown'])(
  'no id or note commands a CI runner: %s',
  async (format) => {
    const ids = ['::error::x', '###[error]x', '##vso[task.complete]x', '##teamcity[x]'];
    const answers = (value) => `#F\tf\n${ids.map((id) => `R\t${id}\t${value}\t${id}\n`).join('')}`;
    const sandbox = new Sandbox({
      'vectors.tsv': ids.map((id) => `V\t${id}\tg\top\t-\n`).join(''),
      'expected.tsv': answers(1),
      'b.tsv': answers(2),
    });
    const { status, stdout, stderr } = await sandbox.lockstep(
      'run',
      ...LENGTH_FILES,
      '--expected',
      'b=b.tsv',
      '-v',
      '--format',
      format,
    );
    expect(status).toBe(1);
    expect(stdout + stderr).not.toMatch(/^\s*::|##\w*\[/m);
    if (format === 'json')
      expect(JSON.parse(stdout).suites[0].rows.map(({ id }) => id)).toEqual(ids);
  },
);

test.each(['__proto__', 'constructor'])('%s is a name like any other', async (name) => {
  const manifest = {
    id: name,
    fields: [name],
    implementations: [
      { name, module: 'js.mjs' },
      { name: 'spec', recording: 'expected.tsv' },
    ],
  };
  const module = (value) =>
    `export const evaluate = () => ({ fields: { ['${name}']: '${value}' }, artifacts: { ['${name}']: new Uint8Array(1) } });`;
  const sandbox = new Sandbox(
    lengthSuite(0, manifest, {
      'vectors.tsv': `V\t${name}\t${name}\top\t-\n`,
      'expected.tsv': `R\t${name}\t1\t-\n`,
      'js.mjs': module(1),
    }),
  );
  const older = await sandbox.run('suite');
  sandbox.write({ 'suite/js.mjs': module(2) });
  const newer = await sandbox.run('suite');
  sandbox.write({ old: older.stdout, new: newer.stdout });
  expect([older.status, newer.status]).toEqual([0, 1]);
  expect((await sandbox.lockstep('merge', 'new')).stdout).toBe(newer.stdout);
  expect((await sandbox.lockstep('compare', 'old', 'new')).stdout).toContain(
    `${name} ${name}: 1 -> 2`,
  );
  expect((await sandbox.lockstep('eval', 'suite', 'suite/vectors.tsv')).stdout).toContain(
    `R\t${name}\t2`,
  );
  for (const format of ['text', 'junit', 'markdown', 'html']) {
    expect(await sandbox.lockstep('run', 'suite', '--format', format)).toMatchObject({
      status: 1,
      stderr: '',
    });
  }
});
