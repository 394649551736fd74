// How far each batch has come. `localStorage` takes a write for every vector at a quarter of the
// cost of IndexedDB, and another process holds it, so it outlives a tab. It reaches the disk late.
import { readLocal, removeLocalUnder, writeLocal } from '../../storage/local.ts';
import { browser } from '../here.ts';

const PREFIX = 'lockstep-position-1 ';

/**
 * Waits until a write has left the tab's process. Chromium sends it at once, and Firefox when the
 * task ends. WebKit leaves it to another thread, which a crash can overtake, so it has no such wait.
 */
export const untilPositionIsSafe = new Map<unknown, (() => Promise<void> | void) | undefined>([
  ['chromium', () => undefined],
  ['firefox', 'scheduler' in globalThis ? () => scheduler.yield() : undefined],
]).get(browser.engine);

/** Says whether it was kept. Undefined removes it. */
export function writePosition(batch: string, position: number | undefined): boolean {
  return writeLocal(PREFIX + batch, position?.toString());
}

export function readPosition(batch: string): number | undefined {
  const text = readLocal(PREFIX + batch);
  return text === undefined ? undefined : Number(text);
}

/** Removes the positions of the batches whose names start like this. */
export function clearPositions(start: string): void {
  removeLocalUnder(PREFIX + start);
}
