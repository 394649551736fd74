import { describe, expect, test } from 'vitest';
import { readCases } from '../../engine/cases.ts';
import { specOfManifest } from '../../engine/spec.ts';
import { filesInMemory } from '../files.ts';
import { readManifest } from '../manifest-schema.ts';
import { formatSuite, proposeSuite } from './propose.ts';

const bytesOf = (content) =>
  content instanceof Uint8Array
    ? content
    : new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));

function propose(contents, choices = {}) {
  const entries = Object.entries(contents).map(([it, text]) => ({
    path: `c/${it}`,
    bytes: bytesOf(text),
  }));
  const files = filesInMemory(entries);
  return { files, ...proposeSuite(files, entries.length > 1 ? 'c' : entries[0].path, choices) };
}

/** The proposal as written, and each case as a run reads it from that. */
async function read(contents, choices = {}) {
  const { files, description, question, notes } = propose(contents, choices);
  expect(question).toBeUndefined();
  const text = formatSuite({ id: 's', ...description, implementations: [] });
  const manifest = readManifest({ path: 'suite.json', bytes: bytesOf(text) });
  const { corpus, recordings } = await readCases(specOfManifest(manifest, files));
  const cases = corpus.ids.map((id, row) => {
    const { verdict, output } = recordings[0]?.answers.get(id)?.fields ?? {};
    return [
      new TextDecoder().decode(corpus.vector(row).payload),
      verdict === 'REFUSED' ? verdict : (output ?? verdict),
    ];
  });
  return { ...manifest, source: manifest.vectors[0], cases, notes };
}

const asked = (contents, choices = {}) => {
  const { choice, candidates } = propose(contents, choices).question;
  return [choice, ...candidates.map(({ value }) => value)];
};

describe('tables', () => {
  test('labels are told from the input and the output', async () => {
    const rows = [1, 2].map((n) => ({
      markdown: `*${n}*`,
      html: `<i>${n}`,
      example: n,
      section: 'S',
      start_line: 9,
    }));
    const { types, source, notes } = await read({ 'spec.json': rows });
    expect(types).toEqual({ input: 'text', output: 'text' });
    expect(source).toEqual({
      files: 'c/spec.json',
      id: 'example',
      group: 'section',
      input: 'markdown',
      output: 'html',
    });
    expect(notes).toEqual(['Not used: start_line.']);
  });

  test('cases within groups take their input from both', async () => {
    const groups = [
      {
        description: 'd',
        schema: { allOf: [{ type: 'null' }] },
        tests: [{ data: 1, valid: false }],
      },
    ];
    const { cases } = await read({ 'a.json': groups, 'b.json': groups, 'README.md': '' });
    expect(cases).toHaveLength(2);
    expect(JSON.parse(cases[0][0])).toEqual({ schema: groups[0].schema, data: 1 });
    expect(cases[0][1]).toBe('false');
  });

  test('what only accepted cases have is the output, and comments are no cases', async () => {
    const rows = [
      'A comment',
      { input: 'a', base: null, href: 'h', password: '' },
      { input: 'b', base: null, failure: true },
    ];
    const { source, cases } = await read({ 'urls.json': rows });
    expect(source).toMatchObject({ input: ['input', 'base'], output: ['href', 'password'] });
    expect(cases.map(([, output]) => output)).toEqual([
      expect.stringContaining('"href":"h"'),
      'REFUSED',
    ]);
  });

  test.each([
    ['a word', 'Input,Expected,Status\na,A,pass\nb,,fail\n'],
    ['a message', 'input,expected,error\na,A,\nb,,too short\n'],
    ['a flag', 'input,expected,should_fail\na,A,no\nb,,yes\n'],
    ['validity', 'input,expected,valid\na,A,TRUE\nb,,FALSE\n'],
  ])('a refusal may be marked by %s', async (_, text) => {
    expect((await read({ 't.csv': text })).cases).toEqual([
      ['a', '"A"'],
      ['b', 'REFUSED'],
    ]);
  });

  test("NIST's lengths and headers are no input, and its FAIL is a refusal", async () => {
    const records = [1, 2, 3, 4].map((n) => `Len = 32\nMsg = 6162633${n}\nMD = 0${n}ff00ff\n\n`);
    const text = `[L = 4]\n\n${records.join('')}Len = 32\nMsg = 6162637a\nFAIL\n`;
    const { cases } = await read({ 't.rsp': text });
    expect([cases[0], cases[4]]).toEqual([
      ['abc1', '01ff00ff'],
      ['abcz', 'REFUSED'],
    ]);
  });

  test('hex is bytes, with a note, and digits are not hex', async () => {
    const { types, notes } = await read({ 't.csv': 'in,out\n00ff00ff,12345678\n' });
    expect(types).toEqual({ input: 'bytes', output: 'text' });
    expect(notes).toEqual([expect.stringContaining('input looks like hex')]);
  });

  test('fenced examples are found among other files', async () => {
    const fence = '`'.repeat(32);
    const spec = `# Tabs\n\n${fence} example\na\n.\n<p>a</p>\n${fence}\n`;
    expect((await read({ 'spec.txt': spec, 'index.js': '' })).cases).toEqual([
      ['a\n', '"<p>a</p>\\n"'],
    ]);
  });

  test('names that tell nothing are asked about, one choice at a time', async () => {
    const table = { 't.csv': 'left,right,both\n1,2,3\n' };
    expect(asked(table)).toEqual(['output', 'left', 'right', 'both', 'none']);
    expect(asked(table, { output: 'both' })).toEqual(['input', 'left', 'right', 'left,right']);
    const { cases } = await read(table, { output: 'both', input: 'left,right' });
    expect(cases).toEqual([['{"left":"1","right":"2"}', '"3"']]);
    expect(() => propose(table, { output: 'bothe' })).toThrow('did you mean "both"?');
  });

  test('an unknown member is neither given to the implementation nor dropped unasked', () => {
    expect(asked({ 't.json': [{ input: 'a', mode: 'x', output: 'b' }] })[0]).toBe('input');
  });

  test('sections are asked about', async () => {
    const table = {
      't.json': { up: [{ in: 'a', out: 'A' }], down: { cases: [{ in: 'B', out: 'b' }] } },
    };
    expect(asked(table)).toEqual(['each', '$.up[*]', '$.down.cases[*]']);
    expect((await read(table, { each: '$..cases[*]' })).cases).toEqual([['B', '"b"']]);
  });

  test('rows may be lists, and cases may be named members', async () => {
    const pairs = await read(
      {
        't.json': [
          ['a', 1],
          ['b', 2],
        ],
      },
      { output: '@[1]' },
    );
    expect(pairs.cases).toEqual([
      ['a', '1'],
      ['b', '2'],
    ]);
    const named = await read({ 't.yaml': 'x: {in: a, out: 1}\ny: {in: b, out: 2}\n' });
    expect(named.cases).toEqual(pairs.cases);
  });

  test('what a file says of itself is no input, and its own tags are kept', async () => {
    const spec = (about) =>
      `overview: ${about}\ntests:\n- {template: t, data: [!code {js: f}, !set [1], !re x], expected: e}`;
    const { cases } = await read({ 'a.yml': spec('A'), 'b.yml': spec('B') });
    expect(JSON.parse(cases[0][0])).toEqual({
      template: 't',
      data: [{ '!code': { js: 'f' } }, { '!set': [1] }, { '!re': 'x' }],
    });
  });

  test('what refused cases lack is still an input beside a named output', async () => {
    const tests = [
      { selector: '$', document: 1, result: [1] },
      { selector: '$.*', document: 2, results: [[1], [2]] },
      { selector: '(', invalid_selector: true },
    ];
    expect((await read({ 't.json': { tests } })).source).toMatchObject({
      input: ['selector', 'document'],
      output: 'result',
      anyOf: 'results',
    });
  });

  test('errors beside an output are asked about', () => {
    const rows = [
      { input: '<', output: 'a', errors: ['eof'] },
      { input: 'a', output: 'a' },
    ];
    expect(asked({ 't.json': rows })).toEqual(['refuse', '@.errors', 'none']);
  });

  test('a file may be one record, and a whole table may be refused', async () => {
    const files = { 'a.yaml': 'input: a\nexpected: A', 'b.yaml': 'input: b\nexpected: B' };
    expect((await read(files)).cases).toEqual([
      ['a', '"A"'],
      ['b', '"B"'],
    ]);
    expect((await read({ 't.json': [{ input: 'a' }] }, { refuse: 'true' })).cases).toEqual([
      ['a', 'REFUSED'],
    ]);
  });

  test('the same cases in two formats are asked about', () => {
    const tests = { tests: [{ template: 'a', expected: 'a' }] };
    expect(asked({ 'a.json': tests, 'a.yml': tests })).toEqual(['files', '*.json', '*.yml']);
  });

  test('a file that is no table is asked about or refused', () => {
    expect(asked({ 'notes.dat': 'x' }).slice(0, 2)).toEqual(['format', 'json']);
    expect(() => propose({ 't.json': '[{' })).toThrow('c/t.json');
    expect(() => propose({ 't.json': [1, 2] })).toThrow('no list of records');
  });
});

describe('a file for each case', () => {
  test('valid/ and invalid/, with a list', async () => {
    const files = {
      'valid/a.toml': 'a=1',
      'valid/a.json': '{"a":1}',
      'valid/key/new.toml': 'b=1',
      'valid/key/new.json': '{"b":1}',
      'invalid/x/c.toml': Uint8Array.of(0xff),
      'list-1.0': 'valid/a.toml\nvalid/a.json\ninvalid/x/c.toml\n',
    };
    expect(asked(files)).toEqual(['list', 'list-1.0', 'none']);
    const { types, cases } = await read(files, { list: 'list-1.0' });
    expect(types).toEqual({ input: 'bytes', output: 'json' });
    expect(cases).toEqual([
      ['a=1', '{"a":1}'],
      ['\ufffd', 'REFUSED'],
    ]);
  });

  test.each([
    ['extensions', { 'a.in': 'a', 'a.out': 'A', 'b.in': 'b', 'b.out': 'B' }],
    [
      'a golden folder',
      { 'a.txt': 'a', 'a.expected.txt': 'A', 'b.txt': 'b', 'b.expected.txt': 'B' },
    ],
    [
      'twin folders',
      { 'input/a.txt': 'a', 'output/a.txt': 'A', 'input/b.txt': 'b', 'output/b.txt': 'B' },
    ],
    [
      'a folder for each',
      { 'a/input.md': 'a', 'a/expected.html': 'A', 'b/input.md': 'b', 'b/expected.html': 'B' },
    ],
  ])('pairs by %s', async (_, files) => {
    expect((await read(files)).cases).toEqual([
      ['a', '"A"'],
      ['b', '"B"'],
    ]);
  });

  test('a file may say that its case is refused', async () => {
    const files = { 'a/in.x': 'a', 'a/out.x': 'A', 'b/in.x': 'b', 'b/error': '' };
    expect((await read(files)).cases).toEqual([
      ['a', '"A"'],
      ['b', 'REFUSED'],
    ]);
  });

  test('two formats do not tell which is the input', async () => {
    const files = {
      'csvs/a.csv': 'x\n1',
      'json/a.json': '[{"x":1}]',
      'csvs/b.csv': 'y\n1',
      'json/b.json': '[{"y":1}]',
    };
    expect(asked(files)).toEqual(['files', '*.csv', '*.json']);
    expect((await read(files, { files: '*.csv' })).cases[1]).toEqual(['y\n1', '[{"y":1}]']);
  });

  test('inputs alone are asked about', () => {
    expect(asked({ 'a.c': '', 'b.c': '' })).toEqual(['output', '{name}.out', 'none']);
  });
});
