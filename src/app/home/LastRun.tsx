import type { ReactNode } from 'react';
import { plural } from '../../core/words.ts';
import { useKeptRuns, type KeptRun } from '../storage/last-run.ts';
import { listed } from '../ui/text.ts';

const MOST_NAMED = 3;

export function LastRun(): ReactNode {
  const { previous, current, refused } = useKeptRuns();
  if (refused) return 'This browser refuses it storage, so the run is not kept.';
  if (!previous || !current) return null;
  const when = new Date(previous.finishedAt).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return `The last run here, on ${when}, ${howItDiffered(previous, current)}.`;
}

function howItDiffered(previous: KeptRun, current: KeptRun): string {
  const corpora = ({ suites }: KeptRun): string => suites.map((s) => s.corpusSha256).join();
  if (corpora(previous) !== corpora(current)) return 'had other vectors';
  const changed = current.suites.flatMap(({ exceptional: now }, index) => {
    const before = previous.suites[index]!.exceptional;
    const ids = new Set([...before.keys(), ...now.keys()]);
    return [...ids].filter((id) => before.get(id) !== now.get(id));
  });
  if (changed.length > MOST_NAMED) return `differed on ${plural(changed.length, 'vector')}`;
  if (changed.length > 0) return `differed on ${listed(changed)}`;
  const counts = ({ suites }: KeptRun): string => JSON.stringify(suites.map((s) => s.counts));
  return counts(previous) === counts(current) ? 'had the same result' : 'had other counts';
}
