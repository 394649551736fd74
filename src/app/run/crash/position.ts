// How far each batch has come. `localStorage` takes a write for every vector at a quarter of the
// cost of IndexedDB, and another process holds it, so it outlives a tab. It reaches the disk late.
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
  try {
    if (position === undefined) localStorage.removeItem(PREFIX + batch);
    else localStorage.setItem(PREFIX + batch, String(position));
    return true;
  } catch {
    return false;
  }
}

export function readPosition(batch: string): number | undefined {
  try {
    const text = localStorage.getItem(PREFIX + batch);
    return text === null ? undefined : Number(text);
  } catch {
    return undefined;
  }
}

/** Removes the positions of the batches whose names start like this. */
export function clearPositions(start: string): void {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // Then none was ever kept.
  }
}
