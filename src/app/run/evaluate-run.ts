import type { Loaded } from '../load/load.ts';
import { findRun, updateRun } from './store.ts';
import { advance, NO_PROGRESS } from './tally.ts';
import { evaluateInPool } from './workers.ts';

/** Each redraw takes a core from the workers for some milliseconds. */
const REDRAW_MS = 300;

/** Fills a run's live columns, and keeps its progress in the store up to date. */
export async function evaluateRun(
  id: string,
  loaded: Loaded,
  signal: AbortSignal,
  onResult?: () => void,
): Promise<void> {
  let counted = Promise.resolve(NO_PROGRESS);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shown = false;
  const count = (): void => {
    clearTimeout(timer);
    timer = undefined;
    counted = counted.then(async (before) => {
      const progress = await advance(loaded.comparison, before);
      // The run may have been started again, or removed.
      if (findRun(id)?.loaded !== loaded) return progress;
      updateRun(id, progress);
      if ((shown ||= progress.decided > 0)) onResult?.();
      return progress;
    });
  };
  const onProgress = (): void => void (timer ??= setTimeout(count, shown ? REDRAW_MS : 16));
  if (!findRun(id)?.detailed) await evaluateInPool(loaded, { signal, onProgress });
  count();
  await counted;
}
