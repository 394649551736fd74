import { readdirSync } from 'node:fs';
import { join, split } from 'shlex';
import { describe, expect, test } from 'vitest';
import {
  evalFlag,
  evaluator,
  LENGTH_FILES,
  lengthCorpus,
  lengthModule,
  lengthSuite,
} from '../../testing/length-suite.ts';
import { isInstalled, notPassing, PROGRAM, Sandbox } from '../../testing/program.ts';

test('the JSON report has the shape of the contract', async () => {
  const { status, report } = await new Sandbox(lengthSuite(1)).run('suite');
  const fields = { verdict: 'OK', length: '0' };
  expect(status).toBe(0);
  expect(report).toMatchObject({
    format: 1,
    environment: {
      lockstep: expect.stringMatching(/^\d/),
      runtime: expect.stringMatching(/^Node/),
    },
    suites: [
      {
        id: 'length',
        corpusSha256: expect.stringMatching(/^[0-9a-f]{64}$/),
        fields: ['verdict', 'length'],
        implementations: [
          { name: 'js', kind: 'live' },
          { name: 'spec', kind: 'recorded' },
        ],
        counts: { pass: 1, fail: 0, error: 0, unchecked: 0, known: 0, open: 0 },
      },
    ],
  });
  expect(report.suites[0].rows).toEqual([
    {
      id: 'v0',
      group: 'g0',
      status: 'pass',
      answers: { js: { fields, note: '' }, spec: { fields, note: 'note' } },
    },
  ]);
});

test('the text report has its sections in order, and its replay command works', async () => {
  const corpus = lengthCorpus(6);
  const expected = corpus['expected.tsv']
    .replace('v1\tOK\t1', 'v1\tOK\tSKIPPED')
    .replace('R\tv2\tOK\t2\tnote\n', '#A\tv3\tlength\t0002\n');
  const sandbox = new Sandbox({ ...corpus, 'expected.tsv': expected });
  const { stdout } = await sandbox.lockstep(
    'run',
    ...LENGTH_FILES,
    ...evalFlag('it', 'wrong', '3'),
  );
  expect(stdout.match(/^[A-Z]{2}[A-Z ]+/gm)).toEqual([
    'NOT ANSWERED',
    'NOT COMPARED',
    'DECLINED FIELDS',
    'DISAGREEMENTS',
    'BY PAIR OF IMPLEMENTATIONS',
    'PASSES BY GROUP',
    'SCORES',
    'RESULT',
  ]);
  expect(stdout).toMatch(/length +it \(odd one out\) +4 +off by one/);
  expect(stdout).toContain('first difference at offset 1 ');
  expect(stdout).not.toContain('\x1b');

  const replayed = await sandbox.run(...split(/replay: (.*)/.exec(stdout)[1]).slice(2));
  expect(replayed.suite.rows.map(({ id, status }) => [id, status])).toEqual([['v3', 'fail']]);
});

test('many disagreements that are alike are grouped', async () => {
  const { stdout } = await new Sandbox(lengthCorpus(300)).lockstep(
    'run',
    ...LENGTH_FILES,
    ...evalFlag('it', 'wrong', 'all'),
  );
  expect(stdout).toContain('corpus ≠ it on length (300 vectors)');
  expect(stdout.split('\n').length).toBeLessThan(60);
});

test.skipIf(process.platform !== 'linux' || !isInstalled('script'))(
  'a terminal gets colour and progress, unless NO_COLOR is set',
  async () => {
    const sandbox = new Sandbox(lengthSuite(2));
    const inTerminal = async (noColor) => {
      const command = join([
        'env',
        'TERM=xterm',
        `NO_COLOR=${noColor}`,
        process.execPath,
        PROGRAM,
        'run',
        'suite',
      ]);
      return (await sandbox.exec('script', '-qec', command, '/dev/null')).stdout;
    };
    const lively = await inTerminal('');
    expect(lively).toContain('\x1b[32mRESULT: PASS');
    expect(lively).toContain('length: 0 of 2');
    expect(await inTerminal('1')).not.toContain('\x1b');
  },
);

describe('single-dash flags', () => {
  const single = (name) => ['-eval', `${name}=${join(evaluator())}`];
  const files = ['-vectors', 'vectors.tsv', '-expected=expected.tsv', '-fields', 'verdict,length'];

  test('-eval demands two live answers, and --eval does not', async () => {
    const sandbox = new Sandbox(lengthCorpus(2));
    expect((await sandbox.run(...files, ...single('one'))).suite.counts.unchecked).toBe(2);
    expect((await sandbox.run('--min-live', '1', ...files, ...single('one'))).status).toBe(0);
    expect((await sandbox.run(...files, ...single('one'), ...single('two'))).status).toBe(0);
    expect((await sandbox.run(...files, ...evalFlag('one'))).status).toBe(0);
  });

  test('-vectors passes free-form columns on untouched, and --vectors refuses them', async () => {
    const line = 'V\tv1\tg\tnot hex\tAB\t\tmore ';
    const echo = `require('fs').copyFileSync(process.argv[1], 'seen'); console.log('R\\tv1\\tOK\\t1')`;
    const flags = [
      '-expected',
      'expected.tsv',
      '--eval',
      `echo=${join([process.execPath, '-e', echo])}`,
    ];
    const sandbox = new Sandbox({ ...lengthCorpus(2), 'vectors.tsv': `${line}\r\n` });
    const { stdout } = await sandbox.lockstep(
      '-vectors',
      'vectors.tsv',
      ...flags,
      '-subject',
      'My title',
      '-v',
    );
    expect(stdout).toMatch(/^My title\n[^]*\npass +v1\n[^]*RESULT: PASS/);
    expect(sandbox.read('seen')).toBe(`${line}\n`);
    expect((await sandbox.lockstep('run', '--vectors', 'vectors.tsv', ...flags)).status).toBe(2);
  });
});

test('without field names, the values before an empty note are numbered', async () => {
  const files = { ...lengthCorpus(1), 'a.tsv': 'R\tv0\tOK\t1\t\n', 'b.tsv': 'R\tv0\tOK\t2\t\n' };
  const flags = ['--vectors', 'vectors.tsv', '--expected', 'a=a.tsv', '--expected', 'b=b.tsv'];
  const { suite } = await new Sandbox(files).run(...flags);
  expect([suite.fields, notPassing(suite)]).toEqual([['1', '2'], { v0: 'fail' }]);
});

test('--vectors replaces the recordings and exceptions of a suite', async () => {
  const files = { 'x.tsv': 'X\tspec\tv0\tlength\t9\twhy\n', 'mine.tsv': 'V\tmine\tg\top\t00\n' };
  const { suite } = await new Sandbox(lengthSuite(2, { exceptions: 'x.tsv' }, files)).run(
    'suite',
    '--vectors',
    'suite/mine.tsv',
  );
  expect(suite.implementations.map(({ name }) => name)).toEqual(['js']);
  expect(notPassing(suite)).toEqual({ mine: 'unchecked' });
});

test('a module may be TypeScript and may use Node', async () => {
  const module = `import { format } from 'node:util';\nconst unused: number = 1;\n${lengthModule("length = format('%d', length);")}`;
  const implementations = [
    { name: 'ts', module: 'it.ts' },
    { name: 'spec', recording: 'expected.tsv' },
  ];
  const { suite } = await new Sandbox(lengthSuite(3, { implementations }, { 'it.ts': module })).run(
    'suite',
  );
  expect(suite.counts.pass).toBe(3);
});

test('--artifacts keeps a hostile id inside its folder', async () => {
  const sandbox = new Sandbox(lengthSuite(0, {}, { 'vectors.tsv': 'V\t../../up\tg\top\t0000\n' }));
  await sandbox.run('suite', '--artifacts', 'out');
  expect(readdirSync(`${sandbox.path}/out/length`)).toEqual(['%2e%2e%2f%2e%2e%2fup']);
  expect(sandbox.read('out/length/%2e%2e%2f%2e%2e%2fup/js.length.bin')).toBe('\0\0');
});

describe('--write-exceptions', () => {
  test('writes pins that pass once they have reasons, and fail once they no longer hold', async () => {
    const sandbox = new Sandbox(lengthCorpus(5));
    const faulty = [...LENGTH_FILES, ...evalFlag('a', 'exit', '1'), ...evalFlag('b', 'wrong', '3')];
    await sandbox.run(...faulty, '--write-exceptions', 'x.tsv');
    const unexplained = await sandbox.lockstep('run', ...faulty, '--exceptions', 'x.tsv');
    expect([unexplained.status, unexplained.stderr]).toEqual([
      2,
      expect.stringContaining('x.tsv:2: no reason'),
    ]);

    sandbox.write({ 'x.tsv': sandbox.read('x.tsv').replace(/\t$/gm, '\tknown bug') });
    const pinned = await sandbox.run(...faulty, '--exceptions', 'x.tsv');
    expect([pinned.status, notPassing(pinned.suite)]).toEqual([0, { v1: 'known', v3: 'known' }]);
    const mended = await sandbox.run(
      ...LENGTH_FILES,
      ...evalFlag('a'),
      ...evalFlag('b'),
      '--exceptions',
      'x.tsv',
    );
    expect(notPassing(mended.suite)).toEqual({ v1: 'fail', v3: 'fail' });
  });

  test('needs --impl where there is no majority', async () => {
    const sandbox = new Sandbox(lengthCorpus(2));
    const columns = [
      ...evalFlag('other'),
      ...evalFlag('it', 'wrong', '1'),
      '--fields=verdict,length',
    ];
    const flags = ['--vectors', 'vectors.tsv', ...columns, '--write-exceptions', 'x.tsv'];
    expect(await sandbox.run(...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--impl'),
    });
    await sandbox.run(...flags, '--impl', 'it');
    expect(sandbox.read('x.tsv')).toContain('X\tit\tv1\tlength\t2\t\n');
  });
});

test.each([
  [['run', 'suite', '--vectros', 'x'], 'Did you mean --vectors?'],
  [['rnu'], 'Did you mean run?'],
  [['run', 'absent'], '"absent" is neither a suite folder nor a built-in suite'],
  [['run', 'suite', '--filter', 'z*'], '"z*" matches no vector'],
  [['run', 'suite', '--shard', '3/2'], 'I from 1 to N'],
  [['run', 'suite', '--eval', 'python3'], 'NAME=COMMAND'],
  [['run', 'suite', '--eval', 'js=./a'], 'two columns are named "js"'],
  [['run', 'suite', '--live', 'jss'], 'did you mean "js"?'],
  [['run', 'suite', '--opaque'], 'modules cannot take part'],
  [['run', 'suite', '--expected', 'absent.tsv'], 'absent.tsv: cannot read it: no such file'],
  [['run', 'suite', '--vectors', 'suite/expected.tsv'], 'suite/expected.tsv:2: expected a vector'],
  [['run', 'suite', '--out', 'suite'], 'it is a folder'],
  [['merge', 'suite/suite.json'], 'not a report'],
])('%j is bad usage', async (args, message) => {
  const { status, stderr } = await new Sandbox(lengthSuite(2)).lockstep(...args);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(2);
});

test("every command's help has an example", async () => {
  const sandbox = new Sandbox();
  const { stdout } = await sandbox.lockstep('--help');
  const commands = [...stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  expect(commands).toContain('merge');
  for (const name of commands) {
    expect((await sandbox.lockstep(name, '--help')).stdout).toMatch(
      new RegExp(`Examples?:\n  lockstep ${name} `),
    );
  }
});
