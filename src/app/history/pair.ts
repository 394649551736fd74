import { useEffect } from 'react';
import { useAdded, wake } from '../added/added-runs.ts';
import { setParams, useParams } from '../links/navigation.ts';
import { isRecording } from '../run/here.ts';
import { useRuns } from '../run/store.ts';
import type { Choice } from './choices.ts';
import { useHistory } from './keep.ts';

export const SIDES = ['before', 'after'] as const;
export type Side = (typeof SIDES)[number];
type Ids = Partial<Record<Side, string>>;

interface Pair extends Partial<Record<Side, Choice>> {
  /** A side is not known yet, or not whole yet. */
  isLoading: boolean;
  /** A side names a run that this browser does not have. */
  isMissing: boolean;
  choose: (side: Side, choice: Choice) => void;
}

/** For a link that names no run, such as the top bar's. */
let lastIds: Ids = {};

function remember(ids: Ids): void {
  lastIds = ids;
}

export function forgetPair(): void {
  remember({});
  setParams({ before: undefined, after: undefined });
}

/** The two runs to compare. No other run ever stands in for one that is named. */
export function usePair(choices: Choice[]): Pair {
  const params = useParams();
  const isLinked = SIDES.some((side) => params[side]);
  const { before: beforeId, after: afterId } = isLinked ? params : lastIds;
  const isLoading = useLoading(beforeId, afterId);
  const named = (id?: string): Choice | undefined => choices.find((choice) => choice.id === id);
  // An added run has other vectors or columns, so it is compared only on request.
  const usual = isLoading ? [] : choices.filter(({ kind }) => kind !== 'added');
  const after = afterId ? named(afterId) : usual.find(({ id }) => id !== beforeId);
  const before = beforeId ? named(beforeId) : usual.find((choice) => choice !== after);
  const isMissing = !isLoading && [beforeId, afterId].some((id) => id && !named(id));

  useEffect(() => {
    const ids = { before: beforeId, after: afterId };
    if (!isLinked && (beforeId || afterId)) setParams(ids);
    remember(isMissing ? {} : ids);
  }, [beforeId, afterId, isLinked, isMissing]);

  const choose = (side: Side, { id }: Choice): void =>
    setParams({ before: before?.id ?? beforeId, after: after?.id ?? afterId, [side]: id });
  return { before, after, isLoading, isMissing, choose };
}

/** Also starts the added runs that it waits for, ahead of their turn. */
function useLoading(before: string | undefined, after: string | undefined): boolean {
  const isRestored = useAdded(({ restored }) => restored || isRecording);
  useEffect(() => {
    if (!isRestored) return;
    for (const { id, origin } of useRuns.getState().runs) {
      if (origin === 'report' || id === before || id === after) void wake(id);
    }
  }, [isRestored, before, after]);

  // A report is several runs, and only the first has its id.
  const awaitsNamed = useRuns(({ runs }) =>
    runs.some(
      ({ id, origin, phase }) =>
        (origin === 'report' || id === before || id === after) &&
        (phase === 'waiting' || phase === 'running'),
    ),
  );
  const { isRead, isKeeping } = useHistory();
  const isRunning = useRuns(({ phase }) => phase === 'running');
  const awaitsThisRun = !(before && after) && (isRunning || isKeeping);
  return !isRestored || !isRead || awaitsNamed || awaitsThisRun;
}
