// The batches that this tab is evaluating, put in storage beforehand so that they outlive a crash.
import { unlessStuck } from '../../storage/patience.ts';
import { stored, storedUnder, type Stored } from '../../storage/storage.ts';
import type { Batch } from './blame.ts';
import { announceTab, fateOf, thisTab } from './tabs.ts';
import { upgradeMark } from './upgrade.ts';

const PREFIX = 'running ';

const markerOf = (tab: string): Stored<Batch[]> => stored(PREFIX + tab, 1);

const running = new Set<Batch>();
let announced: Promise<void> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export async function mark(batch: Batch): Promise<void> {
  running.add(batch);
  await unlessStuck(commit());
}

export function unmark(batch: Batch): void {
  if (!running.delete(batch)) return;
  // The next batch nearly always comes first, and its commit serves for both.
  timer ??= setTimeout(() => void commit());
}

async function commit(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  await (announced ??= announceTab());
  const marker = markerOf(thisTab);
  await (running.size > 0 ? marker.write([...running]) : marker.remove());
}

/** What was running in each tab that has crashed. Their markers are removed. */
export async function takeCrashes(): Promise<Batch[][]> {
  const crashes: Batch[][] = [];
  for (const tab of await storedUnder(PREFIX)) {
    const fate = await fateOf(tab);
    if (fate === 'open') continue;
    const batches = ((await markerOf(tab).read()) ?? []).flatMap(upgradeMark);
    if (fate === 'crashed' && batches.length > 0) crashes.push(batches);
    await markerOf(tab).remove();
  }
  return crashes;
}
