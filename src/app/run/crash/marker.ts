// What this tab is evaluating, committed to storage beforehand so that it outlives a crash.
import { stored, storedUnder, type Stored } from '../../storage/storage.ts';
import type { Flight } from './blame.ts';
import { announceTab, fateOf, thisTab } from './tabs.ts';

const PREFIX = 'running ';
/** Storage that takes longer is given up: the run matters more than its marker. */
const STORAGE_PATIENCE_MS = 3000;

const markerOf = (tab: string): Stored<Flight[]> => stored(PREFIX + tab, 1);

const flights = new Set<Flight>();
let announced: Promise<void> | undefined;
let isStorageStuck = false;
let tidying: ReturnType<typeof setTimeout> | undefined;

export async function whileMarked<Result>(
  flight: Flight,
  job: () => Promise<Result>,
): Promise<Result> {
  flights.add(flight);
  try {
    await unlessStuck(commit());
    return await job();
  } finally {
    flights.delete(flight);
    // The next batch nearly always comes first, and its commit serves for both.
    tidying ??= setTimeout(() => void commit());
  }
}

async function commit(): Promise<void> {
  clearTimeout(tidying);
  tidying = undefined;
  await (announced ??= announceTab());
  const marker = markerOf(thisTab);
  await (flights.size > 0 ? marker.write([...flights]) : marker.remove());
}

/** What was in flight in each tab that has crashed. Their markers are removed. */
export async function takeCrashes(): Promise<Flight[][]> {
  const crashes: Flight[][] = [];
  for (const tab of await storedUnder(PREFIX)) {
    const fate = await fateOf(tab);
    if (fate === 'open') continue;
    const left = fate === 'crashed' && (await markerOf(tab).read());
    if (left) crashes.push(left);
    await markerOf(tab).remove();
  }
  return crashes;
}

export function unlessStuck(work: Promise<unknown>): Promise<void> {
  if (isStorageStuck) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      isStorageStuck = true;
      resolve();
    }, STORAGE_PATIENCE_MS);
    void work.finally(() => {
      clearTimeout(timer);
      isStorageStuck = false;
      resolve();
    });
  });
}
