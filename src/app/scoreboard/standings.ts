// What the scoreboard says of a score, and the links behind it.
import type { Comparison } from '../../model/comparison.ts';
import { totalOf, type Score, type Standing } from '../../model/scores.ts';
import { OUTCOMES, type Outcome } from '../../model/status.ts';
import { percentPassed } from '../../report/standings.ts';
import type { Filter } from '../suite/filter.ts';

/** A ranking needs something to be held to, and somebody to hold to it. */
export function hasScoreboard({ columns }: Comparison): boolean {
  const expected = columns.filter(({ info }) => info.role === 'expected');
  return expected.length > 0 && expected.length < columns.length;
}

/** The outcomes that mean a wrong answer or none, the worst first. */
export const FAULTS: Outcome[] = ['fail', 'error', 'known'];

export function faultsIn(score: Score): number {
  return FAULTS.reduce((total, outcome) => total + score[outcome], 0);
}

/** The outcomes other than a pass that a score has, the worst first. */
export function missesIn(score: Score): Outcome[] {
  return OUTCOMES.filter((outcome) => outcome !== 'pass' && score[outcome] > 0);
}

export function percentOf(score: Score): string {
  return totalOf(score) === 0 ? '–' : `${percentPassed(score)}%`;
}

/** A cell of the heat map stands for the rows that did not pass, or for all where all did. */
export function cellFilter({ column, byGroup }: Standing, groups: string[], at: number): Filter {
  const outcome = missesIn(byGroup[at]!).join(',') || 'pass';
  return { ...groupFilter(groups, at), column: column.name, outcome };
}

/** A name that is empty or holds half a character cannot stand in a link, so its number does. */
export function groupFilter(groups: readonly string[], at: number): Filter {
  const group = groups[at]!;
  return /^$|\p{Surrogate}/u.test(group) ? { nthGroup: String(at + 1) } : { group };
}

export function groupLabel(name: string): string {
  return name || '(no group)';
}
