import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { InputError } from '../model/errors.ts';
import type { Suite } from '../engine/suite.ts';
import { LOCKSTEP_VERSION } from '../model/version.ts';
import { quote, suggest } from '../model/words.ts';
import { isDirectory, readInputFile } from '../host/node/files.ts';
import { withGoldenFolders } from './golden-suite.ts';
import { readManifest } from '../formats/manifest-schema.ts';
import { packagePath } from '../host/node/package-root.ts';
import { noteSuite } from './suite-inputs.ts';

export const MANIFEST_FILE = 'suite.json';

export interface SuiteFolder extends Suite {
  /** As the user named it, so that messages do too. */
  directory: string;
  /** The path of a file that the manifest names. */
  pathOf: (path: string) => string;
}

export function builtInSuiteIds(): string[] {
  const root = packagePath('vectors');
  if (!isDirectory(root)) return [];
  return readdirSync(root)
    .filter((id) => existsSync(join(root, id, MANIFEST_FILE)))
    .sort();
}

export function isBuiltIn({ directory }: { directory: string }): boolean {
  return dirname(resolve(directory)) === packagePath('vectors');
}

/** Opens a suite folder, or else a built-in suite by its id. */
export function openSuite(name: string): SuiteFolder {
  const directory = locate(name);
  const pathOf = (path: string): string => (isAbsolute(path) ? path : join(directory, path));
  const manifest = readManifest(readInputFile(pathOf(MANIFEST_FILE)));
  noteSuite(manifest, pathOf(MANIFEST_FILE), pathOf);
  for (const entry of manifest.implementations) {
    if (entry.module && isBuiltIn({ directory })) entry.version ??= LOCKSTEP_VERSION;
  }
  const suite: Suite = {
    manifest,
    has: (path) => existsSync(pathOf(path)),
    read: (path) => readInputFile(pathOf(path)),
  };
  return { ...withGoldenFolders(suite, pathOf), directory, pathOf };
}

function locate(name: string): string {
  if (existsSync(join(name, MANIFEST_FILE))) return name;
  if (basename(name) === MANIFEST_FILE && existsSync(name)) return dirname(name);
  const builtIn = builtInSuiteIds();
  if (builtIn.includes(name)) return packagePath('vectors', name);
  if (isDirectory(name))
    throw new InputError(`this folder has no ${MANIFEST_FILE}`, { file: name });
  const hint = suggest(name, builtIn);
  throw new InputError(`${quote(name)} is neither a suite folder nor a built-in suite: ${hint}`);
}
