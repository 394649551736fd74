// What this tab is evaluating, put in storage beforehand so that it outlives a crash.
import { unlessStuck } from '../../storage/patience.ts';
import { stored, storedUnder, type Stored } from '../../storage/storage.ts';
import { flightAt, type Batch, type Flight } from './blame.ts';
import { clearPositions, readPosition, untilPositionIsSafe, writePosition } from './position.ts';
import { announceTab, fateOf, thisTab } from './tabs.ts';

const PREFIX = 'running ';
/** How often positions are committed too, in case the whole browser dies. */
const COMMIT_EVERY_MS = 500;
/** How often a position that nothing waits for is written. */
const WRITE_EVERY_MS = 10;

interface Mark extends Batch {
  /** Where its latest position is. */
  name: string;
  /** The index of the vector that is running, if that is known. Past the last, the batch is over. */
  position?: number;
}

/** Records a position in the batch. If `surely`, it outlives any crash once this has settled. */
export type Reach = (position: number | undefined, surely: boolean) => Promise<void> | void;

const markerOf = (tab: string): Stored<Mark[]> => stored(PREFIX + tab, 1);

const marks = new Set<Mark>();
const ended: Mark[] = [];
let batches = 0;
let announced: Promise<void> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export async function whileMarked<Result>(
  batch: Batch,
  job: (reach: Reach) => Promise<Result>,
): Promise<Result> {
  const mark: Mark = { ...batch, name: `${thisTab} ${batches++}` };
  let writing: ReturnType<typeof setTimeout> | undefined;
  const write = (): boolean => {
    clearTimeout(writing);
    writing = undefined;
    return writePosition(mark.name, mark.position);
  };
  const reach: Reach = (position, surely) => {
    if (position === mark.position) return undefined;
    mark.position = position;
    timer ??= setTimeout(() => void commit(), COMMIT_EVERY_MS);
    if (!surely) return void (writing ??= setTimeout(write, WRITE_EVERY_MS));
    return write() && untilPositionIsSafe ? untilPositionIsSafe() : unlessStuck(commit());
  };
  marks.add(mark);
  try {
    await unlessStuck(commit());
    return await job(reach);
  } finally {
    marks.delete(mark);
    ended.push(mark);
    mark.position = mark.ids.length;
    write();
    // The next batch nearly always comes first, and its commit serves for both.
    clearTimeout(timer);
    timer = setTimeout(() => void commit());
  }
}

async function commit(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  await (announced ??= announceTab());
  const marker = markerOf(thisTab);
  const dropped = ended.splice(0);
  await (marks.size > 0 ? marker.write([...marks]) : marker.remove());
  for (const { name } of dropped) writePosition(name, undefined);
}

/** What was in flight in each tab that has crashed. Their markers are removed. */
export async function takeCrashes(): Promise<Flight[][]> {
  const crashes: Flight[][] = [];
  for (const tab of await storedUnder(PREFIX)) {
    const fate = await fateOf(tab);
    if (fate === 'open') continue;
    const left = (fate === 'crashed' && (await markerOf(tab).read())) || [];
    const flights = left.flatMap(lastFlightOf);
    if (flights.length > 0) crashes.push(flights);
    await markerOf(tab).remove();
    clearPositions(`${tab} `);
  }
  return crashes;
}

/** Either store may be behind the other, and a position only grows. */
function lastFlightOf({ name, position, ...batch }: Mark): Flight[] {
  const last = Math.max(position ?? -1, readPosition(name) ?? -1);
  return last >= batch.ids.length ? [] : [flightAt(batch, last < 0 ? undefined : last)];
}
