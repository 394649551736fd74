import type { Comparison } from '../model/comparison.ts';
import { STATUSES } from '../model/status.ts';
import { escapeMarkdown as escape, printable } from '../model/escape.ts';
import { drawDiff } from './disagreement.ts';
import { describeScope, outline, type Case, type Entry, type OutlineOptions } from './outline.ts';
import type { Run } from './report.ts';

/** For a CI summary or a bug report. */
export function markdownReport(run: Run, options: OutlineOptions = {}): string {
  const { comparisons, environment, title = 'Lockstep' } = run;
  const outcome = (failed: boolean): string => (failed ? 'FAIL' : 'PASS');
  const totals = comparisons.map((comparison) => {
    const counts = comparison.counts();
    return [
      comparison.title,
      outcome(comparison.failed()),
      ...STATUSES.map((status) => `${counts[status]}`),
    ];
  });
  const blocks = [
    `# ${escape(title)}: ${outcome(comparisons.some((comparison) => comparison.failed()))}`,
    escape(`Lockstep ${environment.lockstep} on ${environment.runtime}`),
    markdownTable(['Suite', 'Result', ...STATUSES], totals),
    ...comparisons.flatMap((comparison) => suiteBlocks(comparison, options)),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function markdownTable(head: readonly string[], rows: readonly string[][]): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(escape).join(' | ')} |`;
  return [line(head), `|${' --- |'.repeat(head.length)}`, ...rows.map(line)].join('\n');
}

function suiteBlocks(comparison: Comparison, options: OutlineOptions): string[] {
  const columns = comparison.columns.map(({ info }) => [
    info.name,
    info.kind,
    info.version,
    info.source ?? '',
  ]);
  return [
    `## ${escape(comparison.title)}`,
    escape(describeScope(comparison)),
    markdownTable(['Implementation', 'Kind', 'Version', 'Source'], columns),
    ...comparison.notices.map((notice) => `Note: ${escape(notice)}`),
    ...outline(comparison, options).flatMap(({ heading, entries }) => [
      `### ${heading}`,
      ...entries.flatMap(entryBlocks),
    ]),
  ];
}

function entryBlocks({ summary, ids, quoted, cases = [] }: Entry): string[] {
  return [
    `**${escape(summary.trim())}**`,
    ...cases.flatMap(caseBlocks),
    ...(ids === undefined ? [] : [escape(ids.trim())]),
    ...(quoted ? [quoted.map((line) => `> ${escape(line.trim())}`).join('<br>\n')] : []),
  ];
}

function caseBlocks({ id, title, input, table, diffs, replay }: Case): string[] {
  return [
    `#### ${escape(id)}`,
    ...(title ? [`About: ${escape(title)}`] : []),
    ...(input ? [`Input: ${escape(input)}`] : []),
    ...(table.length > 0
      ? [markdownTable(['Field', 'Implementation', 'Value', 'Note'], table)]
      : []),
    ...diffs.flatMap(({ sentence, lines }) => [
      escape(sentence),
      // Each line starts with its gutter, so no text can close the fence.
      ...(lines.length > 0 ? [['```diff', ...drawDiff(lines, printable), '```'].join('\n')] : []),
    ]),
    ...(replay === undefined ? [] : [`Replay: <code>${escape(replay)}</code>`]),
  ];
}
