import { expect, test } from 'vitest';
import { utf8 } from '../model/bytes.ts';
import { valueOfBytes } from '../model/types.ts';
import { comparisonOf, runOf } from '../testing/comparison.ts';
import { junitReport } from './junit.ts';
import { markdownReport } from './markdown.ts';
import { textReport } from './text.ts';

/** The column `rec` is the expected one. */
function* reportsOn(rows, setup) {
  const comparison = comparisonOf(rows, setup);
  const expected = comparison.column('rec');
  if (expected) expected.info = { ...expected.info, role: 'expected' };
  const run = runOf(comparison);
  yield [...textReport(run)].join('');
  yield markdownReport(run);
  yield [...junitReport(run)].join('');
}

test('every report shows the diff, the input and what is ignored', () => {
  const rows = { bill: { a: '"total: 41"', b: '"total: 41"', rec: '"Total: 42"' } };
  for (const report of reportsOn(rows, {
    types: { f: 'text', input: 'text' },
    ignore: { f: ['case'] },
  })) {
    expect(report).toContain('a and b differ from rec on f: first difference at line 1, column 9');
    expect(report).toMatch(/- 1 \| Total: 42\n *\+ 1 \| total: 41\n +\| {8}\^\^/);
    expect(report).toMatch(/input: bill/i);
    expect(report).toContain('ignoring case in f');
  }
});

test('a refusal against an acceptance is called one, with its note', () => {
  const [text] = reportsOn(
    { v: { a: 'SYNTAX', rec: 'OK' }, w: { a: 'OK', rec: 'DEPTH' } },
    { accepts: { field: 'f', values: ['OK'] } },
  );
  expect(text).toContain(
    'a refused this input, and rec says that it must be accepted (note: SYNTAX)',
  );
  expect(text).toContain('a accepted this input, and rec says that it must be refused');
});

test('a lone answer that is not of its type is explained', () => {
  const [text] = reportsOn({ v: { a: valueOfBytes('json', utf8('{')) } }, { types: { f: 'json' } });
  expect(text).toContain('a gave no valid f: the answer is not JSON');
});

test('eight columns, each wrong in its own way on hundreds of rows, make a short report', () => {
  const answers = (row) =>
    Array.from('abcdefgh').map((name, bit) => [name, `"is ${(row >> bit) & 1 ? name : 'right'}"`]);
  const rows = Array.from({ length: 256 }, (_, row) => [
    `v${row}`,
    { ...Object.fromEntries(answers(row)), rec: '"is right"' },
  ]);
  const [text] = reportsOn(Object.fromEntries(rows), { types: { f: 'text' } });
  expect(text.split('\n').length).toBeLessThan(250);
  expect(text).toMatch(/f +rec \(expected\) +is right\n +a differs from rec/);
  expect(text.match(/ vs /g)).toHaveLength(8);
});

test('no text can close a diff in Markdown', () => {
  const rows = { v: { a: '"```\\n<b>\\r```"', rec: '"```\\n"' } };
  const [, markdown] = reportsOn(rows, { types: { f: 'text' } });
  expect(markdown.match(/^\s*```.*/gm).map((it) => it.trim())).toEqual(['```diff', '```']);
});
