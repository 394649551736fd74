import type { Comparison } from '../model/comparison.ts';
import type { Corpus } from '../model/corpus.ts';
import { emptyScore, totalOf, type Score } from '../model/scores.ts';
import { emptyCounts, failingRows, OUTCOMES, type Counts } from '../model/status.ts';
import { rowMatcher, type RowMatcher } from '../model/select.ts';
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
  support: Score[];
}

export const SUPPORT_LEGEND =
  'A cell counts the vectors that an implementation passes, out of those that it was given, and then its other outcomes. It is held to the expected answer or, where there is none, to the majority.';

/** Stands for the rows that no requirement names, so that none is left out of the matrix. */
export const NO_REQUIREMENT: Requirement = {
  id: 'no requirement',
  statement: 'The vectors that belong to no requirement.',
  vectors: [],
  tests: [],
};

/** The rows of the requirement with that id, which may be `NO_REQUIREMENT`. */
export function requirementMatcher(
  id: string | undefined,
  requirements: readonly Requirement[],
  corpus: Corpus,
): RowMatcher {
  const named = requirements.find((requirement) => requirement.id === id);
  if (named || id !== NO_REQUIREMENT.id) return rowMatcher(named?.vectors ?? [], corpus);
  const all = requirements.map(({ vectors }) => rowMatcher(vectors, corpus));
  return (vector, row) => !all.some((covers) => covers(vector, row));
}

/** Gaps first, then what only a test covers, then what fails, and `NO_REQUIREMENT` last. Yields to be paused. */
export function* coverageOf(
  comparison: Comparison,
  requirements: readonly Requirement[],
): Generator<void, Coverage[]> {
  const { corpus, columns } = comparison;
  const all: Coverage[] = [];
  const mapped = new Uint8Array(corpus.size);
  for (const requirement of [...requirements, NO_REQUIREMENT]) {
    const covers: RowMatcher =
      requirement === NO_REQUIREMENT
        ? (_, row) => !mapped[row]
        : rowMatcher(requirement.vectors, corpus);
    const support = columns.map(emptyScore);
    const coverage: Coverage = { requirement, rows: [], counts: emptyCounts(), support };
    for (let row = 0; row < corpus.size; row++) {
      if (covers(corpus.id(row), row)) {
        count(coverage, comparison, row);
        mapped[row] = 1;
      }
      yield;
    }
    all.push(coverage);
  }
  return all.sort((a, b) => urgencyOf(b) - urgencyOf(a));
}

/** Why a requirement has no vector, if it has none. */
export function lackOf({ rows, requirement }: Coverage): 'uncovered' | 'tests only' | undefined {
  if (rows.length > 0 || requirement === NO_REQUIREMENT) return undefined;
  return requirement.tests.length > 0 ? 'tests only' : 'uncovered';
}

/** Whether some of its rows are still to be decided. */
export function isPartial({ rows, counts }: Coverage): boolean {
  return Object.values(counts).reduce((total, part) => total + part) < rows.length;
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

export function describeSupport(score: Score): string {
  if (totalOf(score) === 0) return 'n/a';
  const others = OUTCOMES.filter((outcome) => outcome !== 'pass' && score[outcome] > 0);
  return [
    `${formatCount(score.pass)}/${formatCount(totalOf(score))}`,
    ...others.map((outcome) => `${formatCount(score[outcome])} ${outcome}`),
  ].join(', ');
}

function count({ rows, counts, support }: Coverage, comparison: Comparison, row: number): void {
  rows.push(row);
  const status = comparison.status(row);
  if (status === undefined) return;
  counts[status]++;
  comparison.columns.forEach((column, index) => {
    const outcome = comparison.outcome(row, column);
    if (outcome) support[index]![outcome]++;
  });
}

function urgencyOf(coverage: Coverage): number {
  if (coverage.requirement === NO_REQUIREMENT) return -1;
  const lack = lackOf(coverage);
  if (lack) return lack === 'uncovered' ? 3 : 2;
  return Number(failingRows(coverage.counts) > 0);
}
