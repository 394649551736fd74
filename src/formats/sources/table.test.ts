import { expect, test } from 'vitest';
import { utf8 } from '../../model/bytes.ts';
import { formatJson } from '../../model/json.ts';
import { parseTable } from './table.ts';

const parse = (format, text, names = []) =>
  parseTable({ path: 't', bytes: utf8(text) }, format, names);
const FENCE = '`'.repeat(32);

test.each([
  ['json', '{"a": 123456789012345678901, "b": 1.0, "__proto__": -0}'],
  ['yaml', 'a: 123456789012345678901\nb: 1.0\n__proto__: -0'],
  ['toml', 'a = 123_456_789_012_345_678_901\nb = +1.0\n__proto__ = -0'],
])('%s keeps numbers and __proto__', (format, text) => {
  expect(formatJson(parse(format, text))).toBe(
    '{"a":123456789012345678901,"b":1.0,"__proto__":-0}',
  );
});

test.each([
  ['jsonl', '\ufeff{"a":1e2}\r\n\r\n[]\r\n', '[{"a":1e2},[]]'],
  [
    'yaml',
    '---\na: &x {k: no, n: 0x10}\nb: {<<: *x, n: .5}\n---\n---\n1.0: 2001-01-01',
    '[{"a":{"k":"no","n":16},"b":{"k":"no","n":0.5}},{"1.0":"2001-01-01"}]',
  ],
  [
    'toml',
    '[[t]]\na.b = 1979-05-27\n[[t]]\n[t.c]\nd = [inf, {e = 0b11}]',
    '{"t":[{"a":{"b":"1979-05-27"}},{"c":{"d":["inf",{"e":3}]}}]}',
  ],
  ['csv', 'a,b\n"x,""\ny",\n"",""', '[{"a":"x,\\"\\ny","b":""},{"a":"","b":""}]'],
  ['tsv', 'a\tb\n"x"\t"y', '[{"a":"\\"x\\"","b":"\\"y"}]'],
  ['tsv', 'a\tb\n"""x"""\ty', '[{"a":"\\"x\\"","b":"y"}]'],
])('%s reads %j', (format, text, json) => {
  expect(formatJson(parse(format, text))).toBe(json);
});

test.each([
  'a,b\n1,2\n3,4\n',
  'a, b\n1, "2"\n  \n3, 4\n',
  '\ufeffsep=;\r\na;b\r\n1;2\r\n;\r\n3;4',
  'Vectors,,\n\n a , b ,\r1,2,\r\r"3","4",\r',
])('a spreadsheet may save %j', (text) => {
  const rows = [
    { a: '1', b: '2' },
    { a: '3', b: '4' },
  ];
  expect(parse('csv', text, ['a', 'b'])).toEqual(rows);
  expect(parse('csv', text)).toEqual(rows);
});

test('a header may differ in case', () => {
  expect(parse('csv', 'IN,out\n1,2', ['in'])).toEqual([{ IN: '1', out: '2', in: '1' }]);
});

test('rsp has headers, shared paragraphs, bare words, repeated names and empty messages', () => {
  const text = `# CAVS\n[ENCRYPT]\n[A = 1, B = 2]\n\nKey = ff\n\nLen = 0\nMsg = 00\n\n[DECRYPT]\n\nLen = 8\nMsg = 00\nIn = 01\nIn =\nFAIL\n`;
  expect(parse('rsp', text)).toEqual([
    { section: 'ENCRYPT', ENCRYPT: '', A: '1', B: '2', Key: 'ff', Len: '0', Msg: '' },
    {
      section: 'DECRYPT',
      DECRYPT: '',
      A: '1',
      B: '2',
      Len: '8',
      Msg: '00',
      In: ['01', ''],
      FAIL: '',
    },
  ]);
});

test('examples have tabs, sections and extensions', () => {
  const text = `## Tables\n\`\`\`\n# code\n\`\`\`\n${FENCE} example table\n# a→b\n\`\`\`\n.\n${FENCE}\n`;
  expect(parse('examples', text)).toEqual([
    { input: '# a\tb\n```\n', output: '', section: 'Tables', number: 1, extensions: ['table'] },
  ]);
});

const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);

test.each([
  ['json', 't:2: not JSON', '[\n1,]'],
  ['json', 't:1: not JSON', '{1.0: 2}'],
  ['json', 't:1: not JSON', '[-]'],
  ['json', 't:2: the member "a" is repeated', '{"a":1,\n"a":2}'],
  ['json', 't:1: past the limit of 2,000 levels', '['.repeat(100_000)],
  ['jsonl', 't:3: not JSON', '1\n\n{'],
  ['yaml', 't:2: cannot read it as YAML: duplicated', 'a: 1\na: 2'],
  ['yaml', 't:1: cannot read it as YAML: nesting', '['.repeat(100_000)],
  ['yaml', 't: an alias holds itself', '&a [*a]'],
  ['yaml', 't: its aliases expand past', `a0: &a0 ${'x'.repeat(1000)}\n${doubling.join('\n')}`],
  ['toml', 't:2: not TOML', 'a = 1\na = 2'],
  ['toml', 'past the limit of 500 levels', `a = ${'['.repeat(600)}${']'.repeat(600)}`],
  ['csv', 't:3: a quote is never closed', 'a,b\n1,2\n"3,4\n5,6'],
  ['csv', 't:4: this row has 3 cells, and the header has 2', 'a,b\n"1\n",2\n3,4,5'],
  ['csv', 't:1: the column "a" is repeated', 'a,a\n1,2'],
  ['rsp', 't:2: "[L = 3" is not', 'A = 1\n[L = 3'],
  ['examples', 't:2: this fence is never closed', `\n${FENCE} example\na`],
  ['examples', 't:1: this example has no line "."', `${FENCE} example\na\n${FENCE}`],
])('%s is refused with %j', (format, message, text) => {
  expect(() => parse(format, text)).toThrow(message);
});

test('bytes that are not UTF-8 are refused', () => {
  expect(() => parseTable({ path: 't.csv', bytes: Uint8Array.of(97, 10, 0xe9) })).toThrow(
    't.csv:2: not UTF-8',
  );
});
