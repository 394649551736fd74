import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Counts } from '../../model/status.ts';
import type { Snapshot } from '../../report/snapshot.ts';
import { findAddition } from '../added/added-runs.ts';
import { environment, isRecording } from '../run/here.ts';
import { failsAsAWhole } from '../run/outcome.ts';
import { isLoaded, totalsOf, useRuns, type LoadedRun } from '../run/store.ts';
import type { Entry } from './entries.ts';
import { snapshotsOf, takeSnapshots, useHistory } from './keep.ts';

/** No suite's id can start with a tilde. */
export const HISTORY_ID = '~history';

/** Something that can stand on either side of a comparison. */
export interface Choice {
  id: string;
  name: string;
  kind: 'this run' | 'earlier' | 'report' | 'added';
  runtime: string;
  counts: Counts;
  failsAsAWhole?: boolean;
  /** The run in which each suite's vectors can be opened, by the suite's id. */
  homes: Map<string, string>;
  snapshots: (signal: AbortSignal) => Promise<Snapshot[]>;
}

/** This run, then what a visitor brought, then the earlier runs from the newest on. */
export function useChoices(): Choice[] {
  const { entries, current } = useHistory();
  const finished = useRuns(
    useShallow(({ runs }) => runs.filter(isLoaded).filter(({ phase }) => phase === 'done')),
  );
  return useMemo(() => {
    const own = finished.filter(({ origin }) => origin === 'page');
    const here = current
      ? [ofEntry(current.entry, 'this run')]
      : isRecording && own.length > 0
        ? [ofRuns('This recording', 'this run', own)]
        : [];
    const added = finished.filter(({ origin }) => origin === 'added');
    return [
      ...here,
      ...reportsAmong(finished).toReversed(),
      ...added.map((run) => ofRuns(run.title, 'added', [run])),
      ...entries.filter(({ id }) => id !== current?.entry.id).map((it) => ofEntry(it, 'earlier')),
    ];
  }, [entries, current, finished]);
}

export function timeOf({ finishedAt }: Entry): string {
  return new Date(finishedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
}

function ofEntry(entry: Entry, kind: Choice['kind']): Choice {
  const { id, runtime, counts, suites } = entry;
  const homes = new Map(suites.map((suite) => [suite.id, suite.id]));
  return {
    id,
    name: timeOf(entry),
    kind,
    runtime,
    counts,
    failsAsAWhole: entry.failsAsAWhole,
    homes,
    snapshots: () => snapshotsOf(entry),
  };
}

/** A report becomes one run for each of its suites. Here they are one again. */
function reportsAmong(runs: LoadedRun[]): Choice[] {
  const reports: { path: string; parts: LoadedRun[] }[] = [];
  for (const run of runs) {
    const addition = findAddition(run.id);
    if (addition?.source.kind !== 'report') continue;
    const { path } = addition.source.files[0]!;
    const isSibling = ({ loaded, recordedIn }: LoadedRun): boolean =>
      loaded.comparison.id !== run.loaded.comparison.id &&
      recordedIn?.runtime === run.recordedIn?.runtime;
    const report = reports.findLast((it) => it.path === path && it.parts.every(isSibling));
    if (report) report.parts.push(run);
    else reports.push({ path, parts: [run] });
  }
  return reports.map(({ path, parts }) => ofRuns(path, 'report', parts));
}

function ofRuns(name: string, kind: Choice['kind'], runs: LoadedRun[]): Choice {
  return {
    id: runs[0]!.id,
    name,
    kind,
    runtime: (runs[0]!.recordedIn ?? environment).runtime,
    counts: totalsOf(runs).counts,
    failsAsAWhole: runs.some(failsAsAWhole),
    homes: new Map(runs.map((run) => [run.loaded.comparison.id, run.id])),
    snapshots: (signal) => takeSnapshots(runs, signal),
  };
}
