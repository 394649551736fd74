// What this tab is evaluating, committed to storage beforehand so that it outlives a crash.
import { unlessStuck } from '../../storage/patience.ts';
import { stored, storedUnder, type Stored } from '../../storage/storage.ts';
import type { Flight } from './blame.ts';
import { announceTab, fateOf, thisTab } from './tabs.ts';

const PREFIX = 'running ';

const markerOf = (tab: string): Stored<Flight[]> => stored(PREFIX + tab, 1);

const flights = new Set<Flight>();
let announced: Promise<void> | undefined;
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
