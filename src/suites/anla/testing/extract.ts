// No op touches a disk, so extraction exists for the assertions that need one (SPEC.md §9).
import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { concatBytes } from '../../../model/bytes.ts';
import { FIDELITY, quote, refuse, UNSAFE } from '../format/errors.ts';
import { platform } from '../primitives/platform.ts';
import { verify } from '../reader/verify.ts';

/**
 * Verifies the whole archive, then writes it below `root`. It never follows a link or replaces a
 * file. Collisions are found by asking the file system, whose folding rules no reader can know.
 * `fold` lets a test stand in for a volume that folds names.
 */
export async function extract(
  archive: Uint8Array,
  root: string,
  fold = (name: string): string => name,
): Promise<void> {
  const { entries } = await verify(platform, archive);
  const owners = new Map<string, string>();

  /** Makes the place for `path`, or checks that the one there is that same directory. */
  function claim(target: string, path: string, content?: Uint8Array): void {
    const existing = identify(target);
    if (existing === undefined) {
      if (content) writeFileSync(target, content, { flag: 'wx' });
      else mkdirSync(target);
      owners.set(identify(target)!, path);
      return;
    }
    const owner = owners.get(existing) ?? refuse(UNSAFE, `${quote(path)} is in the way`);
    if (owner !== path || content || !lstatSync(target).isDirectory()) {
      refuse(FIDELITY, `${quote(owner)} and ${quote(path)} land in one place`);
    }
  }

  for (const entry of entries) {
    const names = entry.path.split('/');
    let target = root;
    for (const [depth, name] of names.entries()) {
      target = join(target, fold(name));
      const isFile = entry.type === 'file' && depth === names.length - 1;
      const path = names.slice(0, depth + 1).join('/');
      claim(target, path, isFile ? concatBytes(entry.pieces) : undefined);
    }
  }
}

function identify(target: string): string | undefined {
  const status = lstatSync(target, { bigint: true, throwIfNoEntry: false });
  return status && `${status.dev}:${status.ino}`;
}
