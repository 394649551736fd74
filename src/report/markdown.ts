import type { Comparison } from '../model/comparison.ts';
import { STATUSES } from '../model/status.ts';
import { escapeMarkdown as escape, printable } from '../model/escape.ts';
import { plural } from '../model/words.ts';
import { drawDiff } from './disagreement.ts';
import { describeGate } from './gated.ts';
import { describeScope, outline, type Case, type Entry, type OutlineOptions } from './outline.ts';
import type { Run } from './report.ts';
import { describeMisses, describePasses, fractionOf, percentOf } from './standings.ts';
import { standingsOf, weakest } from './standings.ts';

/** GitHub drops a summary of more than 1 MiB. */
const MOST_GROUPS = 200;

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
    info.implementation && info.environment ? `${info.kind} in ${info.environment}` : info.kind,
    info.version,
    info.source ?? '',
  ]);
  const { ranking, byGroup } = scoreBlocks(comparison, options);
  const gate = describeGate(comparison);
  return [
    `## ${escape(comparison.title)}`,
    escape(describeScope(comparison)),
    ...(gate ? [escape(gate)] : []),
    ...ranking,
    markdownTable(['Implementation', 'Kind', 'Version', 'Source'], columns),
    ...comparison.notices.map((notice) => `Note: ${escape(notice)}`),
    ...byGroup,
    ...outline(comparison, options).flatMap(({ heading, entries }) => [
      `### ${heading}`,
      ...entries.flatMap(entryBlocks),
    ]),
  ];
}

function scoreBlocks(
  comparison: Comparison,
  { verbose }: OutlineOptions,
): Record<'ranking' | 'byGroup', string[]> {
  const { ranking, groups } = standingsOf(comparison);
  if (ranking.length === 0) return { ranking: [], byGroup: [] };
  const ranks = ranking.map(({ rank, column, score }) => [
    `${rank}`,
    column.name,
    describePasses(score),
    percentOf(score),
    describeMisses(score, comparison.corpus.size),
  ]);
  const shown = weakest(groups, verbose ? Infinity : MOST_GROUPS);
  const more = groups.length - shown.length;
  const byGroup = [
    '### PASSES BY GROUP',
    markdownTable(
      ['Group', ...ranking.map(({ column }) => column.name)],
      shown.map(({ name, scores }) => [name, ...scores.map(fractionOf)]),
    ),
    ...(more > 0 ? [`And ${plural(more, 'more group')}, which \`-v\` shows.`] : []),
  ];
  return {
    ranking: [markdownTable(['Rank', 'Implementation', 'Passes', 'Share', 'Other rows'], ranks)],
    byGroup: groups.length > 1 ? byGroup : [],
  };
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
