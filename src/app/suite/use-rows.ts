import { useCallback, useMemo } from 'react';
import { useParams } from '../links/navigation.ts';
import type { LoadedRun } from '../run/store.ts';
import { useTask } from '../ui/hooks.ts';
import { filterIn, filterRows, rowTest, type Filter } from './filter.ts';

/** While a large suite runs, filtering again on every step would never get to the end. */
const REFILTERS_IN_A_RUN = 20;

/** How many rows are decided, in coarse steps: for work that starts again at each one. */
export function milestoneOf({ size, phase, decided }: LoadedRun): number {
  const step = phase === 'running' && decided < size ? Math.ceil(size / REFILTERS_IN_A_RUN) : 1;
  return decided - (decided % step);
}

/** The link's filter, and the rows that it leaves once they are known. */
export function useRows(run: LoadedRun): { filter: Filter; rows?: Uint32Array } {
  // Other params change without the rows being filtered again.
  const written = JSON.stringify(filterIn(useParams()));
  const filter = useMemo(() => JSON.parse(written) as Filter, [written]);
  const { status, q, differing, column, outcome } = filter;
  const { loaded, size } = run;
  const decided = status || q || differing || column || outcome ? milestoneOf(run) : 0;
  const { value: rows } = useTask(
    useCallback(
      (signal: AbortSignal) => filterRows(size, rowTest(loaded, filter, decided), signal),
      [loaded, size, filter, decided],
    ),
  );
  return { filter, rows };
}
