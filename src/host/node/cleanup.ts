import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const chores = new Set<() => void>();

process.once('exit', () => [...chores].reverse().forEach((chore) => chore()));

/** Returns a function that does `chore` now. If nobody calls it, the chore is done at exit. */
export function cleanUpLater(chore: () => void): () => void {
  chores.add(chore);
  return () => {
    if (chores.delete(chore)) chore();
  };
}

export function scratchDirectory(): { path: string; remove: () => void } {
  const path = mkdtempSync(join(tmpdir(), 'lockstep-'));
  return { path, remove: cleanUpLater(() => rmSync(path, { recursive: true, force: true })) };
}
