import { create } from 'zustand';
import type { Counts, Status } from '../../core/compare/status.ts';
import { environment } from '../run/here.ts';
import { firstRows, isLoaded, pageRuns, useRuns, type LoadedRun } from '../run/store.ts';
import { stored } from './storage.ts';

const MOST_ROWS_KEPT = 5000;

export interface KeptSuite {
  id: string;
  corpusSha256: string;
  counts: Counts;
  /** The first rows that did not pass, by id. */
  exceptional: Map<string, Status>;
}

export interface KeptRun {
  finishedAt: number;
  runtime: string;
  suites: KeptSuite[];
}

const lastRun = stored<KeptRun>('last-run', 1);

/** For reading only: no verdict is ever taken from storage. */
export const useKeptRuns = create<{ previous?: KeptRun; current?: KeptRun; refused?: boolean }>(
  () => ({}),
);

export function keepFinishedRuns(): void {
  useRuns.subscribe(({ phase }, before) => {
    if (phase === 'done' && before.phase !== 'done') void keep();
  });
}

async function keep(): Promise<void> {
  const runs = pageRuns().filter(isLoaded);
  const previous = await lastRun.read();
  const suites = runs.map(summarise);
  const current = { finishedAt: Date.now(), runtime: environment.runtime, suites };
  const refused = !(await lastRun.write(current));
  useKeptRuns.setState({ previous, current, refused });
}

function summarise(run: LoadedRun): KeptSuite {
  const { comparison } = run.loaded;
  const rows = firstRows(run, MOST_ROWS_KEPT, (row) => comparison.status(row) !== 'pass');
  return {
    id: run.id,
    corpusSha256: comparison.corpusSha256,
    counts: run.counts,
    exceptional: new Map(rows.map((row) => [comparison.corpus.id(row), comparison.status(row)!])),
  };
}
