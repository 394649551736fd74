import { findRun, useRuns, type LoadedRun } from './store.ts';

/** A visitor's run can be removed or get other columns, and work on it must not outlive that. */
export function whenReplaced({ id, loaded, origin }: LoadedRun, discard: () => void): void {
  if (origin === 'page') return;
  const unsubscribe = useRuns.subscribe(() => {
    if (findRun(id)?.loaded === loaded) return;
    unsubscribe();
    discard();
  });
}
