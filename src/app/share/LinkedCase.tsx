import { useEffect, type ReactNode } from 'react';
import { useAdded } from '../added/added-runs.ts';
import { useRoute } from '../links/navigation.ts';
import { UNLINKED } from '../links/packed-param.ts';
import { hrefOf } from '../links/route.ts';
import { isRecording } from '../run/here.ts';
import { findRun, useRuns } from '../run/store.ts';
import { Callout } from '../ui/Callout.tsx';
import { show } from '../ui/text.ts';
import { LINKED_ID, openLinked, showLinked, useLinked } from './linked-run.ts';

/** Stands around the views of a run whose id starts with a tilde, which this browser may lack. */
export function LinkedCase({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const { vector = '', params: { case: given } = {} } = useRoute();
  const run = useRuns(({ runs }) => runs.find((it) => it.id === id));
  const isRestored = useAdded(({ restored }) => restored) || isRecording;
  const { param, problem } = useLinked();
  const isLinked = id === LINKED_ID;
  const isOver = run?.phase === 'broken' || run?.phase === 'stopped';
  const lacksRow = run?.loaded ? run.loaded.comparison.corpus.rowOf(vector) === undefined : isOver;
  const isElsewhere = run ? lacksRow : isRestored;
  useEffect(() => {
    if (given && isLinked && given !== param) void openLinked(given);
    if (given && !isLinked && isElsewhere) showLinked();
  }, [given, param, isLinked, isElsewhere]);

  if (given && (isLinked ? given !== param : isElsewhere))
    return <p className="muted">Opening the link…</p>;
  if (given && isLinked && problem !== undefined) {
    return (
      <div className="stack">
        <h1>This link could not be opened</h1>
        <Callout tone="error" title={`The row in it cannot be shown: ${show(problem)}.`}>
          <p>
            Ask the sender {given !== UNLINKED && 'for the whole link, or '}for the file that{' '}
            <b>Save as a page</b> writes. <OwnRow />
          </p>
        </Callout>
      </div>
    );
  }
  if (run || !isRestored) return children;
  return (
    <div className="stack">
      <h1>This run is not in this browser</h1>
      <p className="muted prose">
        It was added in another one, or it has been removed. The link holds no row of it, or is cut
        short. Ask the sender for the link to one row, or for the file that <b>Save as a page</b>{' '}
        writes. <a href="#/">See every suite</a>.
      </p>
    </div>
  );
}

/** Stands above every view of the run that a link carries. */
export function LinkedBanner(): ReactNode {
  const recordedIn = useRuns(({ runs }) => runs.find(({ id }) => id === LINKED_ID)?.recordedIn);
  const given = useRoute(({ params }) => params?.case);
  const isShown = useLinked(({ param, problem }) => !given || (given === param && !problem));
  if (!recordedIn || !isShown) return null;
  return (
    <p className="banner">
      <strong>From a link.</strong> It holds one row, whose answers were recorded in{' '}
      {show(recordedIn.runtime, 80)} and are not checked again here. <OwnRow />
    </p>
  );
}

function OwnRow(): ReactNode {
  const vector = useRoute((route) => route.vector);
  const own = findRun(useLinked(({ madeIn }) => madeIn));
  return own && <a href={hrefOf({ suite: own.id, vector })}>Open it in your own run</a>;
}
