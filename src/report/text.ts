import type { Comparison } from '../model/comparison.ts';
import { failsRun } from '../model/status.ts';
import { plural } from '../model/words.ts';
import { printable } from '../model/escape.ts';
import { briefValue } from '../model/diff/values.ts';
import { alignColumns } from './align.ts';
import { drawDiff } from './disagreement.ts';
import { describeGate } from './gated.ts';
import {
  describeColumn,
  describeCounts,
  describeScope,
  outline,
  type Case,
  type Entry,
  type OutlineOptions,
} from './outline.ts';
import type { Run } from './report.ts';
import { scoreSections } from './text-scores.ts';

const LONGEST_TYPED = 400;

export type Palette = Record<'bad' | 'warn' | 'good' | 'plain' | 'faint', (text: string) => string>;

export const NO_COLOUR: Palette = {
  bad: String,
  warn: String,
  good: String,
  plain: String,
  faint: String,
};

export interface TextOptions extends OutlineOptions {
  palette?: Palette;
}

export function* textReport(run: Run, options: TextOptions = {}): Generator<string> {
  const { palette = NO_COLOUR } = options;
  const { lockstep, runtime } = run.environment;
  if (run.title !== undefined) yield `${palette.plain(printable(run.title))}\n`;
  yield `${palette.faint(printable(`Lockstep ${lockstep} on ${runtime}`))}\n`;
  for (const comparison of run.comparisons) {
    for (const line of suiteLines(comparison, options, palette)) yield `${line}\n`;
  }
  if (run.comparisons.length < 2) return;
  const failed = run.comparisons.filter((comparison) => comparison.failed()).map(({ id }) => id);
  const detail = failed.length > 0 ? failed.join(', ') : plural(run.comparisons.length, 'suite');
  yield `\n${result('OVERALL', failed.length > 0, printable(detail), palette)}\n`;
}

function* suiteLines(
  comparison: Comparison,
  options: TextOptions,
  palette: Palette,
): Generator<string> {
  yield `\n${palette.plain(printable(comparison.title))}: ${printable(describeScope(comparison))}`;
  const columns = comparison.columns.map(({ info }) => [info.name, describeColumn(info)]);
  for (const line of alignColumns(columns)) yield `  ${palette.faint(line)}`;
  for (const notice of comparison.notices) yield `  Note: ${printable(notice)}`;
  if (options.verbose) yield* rowLines(comparison, palette);
  for (const { heading, tone, entries } of outline(comparison, options)) {
    yield `\n${palette[tone](heading)}`;
    for (const entry of entries) yield* entryLines(entry, palette);
  }
  for (const [heading, lines] of scoreSections(comparison, options.verbose)) {
    yield `\n${palette.plain(heading)}`;
    for (const line of lines) yield line && `  ${line}`;
  }
  const gate = describeGate(comparison);
  if (gate) yield `\n${printable(gate)}`;
  yield `\n${result('RESULT', comparison.failed(), describeCounts(comparison.counts()), palette)}`;
}

function result(label: string, failed: boolean, detail: string, palette: Palette): string {
  return `${failed ? palette.bad(`${label}: FAIL`) : palette.good(`${label}: PASS`)} (${detail})`;
}

function* rowLines(comparison: Comparison, palette: Palette): Generator<string> {
  const byType = (value: string, index: number): string => {
    const type = comparison.typed[index]?.type ?? 'token';
    return type === 'token' || value === '' ? value : briefValue(type, value, LONGEST_TYPED);
  };
  yield '';
  for (const [row, id] of comparison.corpus.ids.entries()) {
    const status = comparison.status(row);
    if (status === undefined) continue;
    const tone = failsRun(status) ? 'bad' : status === 'pass' ? 'good' : 'warn';
    yield `${palette[tone](status.padEnd(9))} ${printable(id)}`;
    const answers = comparison.columns.map((column) => {
      const cell = column.cell(row);
      return [
        column.name,
        ...(cell.state === 'answered'
          ? [...cell.values.map(byType), cell.note]
          : [`(${cell.state})`]),
      ];
    });
    for (const line of alignColumns(answers)) yield `            ${palette.faint(line)}`;
  }
}

function* entryLines(
  { summary, ids, quoted = [], cases = [] }: Entry,
  palette: Palette,
): Generator<string> {
  yield `  ${printable(summary)}`;
  for (const example of cases) yield* caseLines(example, palette).map((line) => `    ${line}`);
  if (ids !== undefined) yield `    ${printable(ids)}`;
  for (const line of quoted)
    yield `    ${palette.faint(`| ${printable(line.replaceAll('\t', '  '))}`)}`;
}

export function caseLines(example: Case, palette: Palette): string[] {
  const { id, title, input, table, diffs, replay } = example;
  const paints = { '-': palette.good, '+': palette.bad, ' ': palette.faint };
  const body = [
    ...(title ? [`about: ${printable(title)}`] : []),
    ...(input ? [`input: ${printable(input)}`] : []),
    ...alignColumns(table),
    ...diffs.flatMap(({ sentence, lines }) => [
      printable(sentence),
      ...drawDiff(lines, printable, (text, { sign }) => paints[sign](text)).map((it) => `  ${it}`),
    ]),
    ...(replay === undefined ? [] : [palette.faint(`replay: ${printable(replay)}`)]),
  ];
  return [palette.plain(printable(id)), ...body.map((line) => `  ${line}`)];
}
