import { accessSync, constants, existsSync, fstatSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../model/errors.ts';
import { systemCause } from '../../host/node/files.ts';
import {
  descriptorOf,
  destinationOf,
  identityOf,
  inputAt,
  noteInput,
} from '../../host/node/inputs.ts';

/** The roles in which a file may be an input too, because rewriting it is the command's job. */
export type Rewrites = readonly string[];

const claimed = new Map<string, { path: string; appends: boolean }>();

/**
 * Announces an output, once the inputs are read and before anything runs. It refuses one that
 * could not be saved or that would destroy something, and it creates nothing.
 */
export function claimOutput(path: string | undefined, rewrites: Rewrites = []): void {
  if (path === undefined || path === '-') return;
  if (!checkWritable(path, rewrites)) return;
  const appends = descriptorOf(path) !== undefined;
  const rival = claimed.get(identityOf(path));
  if (rival && !(rival.appends && appends)) {
    throw refusal(path, `another output goes to the same file (${rival.path})`);
  }
  claimed.set(identityOf(path), { path, appends });
  // The command may now read what it is going to rewrite.
  if (rewrites.length > 0) noteInput(path, rewrites[0]);
}

export function isClaimed(path: string): boolean {
  return claimed.has(identityOf(path));
}

/** Says whether `path` is or will be an ordinary file, and not a pipe or a device. */
export function checkWritable(path: string, rewrites: Rewrites = []): boolean {
  try {
    const [place, descriptor] = [destinationOf(path), descriptorOf(path)];
    const existing =
      descriptor === undefined ? statSync(place, { throwIfNoEntry: false }) : fstatSync(descriptor);
    if (existing?.isDirectory() || path.endsWith('/')) throw refusal(path, 'it is a folder');
    if (existing && !existing.isFile()) return false;
    refuseInput(path, rewrites);
    if (descriptor !== undefined) return true;
    // Renaming over a file ignores its mode, and so does root.
    if (existing && (existing.mode & 0o222) === 0) throw refusal(path, 'it is read-only');
    if (existing) accessSync(place, constants.W_OK);
    let folder = dirname(place);
    while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
    accessSync(folder, constants.W_OK);
    return true;
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

function refuseInput(path: string, rewrites: Rewrites): void {
  const input = inputAt(path);
  if (!input) return;
  const role = input.roles.find((it) => !rewrites.includes(it));
  if (role === undefined && input.roles.length > 0) return;
  const details = [role, input.path !== path && input.path].filter(Boolean).join(', ');
  throw refusal(path, `it is an input of this command${details && ` (${details})`}`);
}

export function cannotWrite(file: string, error: unknown): unknown {
  const fromSystem = (error as NodeJS.ErrnoException).errno !== undefined;
  return fromSystem ? refusal(file, systemCause(error)) : error;
}

function refusal(file: string, cause: string): InputError {
  return new InputError(`cannot write it: ${cause}`, { file });
}
