import { basename, join } from 'node:path';
import { decodeTextFile } from '../../core/bytes.ts';
import { Corpus } from '../../core/corpus.ts';
import { InputError } from '../../core/errors.ts';
import { addVectors, readVectors } from '../../core/lines/read-vectors.ts';
import type { ImportedCorpus, ImportedRecording, InputFile } from '../../core/tools.ts';
import { isDirectory, listFiles, readInputFile } from '../../pack/files.ts';
import type { SuiteHost } from './suite-host.ts';

export interface LoadedVectors {
  corpus: Corpus;
  /** The answers that came with imported vectors. */
  recordings: ImportedRecording[];
  /** The names on `#F` lines. */
  fields: string[];
}

/** Reads what `--vectors` names: files of V lines, and files or folders that can be imported. */
export async function loadVectors(
  paths: readonly string[],
  host: SuiteHost | undefined,
  opaque = false,
): Promise<LoadedVectors> {
  const loaded: LoadedVectors = { corpus: new Corpus({ opaque }), recordings: [], fields: [] };
  for (const path of paths) {
    const file = isDirectory(path) ? undefined : readInputFile(path);
    const imported = file && looksLikeLines(file) ? undefined : await importPath(path, file, host);
    if (imported) addImported(imported, loaded, path);
    else if (file) loaded.fields.push(...(readVectors(file, loaded.corpus) ?? []));
    else throw new InputError('this folder holds no corpus that can be imported', { file: path });
  }
  return loaded;
}

function looksLikeLines({ bytes }: InputFile): boolean {
  return /^(?:\s*#.*\n)*\s*V\t/.test(
    decodeTextFile(bytes.subarray(0, 1 << 16)).replaceAll('\r', ''),
  );
}

async function importPath(
  path: string,
  file: InputFile | undefined,
  host: SuiteHost | undefined,
): Promise<ImportedCorpus | undefined> {
  if (!host?.suite.manifest.tools) return undefined;
  const files = file
    ? [{ ...file, path: basename(path) }]
    : listFiles(path).map((name) => ({ ...readInputFile(join(path, name)), path: name }));
  return host.withTools((tools) => tools.importFiles(files));
}

function addImported(
  { vectors, recordings }: ImportedCorpus,
  loaded: LoadedVectors,
  file: string,
): void {
  addVectors(vectors, loaded.corpus, { file });
  for (const recording of recordings) {
    const namesake = loaded.recordings.find(({ name }) => name === recording.name);
    if (namesake) recording.answers.forEach((answer, id) => namesake.answers.set(id, answer));
    else loaded.recordings.push(recording);
  }
}
