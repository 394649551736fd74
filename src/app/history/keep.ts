import { create } from 'zustand';
import { sizeOf, snapshotOf, type Snapshot } from '../../core/report/snapshot.ts';
import { environment } from '../run/here.ts';
import { drain } from '../run/slices.ts';
import { isLoaded, pageRuns, totalsOf, useRuns, type LoadedRun } from '../run/store.ts';
import { stored, storedUnder, type Stored } from '../storage/storage.ts';
import { digestsOf, ROOM_FOR_A_SUITE, withinBounds, type Entry } from './entries.ts';

const FORMAT = 1;
const SNAPSHOT = 'snapshot ';

const index = stored<Entry[]>('history', FORMAT);
const shelfOf = (digest: string): Stored<Snapshot> => stored(SNAPSHOT + digest, FORMAT);

interface History {
  /** The newest first. */
  entries: Entry[];
  /** The last run of this visit. It can be compared even where it could not be kept. */
  current?: { entry: Entry; snapshots: Snapshot[]; kept: boolean };
}

/** For reading only: no verdict is ever taken from storage. */
export const useHistory = create<History>(() => ({ entries: [] }));

export function keepFinishedRuns(): void {
  let keeping = Promise.resolve();
  useRuns.subscribe(({ phase }, before) => {
    if (phase !== 'done' || before.phase === 'done') return;
    const runs = pageRuns().filter(isLoaded);
    keeping = keeping.then(() => keep(runs));
  });
}

/** Another tab may have added to it. */
export async function readHistory(): Promise<void> {
  useHistory.setState({ entries: (await index.read()) ?? [] });
}

export async function clearHistory(): Promise<void> {
  await index.remove();
  for (const digest of await storedUnder(SNAPSHOT)) await shelfOf(digest).remove();
  await readHistory();
}

export async function snapshotsOf({ suites }: Entry): Promise<Snapshot[]> {
  const atHand = useHistory.getState().current?.snapshots ?? [];
  const snapshots: Snapshot[] = [];
  for (const { id, digest } of suites) {
    const snapshot = atHand.find((it) => it.digest === digest) ?? (await shelfOf(digest).read());
    if (!snapshot) throw new Error(`This browser no longer holds that run’s answers for ${id}.`);
    snapshots.push(snapshot);
  }
  return snapshots;
}

export async function takeSnapshots(runs: LoadedRun[], signal?: AbortSignal): Promise<Snapshot[]> {
  const snapshots: Snapshot[] = [];
  for (const { loaded } of runs) {
    snapshots.push(await drain(snapshotOf(loaded.comparison, ROOM_FOR_A_SUITE), signal));
  }
  return snapshots;
}

async function keep(runs: LoadedRun[]): Promise<void> {
  const finishedAt = Date.now();
  const snapshots = await takeSnapshots(runs);
  const entry: Entry = {
    id: finishedAt.toString(36) + Math.random().toString(36).slice(2, 5),
    finishedAt,
    ...environment,
    counts: totalsOf(runs).counts,
    suites: snapshots.map((it) => ({ id: it.id, digest: it.digest, size: sizeOf(it) })),
  };
  // The index changes before the snapshots do, so that no tab sweeps away what another has just kept.
  const shelved = await storedUnder(SNAPSHOT);
  const entries = await index.update((earlier = []) => withinBounds([entry, ...earlier]));
  let kept = entries?.includes(entry) ?? false;
  const needed = digestsOf(entries ?? []);
  for (const digest of shelved) if (entries && !needed.has(digest)) await shelfOf(digest).remove();
  for (const snapshot of snapshots.filter(({ digest }) => !shelved.includes(digest))) {
    kept &&= await shelfOf(snapshot.digest).write(snapshot);
  }
  useHistory.setState({ entries: entries ?? [], current: { entry, snapshots, kept } });
}
