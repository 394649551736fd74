import type { Counts } from '../../model/status.ts';

export const MOST_RUNS = 20;
export const MOST_CHARACTERS = 24_000_000;
/** Past this, a suite's rows are kept without their answers. */
export const ROOM_FOR_A_SUITE = 8_000_000;

/** One line of the history. Runs that gave the same answers for a suite share its snapshot. */
export interface Entry {
  id: string;
  finishedAt: number;
  runtime: string;
  lockstep: string;
  counts: Counts;
  /** For a reason that its counts do not show. */
  failsAsAWhole?: boolean;
  suites: { id: string; digest: string; size: number }[];
}

/** The newest entries that fit. One that would not fit even alone pushes no other out. */
export function withinBounds(newestFirst: readonly Entry[]): Entry[] {
  const kept = newestFirst.filter((entry) => sizeOf([entry]) <= MOST_CHARACTERS);
  kept.splice(MOST_RUNS);
  while (sizeOf(kept) > MOST_CHARACTERS) kept.pop();
  return kept;
}

export function digestsOf(entries: readonly Entry[]): Set<string> {
  return new Set(entries.flatMap(({ suites }) => suites.map(({ digest }) => digest)));
}

function sizeOf(entries: readonly Entry[]): number {
  const sizes = new Map(entries.flatMap(({ suites }) => suites.map((s) => [s.digest, s.size])));
  return [...sizes.values()].reduce((total, size) => total + size, 0);
}
