import { lstatSync, readlinkSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';

/** A file that this command depends on, with what it is to the command where that is known. */
export interface Input {
  path: string;
  roles: string[];
}

const MOST_LINKS = 40;
const DESCRIPTOR = new RegExp(`^/(?:dev|proc/${process.pid})/fd/(\\d+)$`);

const inputs = new Map<string, Input>();
/** Looked up only when something is to be written, because a golden folder has many files. */
const unsorted: [path: string, role?: string][] = [];

/** Protects a file from this command's outputs. `role` completes the words "it is". */
export function noteInput(path: string, role?: string): void {
  unsorted.push([path, role]);
}

/** Protects whichever words of a command line name files, also inside `sh -c` or after `=`. */
export function noteCommand(argv: readonly string[], directory = '.'): void {
  for (const word of new Set(argv.flatMap((it) => [it, ...it.split(/[\s='";]+/)]))) {
    const path = isAbsolute(word) ? word : directory + sep + word;
    if (attempt(() => statSync(path).isFile())) noteInput(path, 'named in a command');
  }
}

export function inputAt(path: string): Input | undefined {
  for (const [noted, role] of unsorted.splice(0)) {
    // A rewrite makes a new file, so a role belongs to the place too.
    const keys = [identityOf(noted), ...(role === undefined ? [] : [destinationOf(noted)])];
    for (const key of keys) {
      const input = inputs.get(key) ?? { path: noted, roles: [] };
      if (role !== undefined && !input.roles.includes(role)) input.roles.push(role);
      inputs.set(key, input);
    }
  }
  const found = [identityOf(path), destinationOf(path)].flatMap((key) => inputs.get(key) ?? []);
  return found[0] && { path: found[0].path, roles: found.flatMap(({ roles }) => roles) };
}

/** The same for every spelling of one file, whether or not it exists yet. */
export function identityOf(path: string): string {
  const inode = (at: string): string | undefined => {
    const stats = attempt(() => statSync(at, { bigint: true }));
    // Some network drives number every file 0.
    return stats?.ino ? `${stats.dev}:${stats.ino}` : undefined;
  };
  return inode(path) ?? inode(destinationOf(path)) ?? destinationOf(path);
}

/** Where a write would land. Unlike `realpath`, it passes through what does not exist yet. */
export function destinationOf(path: string, links = 0): string {
  if (dirname(path) === path) return resolve(path);
  const place = join(destinationOf(dirname(path), links), basename(path));
  const isLink = attempt(() => lstatSync(place).isSymbolicLink());
  if (!isLink || links === MOST_LINKS || DESCRIPTOR.test(place)) return place;
  const target = readlinkSync(place);
  return destinationOf(isAbsolute(target) ? target : dirname(place) + sep + target, links + 1);
}

/** The open file that a path such as `/dev/stdout` stands for. */
export function descriptorOf(path: string): number | undefined {
  const [, number] = DESCRIPTOR.exec(destinationOf(path)) ?? [];
  return number === undefined ? undefined : Number(number);
}

function attempt<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
