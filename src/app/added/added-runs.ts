// The runs that a visitor added: kept in storage, loaded after the page's own, and run apart.
import { create } from 'zustand';
import { messageOf } from '../../model/errors.ts';
import { load, type Loaded } from '../load/load.ts';
import { recallCrashes, useCrashes } from '../run/crash/record.ts';
import { evaluateRun } from '../run/evaluate-run.ts';
import { findRun, putRun, updateRun, useRuns, type SuiteRun } from '../run/store.ts';
import { NO_PROGRESS } from '../run/tally.ts';
import { release } from '../run/workers.ts';
import { unlessStuck } from '../storage/patience.ts';
import { stored, storedUnder, transact } from '../storage/storage.ts';
import { ADDITION_FORMAT, isSameFile, type Addition } from './addition.ts';

const PREFIX = 'added ';
/** Code that crashes the tab on every vector would otherwise leave no time to remove it. */
const MOST_CRASHES = 3;

interface AddedState {
  additions: Addition[];
  /** What earlier visits added has been read. */
  restored: boolean;
  /** The ids of those that storage has not taken. */
  unkept: string[];
}

/** Undefined stands for no run. */
type Change = (addition: Addition | undefined) => Addition | undefined;

export const useAdded = create<AddedState>(() => ({ additions: [], restored: false, unkept: [] }));

const stoppers = new Map<string, AbortController>();
/** By id, the changes that storage has not taken yet. */
const unstored = new Map<string, Change[]>();

export function findAddition(id: string | undefined): Addition | undefined {
  return useAdded.getState().additions.find((addition) => addition.id === id);
}

export async function restoreAdditions(): Promise<void> {
  const [ids] = await Promise.all([storedUnder(PREFIX), recallCrashes()]);
  const records = await Promise.all(
    ids.map((id) => stored<Addition>(PREFIX + id, ADDITION_FORMAT).read()),
  );
  const kept = records.flatMap((record) => (record && !findAddition(record.id) ? [record] : []));
  for (const addition of kept.sort((a, b) => a.addedAt - b.addedAt)) list(addition);
  useAdded.setState({ restored: true });

  // The verdict on the browser comes first, unless the visitor opens one of these.
  await new Promise<void>((resolve) => {
    if (useRuns.getState().phase !== 'running') resolve();
    else useRuns.subscribe(({ phase }) => phase !== 'running' && resolve());
  });
  for (const { id } of kept) await wake(id);
}

/** Starts a restored run that is still waiting. */
export async function wake(id: string): Promise<void> {
  if (!findAddition(id) || stoppers.has(id)) return;
  if (!keepsCrashing(id)) return startAdded(id);
  const problem = 'it crashed this tab, so it runs only if you ask for it';
  updateRun(id, { phase: 'broken', problem });
}

function keepsCrashing(id: string): boolean {
  const { culprits, news } = useCrashes.getState();
  const crashedLoading = news.flat().some(({ run, ids }) => run === id && ids.length === 0);
  const crashesOften = culprits.filter(({ run }) => run === id).length >= MOST_CRASHES;
  return crashedLoading || (crashesOften && news.length > 0);
}

/**
 * Makes, changes or removes a run. Storage gets the change and not its result, because another tab
 * may have added or removed files. `loaded` is the run as this tab expects it to come out.
 */
export async function reviseAddition(id: string, change: Change, loaded?: Loaded): Promise<void> {
  const expected = change(findAddition(id));
  const changes = [...(unstored.get(id) ?? []), change];
  unstored.set(id, changes);
  let outcome = expected;
  const settle = (): void => {
    useAdded.setState({ unkept: [...unstored.keys()] });
    if (!outcome) unlist(id);
    else if (!hasColumnsOf(findAddition(id), outcome)) restart(outcome);
  };
  const keeping = transact(ADDITION_FORMAT, async ({ read, write }) => {
    const value = changes.reduce((it, next) => next(it), await read<Addition>(PREFIX + id));
    write(PREFIX + id, value);
    return { value };
  }).then((kept) => {
    if (!kept || unstored.get(id) !== changes) return;
    unstored.delete(id);
    outcome = kept.value;
    settle();
  });
  if (expected) restart(expected, loaded);
  else stopAdded(id);
  await unlessStuck(keeping);
  if (unstored.get(id) === changes) settle();
}

function hasColumnsOf(addition: Addition | undefined, { columns }: Addition): boolean {
  return (
    addition?.columns.length === columns.length &&
    columns.every((file, at) => isSameFile(file, addition.columns[at]!))
  );
}

function restart(addition: Addition, loaded?: Loaded): void {
  list(addition);
  void startAdded(addition.id, loaded);
}

function unlist(id: string): void {
  stoppers.get(id)?.abort();
  release(findRun(id)?.loaded);
  stoppers.delete(id);
  useAdded.setState(({ additions }) => ({ additions: additions.filter((it) => it.id !== id) }));
  useRuns.setState(({ runs }) => ({ runs: runs.filter((run) => run.id !== id) }));
}

export async function startAdded(id: string, ready?: Loaded): Promise<void> {
  const addition = findAddition(id)!;
  stoppers.get(id)?.abort();
  const stopper = new AbortController();
  const { signal } = stopper;
  stoppers.set(id, stopper);
  if (!ready) putRun(waitingRun(addition));
  try {
    const loaded = await (ready ?? load(addition.suite, addition, signal));
    if (signal.aborted) return;
    const { comparison, recordedIn } = loaded;
    updateRun(id, { loaded, recordedIn, size: comparison.corpus.size, phase: 'running' });
    await evaluateRun(id, loaded, signal);
    if (!signal.aborted) updateRun(id, { phase: 'done' });
  } catch (error) {
    if (!signal.aborted) updateRun(id, { phase: 'broken', problem: messageOf(error) });
  }
}

export function stopAdded(id: string): void {
  stoppers.get(id)?.abort();
  if (findRun(id)?.phase === 'running') updateRun(id, { phase: 'stopped' });
}

function list(addition: Addition): void {
  useAdded.setState(({ additions }) => ({
    additions: [...additions.filter(({ id }) => id !== addition.id), addition],
  }));
  putRun(waitingRun(addition));
}

function waitingRun({ id, title, source }: Addition): SuiteRun {
  const isReport = source.kind === 'report';
  const origin = isReport ? 'report' : 'added';
  return { ...NO_PROGRESS, id, title, origin, size: 0, phase: 'waiting', detailed: isReport };
}
