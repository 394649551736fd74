// Scores in words, for every kind of report.
import type { Comparison } from '../model/comparison.ts';
import { ranked, scoresOf, totalOf, type Score, type Standing } from '../model/scores.ts';
import { OUTCOMES } from '../model/status.ts';
import { formatCount } from '../model/words.ts';

export interface Standings {
  /** The columns under test, the best first. */
  ranking: Standing[];
  groups: GroupScores[];
}

export interface GroupScores {
  name: string;
  /** In the order of the ranking. */
  scores: Score[];
}

export function standingsOf(comparison: Comparison): Standings {
  const scores = scoresOf(comparison);
  const ranking = ranked(scores).filter(({ rank }) => rank !== undefined);
  const groups = scores.groups.map((name, at) => ({
    name,
    scores: ranking.map(({ byGroup }) => byGroup[at]!),
  }));
  return { ranking, groups };
}

export function missesOf(score: Score): number {
  return totalOf(score) - score.pass;
}

/** The `most` groups with the most misses, in their own order. */
export function weakest(groups: GroupScores[], most: number): GroupScores[] {
  const misses = new Map(
    groups.map((it) => [it, it.scores.reduce((sum, score) => sum + missesOf(score), 0)]),
  );
  const kept = new Set(groups.toSorted((a, b) => misses.get(b)! - misses.get(a)!).slice(0, most));
  return groups.filter((it) => kept.has(it));
}

export function describePasses(score: Score): string {
  return `${formatCount(score.pass)} of ${formatCount(totalOf(score))}`;
}

/** For a table's cell. */
export function fractionOf(score: Score): string {
  return totalOf(score) === 0 ? '-' : `${score.pass}/${totalOf(score)}`;
}

/** Rounded down to a tenth, so that only a full score is 100. */
export function percentPassed(score: Score): number {
  return Math.floor((score.pass * 1000) / totalOf(score)) / 10;
}

export function percentOf(score: Score): string {
  return totalOf(score) === 0 ? '' : `${percentPassed(score).toFixed(1)}%`;
}

/** What became of the other rows, out of `size`. */
export function describeMisses(score: Score, size = totalOf(score)): string {
  const counts = OUTCOMES.slice(1).map((it): [number, string] => [score[it], it]);
  counts.push([size - totalOf(score), 'not covered']);
  return counts
    .flatMap(([count, word]) => (count > 0 ? `${formatCount(count)} ${word}` : []))
    .join(', ');
}
