import { create } from 'zustand';
import { sizeOf, snapshotOf, type Snapshot } from '../../report/snapshot.ts';
import { environment } from '../run/here.ts';
import { failsAsAWhole } from '../run/outcome.ts';
import { drain } from '../run/slices.ts';
import { isLoaded, pageRuns, totalsOf, useRuns, type LoadedRun } from '../run/store.ts';
import { stored, transact, type Stored } from '../storage/storage.ts';
import { digestsOf, ROOM_FOR_A_SUITE, withinBounds, type Entry } from './entries.ts';

const FORMAT = 1;
const INDEX = 'history';
const SNAPSHOT = 'snapshot ';

const index = stored<Entry[]>(INDEX, FORMAT);
const storedSnapshot = (digest: string): Stored<Snapshot> => stored(SNAPSHOT + digest, FORMAT);

interface History {
  /** The newest first. */
  entries: Entry[];
  /** Storage has been asked for them. */
  isRead: boolean;
  /** A run has ended, and is not yet `current`. */
  isKeeping: boolean;
  /** The last run of this visit. It can be compared even where it could not be kept. */
  current?: { entry: Entry; snapshots: Snapshot[]; kept: boolean };
}

/** For reading only: no verdict is ever taken from storage. */
export const useHistory = create<History>(() => ({ entries: [], isRead: false, isKeeping: false }));

export function keepFinishedRuns(): void {
  let keeping = Promise.resolve();
  useRuns.subscribe(({ phase }, before) => {
    if (phase !== 'done' || before.phase === 'done') return;
    const runs = pageRuns().filter(isLoaded);
    useHistory.setState({ isKeeping: true });
    keeping = keeping
      .then(() => keep(runs))
      .finally(() => useHistory.setState({ isKeeping: false }));
  });
}

/** Another tab may have added to it. */
export async function readHistory(): Promise<void> {
  useHistory.setState({ entries: (await index.read()) ?? [], isRead: true });
}

/** Forgets the earlier runs that are on show. What another tab has kept since then stays. */
export async function clearHistory(): Promise<void> {
  const { entries, current } = useHistory.getState();
  const earlier = entries.map(({ id }) => id).filter((id) => id !== current?.entry.id);
  await reviseHistory((all) => all.filter(({ id }) => !earlier.includes(id)));
  await readHistory();
}

/** The entries and their snapshots change together, so no tab sweeps away what another needs. */
function reviseHistory(
  change: (entries: Entry[]) => Entry[],
  snapshots: Snapshot[] = [],
): Promise<Entry[] | undefined> {
  return transact(FORMAT, async ({ read, under, write }) => {
    const [before = [], storedDigests] = await Promise.all([read<Entry[]>(INDEX), under(SNAPSHOT)]);
    const entries = change(before);
    const needed = digestsOf(entries);
    write(INDEX, entries);
    for (const digest of storedDigests)
      if (!needed.has(digest)) write(SNAPSHOT + digest, undefined);
    for (const snapshot of snapshots) {
      const { digest } = snapshot;
      if (needed.has(digest) && !storedDigests.includes(digest)) write(SNAPSHOT + digest, snapshot);
    }
    return entries;
  });
}

export async function snapshotsOf({ suites }: Entry): Promise<Snapshot[]> {
  const atHand = useHistory.getState().current?.snapshots ?? [];
  const snapshots: Snapshot[] = [];
  for (const { id, digest } of suites) {
    const snapshot =
      atHand.find((it) => it.digest === digest) ?? (await storedSnapshot(digest).read());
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
    failsAsAWhole: runs.some(failsAsAWhole),
    suites: snapshots.map((it) => ({ id: it.id, digest: it.digest, size: sizeOf(it) })),
  };
  const revised = await reviseHistory((earlier) => withinBounds([entry, ...earlier]), snapshots);
  const entries = revised ?? (await index.read()) ?? [];
  useHistory.setState({ entries, current: { entry, snapshots, kept: entries.includes(entry) } });
}
