import { expect, test } from 'vitest';
import { checkReport } from '../formats/check-report.ts';
import { namePlaces } from '../model/environments.ts';
import { selectCorpus } from '../model/select.ts';
import { comparisonOf } from '../testing/comparison.ts';
import { joinRuns } from './join.ts';
import { wholeRuns } from './merge.ts';
import { toReport } from './report.ts';

const [NODE, FIREFOX] = ['Node 20.19.0, Linux', 'Firefox 153, Linux'];
const RIGHT = { a: { js: '1', spec: '1' }, b: { js: '2', spec: '2' } };
const WRONG = { ...RIGHT, b: { js: '3', spec: '2' } };

/** The column `c` is a program. */
function reportOf(runtime, rows, setup) {
  const comparison = comparisonOf(rows, setup);
  for (const { info } of comparison.liveColumns)
    info.environment = info.name === 'c' ? 'Linux' : runtime;
  const report = toReport({ environment: { lockstep: '0', runtime }, comparisons: [comparison] });
  return { file: runtime, report };
}

function shardsOf(runtime, rows) {
  return [1, 2].map((index) => {
    const selection = { shard: { index, count: 2 } };
    const corpus = selectCorpus(comparisonOf(rows).corpus, selection);
    return reportOf(runtime, rows, { corpus, selection });
  });
}

const merged = (...reports) => joinRuns(wholeRuns(reports));
const again = (run) => ({
  file: 'merged',
  report: checkReport(JSON.parse(JSON.stringify(toReport(run))), 'merged'),
});

function outcomes({ comparisons: [it] }) {
  const of = (column) => it.corpus.ids.map((_, row) => it.outcome(row, column)).join();
  return Object.fromEntries(it.columns.map((column) => [column.name, of(column)]));
}

test.each([
  [[NODE, FIREFOX, 'Safari 18.1, macOS'], 'node firefox webkit'],
  [[NODE, 'Node 22.1.0, Linux', FIREFOX], 'node-20 node-22 firefox'],
  [[NODE, 'Node 20.19.0, Darwin'], 'node-linux node-darwin'],
  [[NODE, 'Node 20.20.1, Linux'], 'node-20.19.0 node-20.20.1'],
  [[NODE, NODE], 'node-run1 node-run2'],
])('places have distinct names: %s', (environments, names) => {
  expect(namePlaces(environments.map((environment) => ({ environment }))).join(' ')).toBe(names);
});

test('runs of two environments are one table, whole, in shards or merged in steps', () => {
  const whole = merged(reportOf(NODE, RIGHT), reportOf(FIREFOX, WRONG));
  const table = { 'js@node': 'pass,pass', 'js@firefox': 'pass,fail', spec: 'pass,pass' };
  expect(outcomes(whole)).toEqual(table);
  expect(whole.comparisons[0].counts()).toMatchObject({ pass: 1, fail: 1 });
  const [node, firefox] = [shardsOf(NODE, RIGHT), shardsOf(FIREFOX, WRONG)];
  expect(toReport(merged(node[1], firefox[0], node[0], firefox[1]))).toEqual(toReport(whole));
  expect(() => merged(node[0], firefox[1])).toThrow('shard 2/2 is missing');
  expect(
    Object.keys(outcomes(merged(again(whole), reportOf('Node 22.1.0, Linux', RIGHT)))),
  ).toEqual(['js@node-20', 'js@firefox', 'js@node-22', 'spec']);
});

test('browsers do not vote on each other', () => {
  const run = merged(reportOf(NODE, { a: { js: '1' } }), reportOf(FIREFOX, { a: { js: '1' } }));
  expect(run.comparisons[0].status(0)).toBe('unchecked');
});

test('a program is one column, unless its answers differ', () => {
  const names = (c) =>
    Object.keys(
      outcomes(
        merged(
          reportOf(NODE, { a: { js: '1', c: '1' } }),
          reportOf(FIREFOX, { a: { js: '1', c } }),
        ),
      ),
    );
  expect(names('1')).toEqual(['js@node', 'js@firefox', 'c']);
  expect(names('2')).toEqual(['js@node', 'js@firefox', 'c@node', 'c@firefox']);
});

test('a vector that one browser withheld is open there alone, also when read back', () => {
  const withheld = new Map([[1, 'it crashes']]);
  const run = merged(
    reportOf(FIREFOX, { a: { js: '1', c: '1', spec: '1' }, b: { spec: '2' } }, { withheld }),
    reportOf(NODE, { a: { js: '1', c: '1', spec: '1' }, b: { js: '3', c: '2', spec: '2' } }),
  );
  for (const it of [run, merged(again(run))]) {
    expect(outcomes(it)).toEqual({
      'js@firefox': 'pass,open',
      'js@node': 'pass,fail',
      c: 'pass,pass',
      spec: 'pass,pass',
    });
  }
});

test.each([
  [{ a: RIGHT.a }, {}, `its suite "test" has another corpus than ${NODE}`],
  [RIGHT, { id: 'other' }, 'it is of another corpus: "other"'],
  [{ ...RIGHT, b: { js: '2', spec: '4' } }, {}, 'spec has another answer for "b"'],
  [RIGHT, { allowSkips: true }, 'its suite "test" has another --allow-skips'],
])('runs that differ are refused by name: %#', (rows, setup, cause) => {
  expect(() => merged(reportOf(NODE, RIGHT), reportOf(FIREFOX, rows, setup))).toThrow(
    `${FIREFOX}: ${cause}`,
  );
});
