import { join } from 'shlex';
import { expect, test } from 'vitest';
import { notPassing, Sandbox } from '../../testing/program.ts';

/** A command that prints what `answer` makes of each payload's text. */
function evaluator(answer: string) {
  return `import { readFileSync } from 'node:fs';
  for (const line of readFileSync(process.argv[2], 'utf8').trimEnd().split('\\n')) {
    const [, id, , , payload] = line.split('\\t');
    const text = Buffer.from(payload, 'hex').toString();
    console.log(['R', id, (${answer})(text), 'note'].join('\\t'));
  }`;
}
const EVAL = ['--eval', `mine=${join([process.execPath, 'evaluator.mjs'])}`];
const PARSES = `(text) => { try { JSON.parse(text); return 'OK'; } catch { return 'SYNTAX'; } }`;

const PARSING = {
  'suite/tests/y_array.json': '[]',
  'suite/tests/y_mislabelled.json': '[',
  'suite/tests/n_comma.json': '[1,]',
  'suite/tests/n_empty.json': '',
  'suite/tests/n_mislabelled.json': '1',
  'suite/tests/i_huge.json': '1e999',
  'suite/tests/LICENSE': '',
};
const MISLABELLED = { y_mislabelled: 'fail', n_mislabelled: 'fail', i_huge: 'open' };

function jsonSuite(members: object) {
  const implementations = ['a', 'b'].map((name) => ({ name, module: 'json.mjs' }));
  const manifest = { id: 'json', fields: ['verdict', 'output'], implementations, ...members };
  return {
    'suite/suite.json': JSON.stringify(manifest),
    'suite/vectors.tsv': 'V\tone\tg\tjson\t31\nV\ttwo\tg\tother\t-\n',
    'suite/json.mjs': `export function evaluate({ op, payload }) {
      const verdict = op === 'json' ? (${PARSES})(new TextDecoder().decode(payload)) : 'SKIPPED';
      return { fields: { verdict, output: '0' + payload.length } };
    }`,
  };
}

test('pairs are compared with a command alone, down to the byte', async () => {
  const sandbox = new Sandbox({
    'evaluator.mjs': evaluator(`(text) => Buffer.from(text.toUpperCase()).toString('hex') || '-'`),
    'cases/word.txt': 'word\n',
    'cases/word.expected.txt': 'WORD\n',
    'cases/empty.txt': '',
    'cases/empty.expected.txt': '',
    'cases/deep/wrong.txt': 'wrong',
    'cases/deep/wrong.expected.txt': 'WRoNG',
  });
  const { status, suite } = await sandbox.run('--vectors', 'cases', ...EVAL);
  expect([status, suite.fields, suite.counts.pass]).toEqual([1, ['output'], 2]);
  expect(notPassing(suite)).toEqual({ 'deep/wrong': 'fail' });
  const { stdout } = await sandbox.lockstep('run', '--vectors', 'cases', ...EVAL);
  expect(stdout).toContain('first difference at offset 2');
});

test('the report explains text in place of hex, and any word may refuse', async () => {
  const sandbox = new Sandbox({
    'evaluator.mjs': evaluator('(text) => text'),
    'other.mjs': evaluator(`() => 'SYNTAX'`),
    'pairs/a.txt': 'word',
    'pairs/a.expected.txt': 'word\n',
    'refusals/n_a.txt': 'DEPTH',
  });
  const pairs = await sandbox.lockstep('run', '--vectors', 'pairs', ...EVAL);
  expect(pairs.stdout).toContain('it printed the text itself');
  const other = ['--eval', `other=${join([process.execPath, 'other.mjs'])}`];
  const refusals = await sandbox.lockstep('run', '--vectors', 'refusals', ...EVAL, ...other);
  expect(refusals.stdout).toContain('RESULT: PASS');
});

test('a JSON file that nothing imports is named as such', async () => {
  const sandbox = new Sandbox({ 'y_a.json': '[1]' });
  const { status, stderr } = await sandbox.lockstep('run', '--vectors', 'y_a.json', ...EVAL);
  expect([status, stderr]).toEqual([2, expect.stringContaining('y_a.json:1: this is JSON')]);
});

test('any word of refusal matches an n_ file, also in a report that is read back', async () => {
  const sandbox = new Sandbox({ ...PARSING, 'evaluator.mjs': evaluator(PARSES) });
  const { suite, stdout } = await sandbox.run('--vectors', 'suite/tests', ...EVAL);
  expect([suite.counts.pass, notPassing(suite)]).toEqual([3, MISLABELLED]);
  expect(suite.notices!.join()).toContain('"LICENSE"');

  sandbox.write({ 'report.json': stdout });
  const merged = await sandbox.lockstep('merge', 'report.json', '--format', 'text');
  expect(merged.stdout).toContain('n_mislabelled');
  expect(merged.stdout).not.toContain('n_comma');
});

test("a folder runs against a suite's op of that extension", async () => {
  const sandbox = new Sandbox({ ...PARSING, ...jsonSuite({ vectors: ['vectors.tsv'] }) });
  const { suite } = await sandbox.run('suite', '--vectors', 'suite/tests');
  expect([suite.counts.pass, notPassing(suite)]).toEqual([3, MISLABELLED]);
});

test("a suite's own importer comes first", async () => {
  const sandbox = new Sandbox({
    ...PARSING,
    ...jsonSuite({ vectors: ['vectors.tsv'], tools: 'tools.mjs' }),
    'suite/tools.mjs': `export const importFiles = ([{ bytes }]) =>
      ({ vectors: [{ id: 'own', group: 'g', op: 'json', payload: bytes }], recordings: [] });`,
  });
  const { suite } = await sandbox.run('suite', '--vectors', 'suite/tests');
  expect(suite.rows.map(({ id }) => id)).toEqual(['own']);
});

test('suite.json can name golden folders among its vectors', async () => {
  const sandbox = new Sandbox({
    ...PARSING,
    ...jsonSuite({ vectors: ['tests', 'pairs'] }),
    'suite/pairs/right.json': '12',
    'suite/pairs/right.expected': '\x02',
    'suite/pairs/wrong.json': '123',
    'suite/pairs/wrong.expected': '\x02',
  });
  const { suite } = await sandbox.run('suite');
  expect([suite.counts.pass, notPassing(suite)]).toEqual([4, { ...MISLABELLED, wrong: 'fail' }]);
  expect(suite.implementations.map(({ name }) => name)).toEqual([
    'a',
    'b',
    'golden-verdict',
    'golden-output',
  ]);
});

test.each([
  ['cases/a.expected.txt', 'cases: "a.expected.txt" has no input'],
  ['cases/notes.txt', 'A golden folder has NAME.* beside NAME.expected.*'],
])('a folder with only %s is bad input', async (path, message) => {
  const outcome = await new Sandbox({ [path]: '' }).lockstep('run', '--vectors', 'cases', ...EVAL);
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
