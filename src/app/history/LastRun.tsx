import { useCallback, type ReactNode } from 'react';
import { plural } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import { useTask } from '../ui/hooks.ts';
import { listed } from '../ui/text.ts';
import { HISTORY_ID, timeOf } from './choices.ts';
import { differenceOf, type Difference } from './difference.ts';
import { snapshotsOf, useHistory } from './keep.ts';

const MOST_NAMED = 3;

/** One sentence on how this run stands to the one before it. */
export function LastRun(): ReactNode {
  const { entries, current } = useHistory();
  const previous = entries.find(({ id }) => id !== current?.entry.id);
  const { value: difference, stale } = useTask(
    useCallback(
      async (signal: AbortSignal) =>
        current && previous && differenceOf(await snapshotsOf(previous), current.snapshots, signal),
      [current, previous],
    ),
  );
  if (current && !current.kept)
    return 'This browser has no storage for it, so the run is not kept.';
  if (!previous || !difference || stale) return null;
  return (
    <>
      The <a href={hrefOf({ suite: HISTORY_ID, params: { before: previous.id } })}>last run here</a>
      , on {timeOf(previous)}, {howItDiffered(difference)}.
    </>
  );
}

function howItDiffered({ changes, remarks }: Difference): string {
  if (changes.length > MOST_NAMED) return `differed on ${plural(changes.length, 'vector')}`;
  if (changes.length > 0) return `differed on ${listed(changes.map(({ id }) => id))}`;
  return `had the same result${remarks.length > 0 ? ' as far as it can be compared' : ''}`;
}
