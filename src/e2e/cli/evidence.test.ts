import { describe, expect, test } from 'vitest';
import { notPassing, Sandbox, type Files } from '../../testing/program.ts';

/** `answer.mjs VALUE...`: each value is a word, ECHO for the payload, or A/B to give B to n_ ids. */
const ANSWER = `import { readFileSync } from 'node:fs';
const values = process.argv.slice(2, -1);
for (const line of readFileSync(process.argv.at(-1), 'utf8').trimEnd().split('\\n')) {
  const [, id, , , payload] = line.split('\\t');
  const fields = values.map((it) => (it === 'ECHO' ? payload : it.split('/').at(id.startsWith('n_') ? -1 : 0)));
  console.log(['R', id, ...fields, 'toy'].join('\\t'));
}`;
const BASICS = {
  'answer.mjs': ANSWER,
  'v.tsv': 'V\ta\tg\top\t01\nV\tb\tg\top\t02\n',
  'good.tsv': '#F\tout\nR\ta\t01\nR\tb\t02\n',
};
const RUN = ['--vectors', 'v.tsv'];
const GOOD = ['--expected', 'a=good.tsv', '--expected', 'b=good2.tsv'];
const mine = (values: string) => ['--eval', `mine=node answer.mjs ${values}`];
const sandbox = (files: Files = {}) =>
  new Sandbox({ ...BASICS, 'good2.tsv': BASICS['good.tsv'], ...files });

async function expectRefusal(files: Files, args: string[], message: string) {
  const { status, stderr, stdout } = await sandbox(files).lockstep(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
}

describe('silence', () => {
  const half = { 'half.tsv': '#F\tout\nR\ta\t01\nR\tb\tSKIPPED\n' };
  const withHalf = [...RUN, ...GOOD, '--expected', 'mine=half.tsv'];

  test('a skipped field is unchecked, though two others compare it', async () => {
    const { status, suite } = await sandbox(half).run(...withHalf);
    expect([status, notPassing(suite)]).toEqual([1, { b: 'unchecked' }]);
  });

  test.each(['out', '*'])('an exception on the field %s pins the skip', async (field) => {
    const files = { ...half, 'x.tsv': `X\tmine\tb\t${field}\tSKIPPED\tlater\n` };
    const { status, suite } = await sandbox(files).run(...withHalf, '--exceptions', 'x.tsv');
    expect([status, notPassing(suite)]).toEqual([0, { b: 'known' }]);
  });

  test("Lux's flags keep Lux's rule", async () => {
    const { status } = await sandbox(half).run(...withHalf.with(0, '-vectors'));
    expect(status).toBe(0);
  });

  test.each([[[]], [['--allow-skips']], [['--exceptions', 'x.tsv']]])(
    'a column that answered nothing fails the run under %j',
    async (flags) => {
      const files = { 'x.tsv': 'X\tmine\t*\t*\tSKIPPED\tlater\n' };
      const { status, suite } = await sandbox(files).run(
        ...RUN,
        ...GOOD,
        ...mine('SKIPPED'),
        ...flags,
      );
      expect([status, suite.faults]).toEqual([1, ['mine answered nothing']]);
    },
  );

  test('so it does beside a built-in suite', async () => {
    const args = ['run', 'anla', '--filter', 'hdr-*', ...mine('SKIPPED SKIPPED SKIPPED')];
    const { status, stdout } = await sandbox().lockstep(...args);
    expect(status).toBe(1);
    expect(stdout).toContain('mine answered nothing');
  });

  test.each(['text', 'markdown', 'junit', 'json'])(
    'a run that decided nothing fails, in %s',
    async (format) => {
      const args = ['run', '--vectors', 'c', ...mine('OK'), '--format', format];
      const { status, stdout } = await sandbox({ 'c/i_huge.json': '1e999' }).lockstep(...args);
      expect(status).toBe(1);
      expect(stdout).toContain('nothing was decided');
    },
  );
});

describe('golden folders', () => {
  test('an input without its expected file fails the run', async () => {
    const files = { 'c/first.in': 'kept', 'c/first.expected.out': 'kept', 'c/second.in': 'x' };
    const { status, suite } = await sandbox(files).run('--vectors', 'c', ...mine('ECHO'));
    expect([status, notPassing(suite)]).toEqual([1, { second: 'error' }]);
    expect(suite.rows[1]!.answers.golden).toMatchObject({
      error: '"second.in" has no expected file',
    });
  });

  test('files of another extension under valid/ count', async () => {
    const files = { 'c/valid/plain.yaml': 'a: 1', 'c/invalid/open.yml': 'a: [' };
    const { status, suite } = await sandbox(files).run('--vectors', 'c', ...mine('NO'));
    expect([status, notPassing(suite)]).toEqual([1, { 'valid/plain': 'fail' }]);
  });

  test('for a program, the file beside a valid input is its expected output', async () => {
    const files = {
      'c/valid/port.toml': '{"port": 80}',
      'c/valid/port.json': '{"port": 8080}',
      'c/valid/same.toml': '[1.0]',
      'c/valid/same.json': '[1]',
    };
    const { suite } = await sandbox(files).run('--vectors', 'c', '--program', 'mine=cat');
    expect([suite.counts.pass, notPassing(suite)]).toEqual([1, { 'valid/port': 'fail' }]);
  });

  test('a crash is no refusal', async () => {
    const files = { 'c/y_empty.json': '[]', 'c/n_unclosed.json': '[[' };
    const { status, suite } = await sandbox(files).run('--vectors', 'c', ...mine('OK/SIGSEGV'));
    expect([status, notPassing(suite)]).toEqual([1, { n_unclosed: 'error' }]);
  });

  test('a mismatch in line ends alone fails, and says so', async () => {
    const files = { 'c/a.txt': 'red\ngreen\n', 'c/a.expected.txt': 'red\r\ngreen\r\n' };
    const { status, stdout } = await sandbox(files).lockstep(
      'run',
      '--vectors',
      'c',
      ...mine('ECHO'),
    );
    expect(status).toBe(1);
    expect(stdout).toContain('only the line ends differ');
    expect(stdout).toContain('- 1 | red⟨CR⟩');
  });

  test('a golden file of text is shown as text, not as hex', async () => {
    const files = { 'c/a.txt': 'total: 41\nopen\n', 'c/a.expected.txt': 'total: 42\nopen\n' };
    const { stdout } = await sandbox(files).lockstep('run', '--vectors', 'c', ...mine('ECHO'));
    expect(stdout).toMatch(/- 1 \| total: 42\n +\+ 1 \| total: 41\n/);
  });

  test('JSON in another spelling passes once its type is json', async () => {
    const folder = sandbox({
      'c/a.json': '{"b": 1.0, "a": 1e2}\n',
      'c/a.expected.json': '{"a": 100, "b": 1}\n',
      'echo.mjs': ANSWER.replace(
        '? payload :',
        "? Buffer.from(payload, 'hex').toString().trim() :",
      ),
    });
    const asBytes = await folder.lockstep('run', '--vectors', 'c', ...mine('ECHO'));
    const typed = ['--type', 'output=json', '--eval', 'mine=node echo.mjs ECHO'];
    const asJson = await folder.lockstep('run', '--vectors', 'c', ...typed);
    expect([asBytes.status, asJson.status]).toEqual([1, 0]);
  });
});

describe('nothing is dropped in silence', () => {
  const pair = ['--expected', 'p=p.tsv', '--expected', 'q=q.tsv'];
  const answers = (head: string) => ({
    'p.tsv': `${head}R\ta\tOK\t01\nR\tb\tOK\t02\n`,
    'q.tsv': `${head}R\ta\tOK\t01\nR\tb\tOK\tWRONG\n`,
  });
  const manifest = (rest: string) => ({
    'suite.json': `{"id": "s", "fields": ["out"], "vectors": ["v.tsv"],\n${rest}}`,
  });
  const columns = (covers: string) =>
    `"implementations": [{"name": "x", "recording": "good.tsv"}, {"name": "y", "recording": "good2.tsv", "covers": ${covers}}]`;

  test.each([
    [
      answers('#F\tverdict\tout\n'),
      [...RUN, ...pair, '--fields', 'out'],
      'unknown field "verdict"',
    ],
    [answers(''), [...RUN, ...pair], 'p.tsv:1: the last value could be a field or a note'],
    [
      { 'v.tsv': '#F\tout\nV\ta\tg\top\t01\n' },
      [...RUN, ...GOOD, '--fields', 'x'],
      'its #F line names out',
    ],
    [{}, [...RUN, ...GOOD, '--expected', 'spec='], 'names no file'],
    [{}, [...RUN, ...GOOD, '--filter', ''], '--filter has an empty value'],
    [{}, [...RUN, ...GOOD, '--exceptions='], '--exceptions has an empty value'],
    [
      {},
      [...RUN, ...GOOD, '--filter', 'a', '--filter', 'B'],
      '"B" matches no vector: did you mean "b"?',
    ],
    [{}, [...RUN, ...GOOD, '--filter', '!op:none'], '"!op:none" matches no vector'],
    [
      { 'e.tsv': '# nothing\n' },
      [...RUN, '--vectors', 'e.tsv', ...GOOD],
      'e.tsv: it holds no vectors',
    ],
    [manifest(columns('["a", "group:G"]')), ['.'], 'the covers of y: "group:G" matches no vector'],
    [manifest(columns('["a", "!a"]')), ['.'], 'the terms leave no vector'],
    [
      manifest(`"vectors": ["v.tsv"], ${columns('["a"]')}`),
      ['.'],
      'suite.json:2: the member "vectors" is repeated',
    ],
  ])('%#: %j %j', (files, args, message) => expectRefusal(files, ['run', ...args], message));
});

test.each(['01', 'WRONG', 'SIGSEGV'])('FLAKY makes the answer %s known', async (value) => {
  const files = {
    'mine.tsv': `#F\tout\nR\ta\t${value}\nR\tb\t02\n`,
    'x.tsv': 'X\tmine\ta\t*\tFLAKY\ta race\n',
  };
  const args = [...RUN, ...GOOD, '--expected', 'mine=mine.tsv', '--exceptions', 'x.tsv'];
  const { status, suite } = await sandbox(files).run(...args);
  expect([status, notPassing(suite)]).toEqual([0, { a: 'known' }]);
});
