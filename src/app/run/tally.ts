import type { Comparison } from '../../model/comparison.ts';
import { emptyCounts, type Counts } from '../../model/status.ts';
import { inSlices } from './slices.ts';

/** How far a run has come. Every row before `decided` has its status. */
export interface Progress {
  decided: number;
  counts: Counts;
}

export const NO_PROGRESS: Progress = { decided: 0, counts: emptyCounts() };

/** Columns answer in corpus order, so each row is counted once however often this is called. */
export async function advance(comparison: Comparison, from: Progress): Promise<Progress> {
  const counts = { ...from.counts };
  let { decided } = from;
  await inSlices(() => {
    const status = decided < comparison.corpus.size ? comparison.status(decided) : undefined;
    if (status === undefined) return false;
    counts[status]++;
    decided++;
    return true;
  });
  return { decided, counts };
}
