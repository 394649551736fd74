import type { Column } from './column.ts';
import type { Comparison } from './comparison.ts';
import { OUTCOMES, type Outcome } from './status.ts';

/** Rows by outcome. Those from which a column is absent are not counted. */
export type Score = Record<Outcome, number>;

export interface Standing {
  column: Column;
  score: Score;
  /** In the order of `Scores.groups`. */
  byGroup: Score[];
  /** From 1, and the same for equals. An expected column has none. */
  rank?: number;
}

export interface Scores {
  /** In the order of the corpus. */
  groups: string[];
  /** In the order of the columns. */
  standings: Standing[];
}

const ROWS_BETWEEN_PAUSES = 16;

export function emptyScore(): Score {
  return { pass: 0, fail: 0, error: 0, known: 0, skipped: 0, open: 0 };
}

export function totalOf(score: Score): number {
  return OUTCOMES.reduce((total, outcome) => total + score[outcome], 0);
}

/** Of the first `rows` rows, where they are decided. It yields, so that a page can pause it. */
export function* scoring(
  comparison: Comparison,
  rows = comparison.corpus.size,
): Generator<void, Scores> {
  const { corpus, columns } = comparison;
  const byGroup = new Map<string, Score[]>();
  let [group, tallies] = [undefined as string | undefined, [] as Score[]];
  for (let row = 0; row < rows; row++) {
    if (row % ROWS_BETWEEN_PAUSES === 0) yield;
    if (group === undefined || !corpus.isInGroup(row, group)) {
      group = corpus.group(row);
      tallies = byGroup.get(group) ?? columns.map(emptyScore);
      byGroup.set(group, tallies);
    }
    for (let at = 0; at < columns.length; at++) {
      const outcome = comparison.outcomeAt(row, at);
      if (outcome === 'pass') tallies[at]!.pass++;
      else if (outcome) tallies[at]![outcome]++;
    }
  }
  const standings = columns.map((column, at): Standing => {
    const scores = [...byGroup.values()].map((it) => it[at]!);
    const score = emptyScore();
    for (const part of scores) for (const outcome of OUTCOMES) score[outcome] += part[outcome];
    return { column, score, byGroup: scores };
  });
  const subjects = standings.filter(({ column }) => column.info.role !== 'expected');
  for (const it of subjects)
    it.rank = 1 + subjects.filter(({ score }) => score.pass > it.score.pass).length;
  return { groups: [...byGroup.keys()], standings };
}

export function scoresOf(comparison: Comparison): Scores {
  const steps = scoring(comparison);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** By the number of passes, so that skipping or not covering a row never helps. Expected columns come last. */
export function ranked({ standings }: Scores): Standing[] {
  const last = standings.length + 1;
  return standings.toSorted((a, b) => (a.rank ?? last) - (b.rank ?? last));
}
