import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../model/errors.ts';
import { systemCause } from './files.ts';

const chores = new Set<() => void>();

process.once('exit', () => [...chores].reverse().forEach((chore) => chore()));

/** Returns a function that does `chore` now. If nobody calls it, the chore is done at exit. */
export function cleanUpLater(chore: () => void): () => void {
  chores.add(chore);
  return () => {
    if (chores.delete(chore)) chore();
  };
}

export function makeTemporaryFolder(prefix: string): string {
  try {
    return mkdtempSync(join(tmpdir(), prefix));
  } catch (error) {
    const cause = `cannot use it as the temporary folder: ${systemCause(error)}. Set TMPDIR to another`;
    throw new InputError(cause, { file: tmpdir() });
  }
}

export function scratchDirectory(): { path: string; remove: () => void } {
  const path = makeTemporaryFolder('lockstep-');
  return { path, remove: cleanUpLater(() => rmSync(path, { recursive: true, force: true })) };
}
