import { basename } from 'node:path';
import { decodeTextFile } from '../../model/bytes.ts';
import { Corpus } from '../../model/corpus.ts';
import { InputError } from '../../model/errors.ts';
import { addVectors, readSomeVectors } from '../../formats/lines/read-vectors.ts';
import { suiteOps } from '../../engine/suite.ts';
import type { ImportedCorpus, ImportedRecording, InputFile } from '../../model/tools.ts';
import { isDirectory, readFolder, readInputFile } from '../../host/node/files.ts';
import { requireGoldenFolder } from '../../pack/golden-suite.ts';
import type { SuiteHost } from './suite-host.ts';

export interface LoadedVectors {
  corpus: Corpus;
  /** The answers that came with imported vectors. */
  recordings: ImportedRecording[];
  /** The names on `#F` lines, and the fields that golden folders give. */
  fields: string[];
  notices: string[];
}

const V_LINES = /^(?:\s*#.*\n)*\s*V\t/;
const JSON_START = /^\s*[[{]/;

/** Reads what `--vectors` names: files of V lines, and files or folders that can be imported. */
export async function loadVectors(
  paths: readonly string[],
  host: SuiteHost | undefined,
  { opaque, fields }: { opaque?: boolean; fields?: string[] } = {},
): Promise<LoadedVectors> {
  const corpus = new Corpus({ opaque });
  const loaded: LoadedVectors = { corpus, recordings: [], fields: [], notices: [] };
  for (const path of paths) {
    if (isDirectory(path)) await addFolder(path, loaded, host, fields);
    else await addFile(path, loaded, host, fields);
  }
  return { ...loaded, fields: [...new Set(loaded.fields)] };
}

async function addFile(
  path: string,
  loaded: LoadedVectors,
  host?: SuiteHost,
  fields?: string[],
): Promise<void> {
  const file = readInputFile(path);
  const start = decodeTextFile(file.bytes.subarray(0, 1 << 16)).replaceAll('\r', '');
  if (!V_LINES.test(start)) {
    const imported = await importBySuite([{ ...file, path: basename(path) }], host);
    if (imported) return addImported(imported, loaded, path);
    if (JSON_START.test(start)) throw new InputError(whyNotImported(host), { file: path, line: 1 });
  }
  const named = readSomeVectors(file, loaded.corpus);
  if (named && fields && named.join('\t') !== fields.join('\t')) {
    const cause = `its #F line names ${named.join(',')}, and --fields names ${fields.join(',')}`;
    throw new InputError(cause, { file: path });
  }
  loaded.fields.push(...(named ?? []));
}

function whyNotImported(host: SuiteHost | undefined): string {
  const remedy = host
    ? `${host.suite.manifest.id} imports no such file`
    : 'only a suite can import that: name one';
  return `this is JSON and not V lines, and ${remedy}. For a golden folder, give the folder`;
}

async function addFolder(
  folder: string,
  loaded: LoadedVectors,
  host: SuiteHost | undefined,
  fields: string[] | undefined,
): Promise<void> {
  const files = readFolder(folder);
  const imported = await importBySuite(files, host);
  if (imported) return addImported(imported, loaded, folder);

  const suite = host && { ...host.suite.manifest, ops: suiteOps(host.suite) };
  const golden = requireGoldenFolder(files, { folder, fields, ...suite });
  addImported(golden, loaded, folder);
  loaded.fields.push(...golden.fields);
  loaded.notices.push(...golden.notices);
}

async function importBySuite(
  files: InputFile[],
  host: SuiteHost | undefined,
): Promise<ImportedCorpus | undefined> {
  if (!host?.suite.manifest.tools) return undefined;
  return host.withTools((tools) => tools.importFiles(files));
}

function addImported(
  { vectors, recordings }: ImportedCorpus,
  loaded: LoadedVectors,
  file: string,
): void {
  if (vectors.length === 0) throw new InputError('it holds no vectors', { file });
  addVectors(vectors, loaded.corpus, { file });
  for (const recording of recordings) {
    const namesake = loaded.recordings.find(({ name }) => name === recording.name);
    if (!namesake) {
      loaded.recordings.push(recording);
      continue;
    }
    recording.answers.forEach((answer, id) => namesake.answers.set(id, answer));
    namesake.missing = new Map([...(namesake.missing ?? []), ...(recording.missing ?? [])]);
    namesake.accepts ??= recording.accepts;
  }
}
