import { InputError } from '../model/errors.ts';
import { DAMAGE_FILE } from '../formats/lines/damage.ts';
import type { Manifest } from '../formats/manifest.ts';
import { filesOfSource } from '../formats/sources/source.ts';
import { diskFiles } from '../host/node/files.ts';
import { quote } from '../model/words.ts';
import { identityOf, noteCommand, noteInput } from '../host/node/inputs.ts';

/** The roles of the files that some command rewrites on purpose. */
export const ROLE = {
  vectors: 'a file of vectors',
  source: 'a file of the corpus',
  exceptions: 'a file of exceptions',
  table: 'a table of the suite',
  environments: 'the recorded environments of the suite',
  recording: (suite: string, column: string): string => `the recording of ${column} in ${suite}`,
};

export interface RecordingFile {
  name: string;
  path: string;
}

/** Protects every file that a manifest names, even those that this command will not read. */
export function noteSuite(
  manifest: Manifest,
  file: string,
  pathOf: (path: string) => string,
): void {
  const note = (path: string | undefined, role: string): void => {
    if (path !== undefined) noteInput(pathOf(path), role);
  };
  noteInput(file, 'the description of the suite');
  for (const entry of manifest.vectors) {
    if (typeof entry === 'string') note(entry, ROLE.vectors);
    else for (const path of filesOfSource(entry, diskFiles(pathOf('.')))) note(path, ROLE.source);
  }
  note(manifest.damage && DAMAGE_FILE, ROLE.vectors);
  note(manifest.exceptions, ROLE.exceptions);
  note(manifest.requirements, ROLE.table);
  note(manifest.sightings, ROLE.table);
  note(manifest.environments, ROLE.environments);
  note(manifest.tools, 'a module');
  for (const entry of manifest.implementations) {
    note(entry.module ?? entry.wasi, 'a module');
    note(entry.recording, ROLE.recording(manifest.id, entry.name));
    noteCommand([...(entry.command ?? entry.program ?? []), ...(entry.setup ?? [])], pathOf('.'));
  }
  const shared = sharedRecording(
    manifest.implementations.flatMap(({ name, recording }) =>
      recording === undefined ? [] : { name, path: pathOf(recording) },
    ),
  );
  if (shared) throw new InputError(shared, { file });
}

/** Names the first two columns that share a file. A file always agrees with itself. */
export function sharedRecording(files: readonly RecordingFile[]): string | undefined {
  const owners = new Map<string, string>();
  for (const { name, path } of files) {
    const owner = owners.get(identityOf(path)) ?? name;
    owners.set(identityOf(path), owner);
    if (owner === name) continue;
    return `${quote(owner)} and ${quote(name)} share the file ${path}: give each column its own`;
  }
  return undefined;
}
