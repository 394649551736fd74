import { useCallback, useDeferredValue } from 'react';
import { scoring, type Scores } from '../../model/scores.ts';
import { drain } from '../run/slices.ts';
import type { LoadedRun } from '../run/store.ts';
import { milestoneOf } from '../suite/use-rows.ts';
import { useTask } from '../ui/hooks.ts';

/** The scores of the first `rows` rows. The run has judged those, so this only counts. */
export function useScores(run: LoadedRun): { scores: Scores; rows: number } | undefined {
  const { comparison } = run.loaded;
  const rows = milestoneOf(run);
  const { value } = useTask(
    useCallback(
      async (signal: AbortSignal) => ({
        scores: await drain(scoring(comparison, rows), signal),
        rows,
      }),
      [comparison, rows],
    ),
  );
  return useDeferredValue(value);
}
