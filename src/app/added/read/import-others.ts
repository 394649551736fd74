import type { PackedPlan } from '../../../engine/packed.ts';
import { goldenCases } from '../../../formats/sources/golden-layout.ts';
import { InputError } from '../../../model/errors.ts';
import type { InputFile } from '../../../model/tools.ts';
import type { Source } from '../addition.ts';
import { readOptions } from './source.ts';

/** The corpus in files that are not Lockstep's own: by a suite's importer, or else a golden folder. */
export async function importOthers(
  given: InputFile[],
  suites: () => PackedPlan[],
): Promise<{ source?: Source; importers?: string[]; unused: InputFile[]; refusal?: unknown }> {
  if (given.length === 0) return { unused: [] };
  const { files, folder } = withinFolder(given);
  const takers: PackedPlan[] = [];
  const refusals: unknown[] = [];
  for (const packed of suites()) {
    const imported = readOptions(packed).importFiles(files);
    if (await imported.catch((error) => void refusals.push(error))) takers.push(packed);
  }
  if (takers.length > 0) {
    if (refusals.length > 0 && folder === undefined && files.length > 1) throw refusals[0];
    const unused: InputFile[] = [];
    for (const [at, file] of files.length > 1 ? files.entries() : []) {
      // An importer passes over what it does not know. One that throws misses the file's companions.
      const tries = takers.map((it) => readOptions(it).importFiles([file]).catch(Boolean));
      const known = (await Promise.all(tries)).filter(Boolean).length;
      if (known === 0) unused.push(given[at]!);
      else if (known < takers.length)
        throw new InputError(
          `it is for another suite than the files beside it. Drop each suite's files on their own.`,
          { file: given[at]!.path },
        );
    }
    const importers = takers.map(({ setup }) => setup.id);
    return { source: { kind: 'imported', files, folder }, importers, unused };
  }
  const cases = goldenCases(files, folder ?? '');
  if (cases.length === 0) return { unused: given, refusal: refusals[0] };
  const used = new Set(cases.flatMap(({ input, expected }) => [input, expected]));
  const unused = given.filter((_, at) => !used.has(files[at]));
  return { source: { kind: 'golden', files, folder }, unused };
}

function withinFolder(files: InputFile[]): Pick<Source, 'files' | 'folder'> {
  const [folder] = files[0]!.path.split('/');
  const prefix = `${folder}/`;
  if (!files.every(({ path }) => path.startsWith(prefix))) return { files };
  return { folder, files: files.map((it) => ({ ...it, path: it.path.slice(prefix.length) })) };
}
