import { describe, expect, test } from 'vitest';
import { utf8 } from '../model/bytes.ts';
import { Corpus } from '../model/corpus.ts';
import { comparisonOf, runOf } from '../testing/comparison.ts';
import { badgesOf, fileNameOf } from './badges.ts';
import { changesBetween } from './changes.ts';
import { runFromReport } from './from-report.ts';
import { gated } from './gated.ts';
import { junitReport } from './junit.ts';
import { lossesBetween } from './losses.ts';
import { markdownReport } from './markdown.ts';
import { proposePins } from './propose-pins.ts';
import { toReport } from './report.ts';
import { scoreSections } from './text-scores.ts';
import { textReport } from './text.ts';
import { MOST_IDS, Trend } from './trend.ts';

/** A row's group is its id, up to the dot. */
function grouped(rows, setup = {}) {
  const vectors = Object.keys(rows).map((id) => ({
    id,
    group: id.split('.')[0],
    op: 'op',
    payload: utf8(id),
  }));
  return comparisonOf(rows, { ...setup, corpus: Corpus.of(vectors) });
}
const ROWS = {
  'x.1': { spec: '1', weak: '2', twin: '2', best: '1' },
  'x.2': { spec: '1', weak: '1', twin: '1', best: '1' },
  'y.1': { spec: '1', weak: '!', twin: '1', best: '1' },
};
const textOf = (comparison) => [...textReport(runOf(comparison))].join('');
const reportOf = (rows, setup) => toReport(runOf(comparisonOf(rows, setup)));
const many = (length, make) => Object.fromEntries(Array.from({ length }, (_, at) => make(at)));

describe('scores', () => {
  test('the text ends with the ranking and the result, and never ranks the expected column', () => {
    const text = textOf(grouped(ROWS, { gate: ['best'] }));
    expect(text.slice(text.indexOf('PASSES BY GROUP')).split('\n')).toEqual([
      'PASSES BY GROUP',
      '     best  twin  weak',
      '  x  2/2   1/2   1/2',
      '  y  1/1   1/1   0/1',
      '',
      'SCORES',
      '  1.  best  passes 3 of 3  100.0%',
      '  2.  twin  passes 2 of 3   66.6%  1 fail',
      '  3.  weak  passes 1 of 3   33.3%  1 fail, 1 error',
      '',
      'Gate: only best decides the result.',
      '',
      'RESULT: PASS (1 pass, 1 fail, 1 error)',
      '',
    ]);
    expect(text).not.toMatch(/spec \(odd|spec differs|no majority/);
  });

  test('30 implementations by 100 groups fit a terminal, and -v gives every cell', () => {
    const answers = (row) => many(30, (at) => [`parser-${at}`, row % (at + 2) ? '1' : '2']);
    const comparison = grouped(
      many(100, (row) => [`group-${row}.1`, { spec: '1', ...answers(row) }]),
    );
    const [brief, full] = [false, true].map((verbose) =>
      scoreSections(comparison, verbose)
        .flatMap(([, lines]) => lines)
        .join('\n'),
    );
    expect(brief.split('\n').length).toBeLessThan(70);
    expect(`${brief}\n${full}`.split('\n').filter(({ length }) => length > 100)).toEqual([]);
    expect(full.match(/\b[01]\/1\b/g)).toHaveLength(3000);
  });

  test('Markdown and JUnit give them too, and JUnit fails only what fails the gate', () => {
    const run = runOf(grouped(ROWS, { gate: ['twin'] }));
    expect(markdownReport(run)).toContain('| 3 | weak | 1 of 3 | 33.3% | 1 fail, 1 error |');
    expect(markdownReport(run)).toContain('| y | 1/1 | 1/1 | 0/1 |');
    const junit = [...junitReport(run)].join('');
    expect(junit).toContain('"score:weak" value="pass=1 fail=1 error=1 known=0 skipped=0 open=0"');
    expect(junit).toContain('"score:weak:y" value="pass=0 fail=0 error=1');
    expect(junit).toContain('tests="3" failures="1" errors="0" skipped="1"');
    expect(junit).toContain('<skipped message="error, outside the gate');
  });

  test('the JSON has them from its rows, whatever an earlier report said', () => {
    const report = toReport(runOf(grouped(ROWS)));
    expect(report.suites[0].implementations[1]).toMatchObject({
      version: '1',
      environment: 'test',
      score: { pass: 1, fail: 1, error: 1, known: 0, skipped: 0, open: 0 },
      scoreByGroup: { x: { pass: 1, fail: 1 }, y: { error: 1 } },
    });
    const tampered = structuredClone(report);
    tampered.suites[0].implementations[1].score.pass = 99;
    const again = runFromReport(tampered);
    expect(toReport(again)).toEqual(report);
  });
});

describe('a gate', () => {
  test('is read back with what it needs to decide the same', () => {
    const rows = { u: { spec: '1', a: '1', b: '1' }, v: { spec: '1', a: 'SKIPPED', b: '2' } };
    const [again] = runFromReport(reportOf(rows, { gate: ['a'], allowSkips: true })).comparisons;
    expect(again.failed()).toBe(false);
  });

  test('names a column under test, in some suite', () => {
    const suites = [grouped(ROWS), comparisonOf({ v: { c: '1', d: '2' } })];
    expect(gated(suites, ['best']).map((it) => it.failed())).toEqual([false, false]);
    expect(() => gated(suites, ['bets'])).toThrow(/no column "bets".*best/);
    expect(() => gated(suites, ['spec'])).toThrow('holds the expected answers');
  });

  test.each([
    ['1 2', '2 2', ['regression']],
    ['1 1', '1 2', ['changed']],
    ['2 2', '1 2', ['fix']],
    ['1 2', '1 2', []],
  ])('on a makes the step from %s to %s %j', (before, after, kinds) => {
    const [older, newer] = [before, after].map((values) =>
      reportOf({ v: { spec: '1', a: values[0], b: values[2] } }, { gate: ['a'] }),
    );
    expect(changesBetween(older, newer).map(({ kind }) => kind)).toEqual(kinds);
  });

  test("does not let another column's failure hide that its own fell silent", () => {
    const older = reportOf({ u: { a: '1' }, v: { spec: '1', a: '1', b: '2' } });
    const newer = reportOf({ u: { a: '1' }, v: { spec: '1', b: '2' } }, { gate: ['a'] });
    expect(lossesBetween(older, newer)).toMatchObject([{ kind: 'answers', name: 'a' }]);
  });
});

describe('proposed exceptions', () => {
  const proposed = (answers, suspect, pins) =>
    proposePins(comparisonOf({ v: answers }, { pins }), suspect).pins.map((pin) =>
      `${pin.implementation}=${pin.value} ${pin.reason}`.trim(),
    );
  const bare = [{ implementation: 'a', id: 'v', field: 'f', value: '2', reason: 'why' }];

  test.each([
    [['a=2', 'b=2'], { spec: '1', a: '2', b: '2' }, 'spec'],
    [['c@y=1'], { 'a@x': '1', 'b@x': '1', 'c@x': '1', 'a@y': '2', 'b@y': '2', 'c@y': '1' }],
    [['b@y=2'], { 'a@x': '1', 'b@x': '1', 'a@y': '1', 'b@y': '2' }, 'b'],
    [['a=2 why'], { spec: '1', 'a@x': '2', 'a@y': '2' }, undefined, bare],
    [['a@x=2 why'], { spec: '1', 'a@x': '2', 'a@y': '1' }, undefined, bare],
    [[], { spec: '1', 'a@x': '1', 'a@y': '1' }, undefined, bare],
  ])('are %j for %j', (expected, answers, suspect, pins) => {
    expect(proposed(answers, suspect, pins)).toEqual(expected);
  });

  test("keep each column's own spelling of a value", () => {
    const rows = { v: { spec: '1', a: '2', b: '2.0' } };
    const { pins, beyondHelp } = proposePins(comparisonOf(rows, { types: { f: 'json' } }));
    expect([pins.map(({ value }) => value), beyondHelp]).toEqual([['2', '2.0'], []]);
  });
});

describe('a badge', () => {
  const said = (comparison) =>
    [...badgesOf(comparison).values()].map((it) => `${it.label} ${it.message} ${it.color}`);

  test('is green only where all of the corpus passes', () => {
    const rows = many(2000, (row) => [`v${row}`, { spec: '1', all: '1', near: row ? '1' : '2' }]);
    rows.v0.few = '1';
    expect(said(comparisonOf(rows))).toEqual([
      'all passes 2,000 of 2,000 brightgreen',
      'near passes 1,999 of 2,000 yellow',
      'few passes 1 of 1, 1,999 not covered blue',
    ]);
    const selection = { filter: ['v'] };
    expect(said(comparisonOf({ v: { spec: '1', a: '1' } }, { selection }))).toEqual([
      'a passes 1 of 1, filtered blue',
    ]);
  });

  test('has a file of its own, inside its folder', () => {
    const names = ['go', 'Go', 'GO', '..', '../a', 'a/b', 'a_b', 'a b', 'nul', 'é', 'è', 'a.'];
    names.push('x'.repeat(300), 'x'.repeat(301), 'url@firefox');
    const files = names.map((name) => fileNameOf(name, names));
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(names.length);
    for (const file of files) expect(file).toMatch(/^(?!nul$)\w[\w@~+-]{0,99}$/);
    expect([files[0], files.at(-1)]).toEqual(['go', 'url@firefox']);
  });
});

test('a trend counts every move, names the first, and drops a last step that repeats', () => {
  const rows = (value) => many(MOST_IDS + 5, (row) => [`v${row}`, { spec: '1', a: value }]);
  const trend = new Trend();
  trend.add(comparisonOf({ ...rows('2'), old: { spec: '1', a: '1' } }), 'one', '');
  trend.addIfChanged(comparisonOf(rows('1')), 'two', '');
  trend.addIfChanged(comparisonOf(rows('1')), 'three', '');
  expect(trend.steps.map(({ label }) => label)).toEqual(['one', 'two']);
  expect(trend.steps[1].columns[0].moves).toMatchObject([
    { from: 'fail', to: 'pass', count: MOST_IDS + 5, ids: { length: MOST_IDS } },
    { from: 'pass', to: undefined, ids: ['old'] },
  ]);
});
