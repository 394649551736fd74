import type { Comparison } from '../../model/comparison.ts';
import type { Loaded } from '../load/load.ts';
import type { LoadedRun } from '../run/store.ts';
import { evaluateNow } from '../run/workers.ts';

/** Stopping a column costs it its worker, so an overtaken edit gets this long to finish. */
const GRACE_MS = 600;

let turn: Promise<unknown> = Promise.resolve();

export function isEditable({ loaded: { comparison }, detailed }: LoadedRun): boolean {
  const live = comparison.liveColumns.length > 0;
  return live && !detailed && !comparison.corpus.opaque;
}

/** One edit at a time. Those that are overtaken while they wait are never run. */
export function rerun(loaded: Loaded, trial: Comparison, signal: AbortSignal): Promise<Comparison> {
  const result = turn.then(async () => {
    signal.throwIfAborted();
    const stop = new AbortController();
    signal.addEventListener('abort', () => setTimeout(() => stop.abort(), GRACE_MS));
    await evaluateNow(loaded, trial, stop.signal);
    return trial;
  });
  turn = result.catch(() => undefined);
  return result;
}
