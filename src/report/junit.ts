import type { Comparison } from '../model/comparison.ts';
import { describeIgnored } from '../model/diff/disputes.ts';
import { remarksOn } from './findings.ts';
import type { Status } from '../model/status.ts';
import { escapeXml } from '../model/escape.ts';
import { caseOf, type OutlineOptions } from './outline.ts';
import type { Run } from './report.ts';
import { caseLines, NO_COLOUR } from './text.ts';

/** JUnit has no amber, so `known` and `open` are skipped: neither failed nor counted as passed. */
const ELEMENTS: Record<Exclude<Status, 'pass'>, string> = {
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
    yield properties(comparison);
    for (const [row, id] of comparison.corpus.ids.entries()) {
      const group = escapeXml(comparison.corpus.group(row));
      yield testCase(`${suite}.${group}`, id, outcomeOf(comparison, row, options), mean);
    }
    for (const { implementation, id } of comparison.unmatchedPins) {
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

/** What was relaxed, and whatever else a reader should know. */
function properties({ typed, notices }: Comparison): string {
  const notes = [describeIgnored(typed) ?? [], notices].flat();
  const each = notes.map((note) => `<property name="note" value="${escapeXml(note)}"/>`);
  return notes.length > 0 ? `    <properties>${each.join('')}</properties>\n` : '';
}

function totals(comparisons: readonly Comparison[]): string {
  const sums = { tests: 0, failures: 0, errors: 0, skipped: 0 };
  for (const comparison of comparisons) {
    const { fail, unchecked, error, known, open } = comparison.counts();
    const unmatched = comparison.unmatchedPins.length + comparison.runFaults().length;
    sums.tests += comparison.corpus.size + unmatched;
    sums.failures += fail + unchecked + unmatched;
    sums.errors += error;
    sums.skipped += known + open;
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
  if (status === undefined || status === 'pass') return '';
  const remarks = [...remarksOn(comparison, row, comparison.verdict(row)!)]
    .filter(([kind]) => kind !== 'pairs')
    .flatMap(([, text]) => text.split('\n'));
  const element = ELEMENTS[status];
  const message = escapeXml(`${status}: ${remarks[0] ?? 'the specification allows any answer'}`);
  if (element === 'skipped') return `<skipped message="${message}"/>`;
  const body = [...remarks, ...caseLines(caseOf(comparison, row, options), NO_COLOUR)];
  return `<${element} type="${status}" message="${message}">${body.map(escapeXml).join('\n')}</${element}>`;
}
