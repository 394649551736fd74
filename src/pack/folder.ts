import type { Files } from '../formats/files.ts';
import type { Manifest } from '../formats/manifest.ts';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../model/errors.ts';
import { LOCKSTEP_VERSION } from '../model/version.ts';
import { quote, suggest } from '../model/words.ts';
import { diskFiles, isDirectory } from '../host/node/files.ts';
import { readManifest } from '../formats/manifest-schema.ts';
import { packagePath } from '../host/node/package-root.ts';
import { noteSuite } from './suite-inputs.ts';

export const MANIFEST_FILE = 'suite.json';

export interface SuiteFolder {
  /** The folder or built-in id, as the user gave it. */
  name: string;
  directory: string;
  manifest: Manifest;
  files: Files;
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
  const { pathOf, ...files } = diskFiles(directory);
  const manifest = readManifest(files.read(MANIFEST_FILE));
  noteSuite(manifest, pathOf(MANIFEST_FILE), pathOf);
  for (const entry of manifest.implementations) {
    if (entry.module && isBuiltIn({ directory })) entry.version ??= LOCKSTEP_VERSION;
  }
  return { name, directory, manifest, files, pathOf };
}

/** The named suites, or with none every built-in one. */
export function openSuites(names: readonly string[]): SuiteFolder[] {
  const suites = (names.length > 0 ? names : builtInSuiteIds()).map(openSuite);
  const ids = suites.map(({ manifest }) => manifest.id);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated !== undefined) throw new InputError(`two suites have the id ${quote(repeated)}`);
  return suites;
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
