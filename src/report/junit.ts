import { answersTo } from '../model/column.ts';
import type { Comparison } from '../model/comparison.ts';
import { describeIgnored } from '../model/diff/disputes.ts';
import { remarksOn } from './findings.ts';
import { failsAt } from '../model/gate.ts';
import type { Pin } from '../model/pins.ts';
import { totalOf, type Score } from '../model/scores.ts';
import { failsRun, OUTCOMES, type Status } from '../model/status.ts';
import { escapeXml } from '../model/escape.ts';
import { caseOf, type OutlineOptions } from './outline.ts';
import type { Run } from './report.ts';
import { standingsOf } from './standings.ts';
import { caseLines, NO_COLOUR } from './text.ts';

type Element = 'failure' | 'error' | 'skipped';

const TOTALS = { failure: 'failures', error: 'errors', skipped: 'skipped' } as const;

/** JUnit has no amber, so `known` and `open` are skipped: neither failed nor counted as passed. */
const ELEMENTS: Record<Exclude<Status, 'pass'>, Element> = {
  fail: 'failure',
  unchecked: 'failure',
  error: 'error',
  known: 'skipped',
  open: 'skipped',
};

export function* junitReport(run: Run, options: OutlineOptions = {}): Generator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  const times = run.comparisons.map((_, index) => run.seconds?.[index] ?? 0);
  const total = times.reduce((sum, time) => sum + time, 0);
  yield `<testsuites name="${escapeXml(run.title ?? 'Lockstep')}" ${totals(run.comparisons)} time="${total.toFixed(3)}">\n`;
  for (const [index, comparison] of run.comparisons.entries()) {
    const seconds = times[index]!;
    // Vectors are not timed one by one, but GitLab adds up its cases, so each carries the mean.
    const mean = seconds / comparison.corpus.size;
    const suite = escapeXml(comparison.id);
    yield `  <testsuite name="${suite}" ${totals([comparison])} time="${seconds.toFixed(3)}">\n`;
    yield* properties(comparison);
    for (const [row, id] of comparison.corpus.ids.entries()) {
      const group = escapeXml(comparison.corpus.group(row));
      yield testCase(`${suite}.${group}`, id, outcomeOf(comparison, row, options), mean);
    }
    for (const { implementation, id } of decidingPins(comparison)) {
      const failure = '<failure message="the exception matches no vector"/>';
      yield testCase(`${suite}.exceptions`, `${implementation} ${id}`, failure);
    }
    for (const fault of comparison.runFaults()) {
      yield testCase(`${suite}.evidence`, fault, `<failure message="${escapeXml(fault)}"/>`);
    }
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}

/** What was relaxed, whatever else a reader should know, the gate and the scores. */
function* properties(comparison: Comparison): Generator<string> {
  const { typed, notices, setup } = comparison;
  const property = (name: string, value: string): string =>
    `      <property name="${escapeXml(name)}" value="${escapeXml(value)}"/>\n`;
  const scored = (name: string, score: Score): string =>
    property(name, OUTCOMES.map((outcome) => `${outcome}=${score[outcome]}`).join(' '));
  yield '    <properties>\n';
  for (const note of [describeIgnored(typed) ?? [], notices].flat()) yield property('note', note);
  for (const name of setup.gate ?? []) yield property('gate', name);
  const { ranking, groups } = standingsOf(comparison);
  for (const [at, { column, score }] of ranking.entries()) {
    yield scored(`score:${column.name}`, score);
    for (const { name, scores } of groups)
      if (totalOf(scores[at]!) > 0) yield scored(`score:${column.name}:${name}`, scores[at]!);
  }
  yield '    </properties>\n';
}

/** Under a gate, a row that only other columns fail is skipped, so that CI agrees with the status. */
function elementOf(comparison: Comparison, row: number): Element | undefined {
  const status = comparison.status(row);
  if (status === undefined) return undefined;
  const usual = status === 'pass' ? undefined : ELEMENTS[status];
  if (!comparison.setup.gate) return usual;
  if (!failsAt(comparison, row)) return usual && 'skipped';
  return usual === 'error' ? 'error' : 'failure';
}

function decidingPins({ unmatchedPins, deciding, setup }: Comparison): readonly Pin[] {
  return unmatchedPins.filter(
    (pin) => !setup.gate || deciding.some(({ info }) => answersTo(info, pin.implementation)),
  );
}

function totals(comparisons: readonly Comparison[]): string {
  const sums = { tests: 0, failures: 0, errors: 0, skipped: 0 };
  for (const comparison of comparisons) {
    const unmatched = decidingPins(comparison).length + comparison.runFaults().length;
    sums.tests += comparison.corpus.size + unmatched;
    sums.failures += unmatched;
    for (let row = 0; row < comparison.corpus.size; row++) {
      const element = elementOf(comparison, row);
      if (element) sums[TOTALS[element]]++;
    }
  }
  return Object.entries(sums)
    .map(([name, sum]) => `${name}="${sum}"`)
    .join(' ');
}

function testCase(classname: string, name: string, outcome: string, seconds = 0): string {
  const start = `    <testcase classname="${classname}" name="${escapeXml(name)}" time="${seconds.toFixed(9)}"`;
  return outcome ? `${start}>${outcome}</testcase>\n` : `${start}/>\n`;
}

function outcomeOf(comparison: Comparison, row: number, options: OutlineOptions): string {
  const status = comparison.status(row);
  const element = elementOf(comparison, row);
  if (!status || !element) return '';
  const remarks = [...remarksOn(comparison, row, comparison.verdict(row)!)]
    .filter(([kind]) => kind !== 'pairs')
    .flatMap(([, text]) => text.split('\n'));
  const aside = element === 'skipped' && failsRun(status) ? ', outside the gate' : '';
  const message = escapeXml(
    `${status}${aside}: ${remarks[0] ?? 'the specification allows any answer'}`,
  );
  if (element === 'skipped') return `<skipped message="${message}"/>`;
  const body = [...remarks, ...caseLines(caseOf(comparison, row, options), NO_COLOUR)];
  return `<${element} type="${status}" message="${message}">${body.map(escapeXml).join('\n')}</${element}>`;
}
