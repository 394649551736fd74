import { lstatSync } from 'node:fs';
import { sep } from 'node:path';
import { quote as shellWord } from 'shlex';

/** A link counts even if it leads nowhere. */
export function exists(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** The folder as it is typed in a command. */
export function suiteWord(directory: string): string {
  return shellWord(directory.replaceAll(sep, '/'));
}
