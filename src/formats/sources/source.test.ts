import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { diskFiles } from '../../host/node/files.ts';
import { fromUtf8, utf8 } from '../../model/bytes.ts';
import { upstreamPath } from '../../testing/corpus.ts';
import { filesInMemory } from '../files.ts';
import { readManifest } from '../manifest-schema.ts';
import { readSources } from './source.ts';
import { Corpus } from '../../model/corpus.ts';

function readCorpus(sources, files, layout) {
  const corpus = new Corpus();
  const { golden, ...rest } = readSources(sources, files, corpus, layout);
  return { ...rest, vectors: corpus.ids.map((_, row) => corpus.vector(row)), recordings: [golden] };
}

const TEXT = { input: 'text', output: 'text' };
const JSON_TYPES = { input: 'json', output: 'json' };

function read(sources, texts, types) {
  const given = Object.entries(texts).map(([path, text]) => ({ path, bytes: utf8(text) }));
  const corpus = readCorpus([sources].flat(), filesInMemory(given), { types });
  const [{ answers, missing }] = corpus.recordings;
  const rows = corpus.vectors.map(({ id, payload }) =>
    [
      id,
      fromUtf8(payload),
      ...(missing.has(id) ? [missing.get(id)] : Object.values(answers.get(id).fields)),
    ].join(' | '),
  );
  return { ...corpus, answers, rows };
}

const table = (source, text, types) =>
  read({ files: 't.json', input: 'in', ...source }, { 't.json': text }, types);

test('each file is a case, with the files beside it', () => {
  const { rows, expectedFiles, fields } = read(
    { files: ['t/**', '!t/skip*'], output: '{name}.out', refuse: 'error' },
    {
      't/a.md': 'a',
      't/a.out': 'ANY',
      't/b.md': 'b',
      't/c/in.md': 'c',
      't/c/error': '',
      't/skip.md': '',
      't/.DS_Store': '',
    },
    TEXT,
  );
  expect(fields).toEqual(['verdict', 'output']);
  expect(rows).toEqual([
    't/a | a | OK | "ANY"',
    't/b | b | its expected file "t/b.out" is missing',
    't/c/in | c | REFUSED',
  ]);
  expect([...expectedFiles.values()]).toEqual(['t/a.out', 't/b.out']);
});

test('a list chooses files, and each that it names must be there', () => {
  const source = { files: 't/*.x', list: 't/list', refuse: true };
  const files = { 't/a.x': 'a', 't/b.x': 'b' };
  const { rows, fields } = read(source, { ...files, 't/list': '# two\r\n./b.x\r\nb.json\r\n' });
  expect([rows, fields]).toEqual([['t/b | b | REFUSED'], ['verdict']]);
  expect(() => read(source, { ...files, 't/list': 'a.x\nc.x' })).toThrow(
    't/list:2: there is no file "c.x"',
  );
  expect(() => read({ files: ['t/*.x', 't/*.y'] }, files)).toThrow('no file matches "t/*.y"');
});

test('references look outward, follow paths and gather members', () => {
  const { rows, vectors, answers, notices } = table(
    {
      each: '$.groups[*].tests[*]',
      input: ['key', 'n'],
      output: ['a', 'b'],
      id: '@.ids[0]',
      group: '$.name',
      title: 'why',
    },
    `{"name": "G", "groups": [{"key": 1.0, "tests": ["note", {"n": 9007199254740993, "a": 1, "ids": ["x"], "why": "one\\ntwo"},
      {"key": 2, "b": null, "ids": ["x"]}]}, {"key": 3, "tests": [{}]}]}`,
    undefined,
  );
  expect(rows).toEqual([
    'x | {"key":1.0,"n":9007199254740993} | OK | MEMBERS {"a":1}',
    'x~2 | {"key":2} | OK | MEMBERS {"b":null}',
    't/3 | {"key":3} | it has no expected output "a, b"',
  ]);
  expect([vectors[0].group, answers.get('x').note]).toEqual(['G', 'one two']);
  expect(notices.join()).toMatch(/passed over 1 entry.*1 repeated id/);
});

test.each([
  ['@.in == 1', [0]],
  ['@.in == 9007199254740993', [2]],
  ['@.in > 9007199254740992', [2, 3]],
  ['@.in <= 9007199254740992', [0, 1, 4]],
  ['@.in < -1', [4]],
  ['@.in == $[2].in', [2]],
  ['@.in.text', []],
])('the condition %s compares numbers by value', (refuse, refused) => {
  const numbers = ['1.0', '9007199254740992', '9007199254740993', '1e400', '-9007199254740993'];
  const { rows } = table({ refuse }, `[${numbers.map((it) => `{"in":${it}}`).join()}]`, JSON_TYPES);
  expect(rows.flatMap((row, at) => (row.endsWith('REFUSED') ? [at] : []))).toEqual(refused);
});

test('anyOf, either and lone surrogates', () => {
  const { rows } = table(
    { output: 'out', anyOf: 'outs', either: '@.may' },
    '[{"in":"a","outs":["x","-"]},{"in":"b","out":"","may":1},{"in":"\\ud800","out":""},{"out":""}]',
    TEXT,
  );
  expect(rows).toEqual([
    String.raw`t/1 | a | OK | ANY-OF ["\"x\"","\"-\""]`,
    't/2 | b | EITHER | ""',
    expect.stringContaining('lone surrogate'),
    't/4 |  | it has no input "in"',
  ]);
  expect(table({}, '[{"in":"\\ud800"}]', JSON_TYPES).rows).toEqual(['t/1 | "\\ud800" | OK']);
});

test('bytes are hex in any spelling, base64 or binary', () => {
  const yaml =
    '- {in: 0x4142, out: 0010}\n- {in: "0x41 4A", out: ""}\n---\n- {in: !!binary QQ==, out: [1, 255]}';
  expect(read({ files: 't.yml', input: 'in', output: 'out' }, { 't.yml': yaml }).rows).toEqual([
    't/1 | AB | OK | 0010',
    't/2 | AJ | OK | -',
    't/3 | A | OK | 01ff',
  ]);
  expect(table({ output: 'out', encoding: 'base64' }, '[{"in":"QQ","out":"_w=="}]').rows).toEqual([
    't/1 | A | OK | ff',
  ]);
});

test.each([
  [{ output: 'htm' }, 'no case has "htm", the source\'s output: did you mean "html"?'],
  [{ input: 'inn' }, 'did you mean "in"?'],
  [{ output: ['html', 'hmtl'] }, 'no case has "hmtl"'],
  [{ output: 'html' }, 't.json: case 1: its output is not hex'],
  [{ each: '$.tests[*]' }, 't.json: "$.tests[*]" selects no case'],
  [{ refuse: '@.a = 1' }, '"@.a = 1" is not JSONPath'],
])('%j is bad input', (source, message) => {
  expect(() => table(source, '[{"in":"00","html":"<p>"}]')).toThrow(message);
});

test.each([
  [{ files: 'a', ouput: 'b' }, 'vectors[0]: unknown member "ouput": did you mean "output"?'],
  [{ input: 'a' }, 'vectors[0].files: '],
  [{ files: 'a', each: '$[*]' }, 'vectors[0].each: is only for a table'],
])('the manifest refuses %j', (source, message) => {
  const manifest = { id: 'a', vectors: [source], implementations: [{ name: 'a', module: 'a' }] };
  expect(() => readManifest({ path: 's', bytes: utf8(JSON.stringify(manifest)) })).toThrow(message);
});

test("CommonMark's spec.txt gives the examples of its own package", () => {
  const require = createRequire(import.meta.url);
  const source = {
    files: 'spec.txt',
    format: 'examples',
    input: 'input',
    output: 'output',
    id: 'number',
    group: 'section',
  };
  const { vectors, recordings } = readCorpus(
    [source],
    diskFiles(dirname(require.resolve('commonmark-spec'))),
    { types: TEXT },
  );
  const tabs = (text) => text.replaceAll('→', '\t');
  expect(vectors).toHaveLength(652);
  expect(
    vectors.map(({ id, group, payload }) => [
      id,
      group,
      fromUtf8(payload),
      JSON.parse(recordings[0].answers.get(id).fields.output),
    ]),
  ).toEqual(
    require('commonmark-spec').tests.map((it) => [
      String(it.number),
      it.section,
      tabs(it.markdown),
      tabs(it.html),
    ]),
  );
});

const list = 'tests/files-toml-1.0.0';

test.for([
  [
    'toml-test',
    709,
    [
      { files: 'tests/valid/**/*.toml', list, output: '{name}.json' },
      { files: 'tests/invalid/**/*.toml', list, refuse: true },
    ],
  ],
  [
    'json-schema',
    1299,
    [
      {
        files: 'tests/draft2020-12/*.json',
        each: '$[*].tests[*]',
        input: ['schema', 'data'],
        output: 'valid',
      },
    ],
  ],
  [
    'url',
    891,
    [
      {
        files: 'urltestdata.json',
        input: ['input', 'base'],
        output: ['href'],
        refuse: '@.failure',
      },
    ],
  ],
])('%s has %i cases', ([name, count, sources], { skip }) => {
  const folder = upstreamPath(name) ?? skip();
  const { vectors, recordings } = readCorpus(sources, diskFiles(folder), {
    types: { output: 'json' },
  });
  expect([
    vectors.length,
    vectors.filter(({ id }) => recordings[0].answers.get(id)).length,
  ]).toEqual([count, count]);
});
