import { formatCount } from '../../model/words.ts';
import type { BenchResult } from './result.ts';
import type { Figures } from './statistics.ts';

export const HEADINGS = [
  'vectors',
  'repeats',
  'runs',
  'fastest',
  'median',
  'slowest',
  'spread',
  'µs/vector',
];

/** Three significant digits, or the whole number. */
export function formatFigure(value: number): string {
  return value >= 99.95 ? formatCount(Math.round(value)) : value.toPrecision(3);
}

export function formatSeconds(seconds: number): string {
  if (seconds >= 1) return `${formatFigure(seconds)} s`;
  return seconds >= 1e-3
    ? `${formatFigure(seconds * 1e3)} ms`
    : `${formatFigure(seconds * 1e6)} µs`;
}

export function formatPercent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** One cell for each of `HEADINGS`. */
export function cellsOf(figures: Figures, { repeats, runs }: BenchResult): string[] {
  const { vectors, fastest, median, slowest, spread, microsecondsPerVector } = figures;
  return [
    ...[vectors, repeats, runs].map(formatCount),
    ...[fastest, median, slowest].map(formatSeconds),
    formatPercent(spread),
    formatFigure(microsecondsPerVector),
  ];
}

/** Each group, with the implementations that answer some of it. */
export function byGroup({ implementations }: BenchResult): Map<string, [string, Figures][]> {
  const groups = new Map<string, [string, Figures][]>();
  for (const { name, groups: timings } of implementations) {
    for (const figures of timings) {
      groups.set(figures.group, [...(groups.get(figures.group) ?? []), [name, figures]]);
    }
  }
  return groups;
}
