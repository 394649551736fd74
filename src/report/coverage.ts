import type { Comparison } from '../model/comparison.ts';
import { emptyCounts, failingRows, STATUSES, type Counts } from '../model/status.ts';
import { rowMatcher } from '../model/select.ts';
import type { Requirement } from '../model/tools.ts';
import { formatCount } from '../model/words.ts';
import { escapeMarkdown } from '../model/escape.ts';
import { markdownTable } from './markdown.ts';
import type { Environment } from '../formats/report.ts';

export interface Coverage {
  requirement: Requirement;
  /** The vectors that cover it. */
  rows: number[];
  /** Of those that are decided. */
  counts: Counts;
  /** For each column, how it fared on the decided rows from which it is not absent. */
  support: Counts[];
}

export const SUPPORT_LEGEND =
  'A cell counts the vectors on which an implementation agrees with the rest, out of those that it was given. A majority can be wrong, and where there is none every side fails.';

/** Gaps first, then what only a test covers, then what fails. Yields to be paused. */
export function* coverageOf(
  comparison: Comparison,
  requirements: readonly Requirement[],
): Generator<void, Coverage[]> {
  const { corpus, columns } = comparison;
  const all: Coverage[] = [];
  for (const requirement of requirements) {
    const covers = rowMatcher(requirement.vectors, corpus);
    const support = columns.map(emptyCounts);
    const coverage: Coverage = { requirement, rows: [], counts: emptyCounts(), support };
    for (let row = 0; row < corpus.size; row++) {
      if (covers(corpus.id(row), row)) count(coverage, comparison, row);
      yield;
    }
    all.push(coverage);
  }
  return all.sort((a, b) => urgencyOf(b) - urgencyOf(a));
}

/** Why a requirement has no vector, if it has none. */
export function lackOf({ rows, requirement }: Coverage): 'uncovered' | 'tests only' | undefined {
  if (rows.length > 0) return undefined;
  return requirement.tests.length > 0 ? 'tests only' : 'uncovered';
}

export function totalOf(counts: Counts): number {
  return STATUSES.reduce((total, status) => total + counts[status], 0);
}

/** Requirement by implementation. */
export function supportMatrix(
  { title, columns }: Comparison,
  all: readonly Coverage[],
  { lockstep, runtime }: Environment,
): string {
  const names = columns.map(({ info }) => `${info.name} (${info.kind})`);
  const lines = all.map((coverage) => {
    const { requirement, rows, support } = coverage;
    const vectors = lackOf(coverage) ?? formatCount(rows.length);
    return [requirement.id, requirement.statement, vectors, ...support.map(describeSupport)];
  });
  const blocks = [
    `# ${escapeMarkdown(title)}: support matrix`,
    escapeMarkdown(`Lockstep ${lockstep} on ${runtime}. ${SUPPORT_LEGEND}`),
    markdownTable(['Requirement', 'Statement', 'Vectors', ...names], lines),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function describeSupport(counts: Counts): string {
  if (totalOf(counts) === 0) return 'n/a';
  const others = STATUSES.filter((status) => status !== 'pass' && counts[status] > 0);
  return [
    `${formatCount(counts.pass)}/${formatCount(totalOf(counts))}`,
    ...others.map((status) => `${formatCount(counts[status])} ${status}`),
  ].join(', ');
}

function count({ rows, counts, support }: Coverage, comparison: Comparison, row: number): void {
  rows.push(row);
  const status = comparison.status(row);
  if (status === undefined) return;
  counts[status]++;
  comparison.columns.forEach((column, index) => {
    const outcome = comparison.outcome(row, column);
    if (outcome) support[index]![outcome === 'skipped' ? 'unchecked' : outcome]++;
  });
}

function urgencyOf(coverage: Coverage): number {
  const lack = lackOf(coverage);
  if (lack) return lack === 'uncovered' ? 3 : 2;
  return Number(failingRows(coverage.counts) > 0);
}
