import { useCallback, useMemo } from 'react';
import { useParams } from '../links/navigation.ts';
import type { Loaded } from '../load/load.ts';
import type { LoadedRun } from '../run/store.ts';
import { useTask } from '../ui/hooks.ts';
import { filterIn, filterRows, rowTest, type Filter } from './filter.ts';

/** While a large suite runs, filtering again on every step would never get to the end. */
const REFILTERS_IN_A_RUN = 20;

/** A view that follows another with the same filter starts from its rows. */
const latest = new WeakMap<Loaded, { written: string; rows: Uint32Array }>();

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
      async (signal: AbortSignal) => {
        const found = await filterRows(size, rowTest(loaded, filter, decided), signal);
        if (!signal.aborted) latest.set(loaded, { written, rows: found });
        return found;
      },
      [loaded, size, filter, written, decided],
    ),
  );
  const known = latest.get(loaded);
  return { filter, rows: known?.written === written ? known.rows : rows };
}
