import { useCallback } from 'react';
import { useParams } from '../links/navigation.ts';
import type { LoadedRun } from '../run/store.ts';
import { useTask } from '../ui/hooks.ts';
import { filterRows, rowTest, type Filter } from './filter.ts';

/** While a large suite runs, filtering again on every step would never get to the end. */
const REFILTERS_IN_A_RUN = 20;

/** The link's filter, and the rows that it leaves once they are known. */
export function useRows(run: LoadedRun): { filter: Filter; rows?: Uint32Array } {
  const { status, group, q } = useParams();
  const { loaded, size, phase } = run;
  const step = phase === 'running' ? Math.ceil(size / REFILTERS_IN_A_RUN) : 1;
  const decided = status || q ? run.decided - (run.decided % step) : 0;
  const { value: rows } = useTask(
    useCallback(
      (signal: AbortSignal) =>
        filterRows(size, rowTest(loaded, { status, group, q }, decided), signal),
      [loaded, size, status, group, q, decided],
    ),
  );
  return { filter: { status, group, q }, rows };
}
