import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { emptyCounts, STATUSES, type Counts } from '../../model/status.ts';
import type { SuiteListing } from '../../engine/page.ts';
import type { Environment } from '../../formats/report.ts';
import type { Loaded } from '../load/load.ts';
import type { Progress } from './tally.ts';

/**
 * One suite's run, as the views see it. Its `Comparison` fills in place, and every step of
 * progress replaces this object, which is what makes them draw again.
 */
export interface SuiteRun extends SuiteListing, Progress {
  /**
   * Only the page's own suites make the verdict and the report. `added` is a run with a visitor's
   * corpus or columns, and `report` is one suite of a JSON report that a visitor brought.
   * `link` is the row that a link carries.
   */
  origin: 'page' | 'simulation' | 'added' | 'report' | 'link';
  /** For `report` and `link`: where its answers were given. Its suite's id is that of its `Comparison`. */
  recordedIn?: Environment;
  phase: 'waiting' | 'running' | 'stopped' | 'done' | 'broken';
  loaded?: Loaded;
  /** Why a broken run could not be loaded. */
  problem?: string;
  /** Its columns hold all the artifacts that there are, so no vector is evaluated again. */
  detailed?: boolean;
}

export type LoadedRun = SuiteRun & { loaded: Loaded };

interface RunState {
  phase: 'running' | 'stopped' | 'done';
  /** How long a finished run took. */
  seconds?: number;
  runs: SuiteRun[];
}

export const useRuns = create<RunState>(() => ({ phase: 'running', runs: [] }));

export function isLoaded(run: SuiteRun): run is LoadedRun {
  return run.loaded !== undefined;
}

export function findRun(id: string | undefined): SuiteRun | undefined {
  return useRuns.getState().runs.find((run) => run.id === id);
}

/** Adds a run, or replaces the one of the same id where it stands. */
export function putRun(run: SuiteRun): void {
  useRuns.setState(({ runs }) => {
    const index = runs.findIndex(({ id }) => id === run.id);
    return { runs: index < 0 ? [...runs, run] : runs.with(index, run) };
  });
}

export function updateRun(id: string, changes: Partial<SuiteRun>): void {
  const run = findRun(id);
  if (run) putRun({ ...run, ...changes });
}

export function pageRuns({ runs } = useRuns.getState()): SuiteRun[] {
  return runs.filter(({ origin }) => origin === 'page');
}

export function usePageRuns(): SuiteRun[] {
  return useRuns(useShallow(pageRuns));
}

export function totalsOf(runs: readonly SuiteRun[]): Progress & { size: number } {
  const sum = (part: (run: SuiteRun) => number): number =>
    runs.reduce((total, run) => total + part(run), 0);
  const counts: Counts = emptyCounts();
  for (const status of STATUSES) counts[status] = sum((run) => run.counts[status]);
  return { counts, decided: sum((run) => run.decided), size: sum((run) => run.size) };
}

/** The first `most` decided rows that `wanted` accepts. */
export function firstRows(
  { decided }: Progress,
  most: number,
  wanted: (row: number) => boolean,
): number[] {
  const rows: number[] = [];
  for (let row = 0; row < decided && rows.length < most; row++) if (wanted(row)) rows.push(row);
  return rows;
}
