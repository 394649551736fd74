// Reads a run's vectors, with the answers that come with them.
import type { Recording } from '../formats/lines/recording.ts';
import { readFolder, readLocated, type Located } from '../formats/files.ts';
import { readDamage } from '../formats/lines/damage.ts';
import { addVectors, readSomeVectors } from '../formats/lines/read-vectors.ts';
import {
  columnForEachField,
  GOLDEN_LAYOUTS,
  importGoldenFolder,
} from '../formats/sources/golden.ts';
import { readSources } from '../formats/sources/source.ts';
import { decodeTextFile } from '../model/bytes.ts';
import { Corpus } from '../model/corpus.ts';
import { InputError } from '../model/errors.ts';
import type { ImportedCorpus, InputFile } from '../model/tools.ts';
import { OUTPUT, type Typing } from '../model/types.ts';
import type { RunSpec, VectorsSpec } from './spec.ts';

export interface Cases extends Pick<Typing, 'types'> {
  corpus: Corpus;
  recordings: Recording[];
  /** The names that the files give. */
  fields: string[];
  notices: string[];
  /** By vector id, where each file is a case: its expected file, even if that is missing. */
  expectedFiles?: Map<string, string>;
}

export interface ReadOptions {
  /** The suite's own importer. */
  importFiles?: (files: InputFile[]) => Promise<ImportedCorpus | undefined>;
  maxVectors?: number;
}

const V_LINES = /^(?:\s*#.*\n)*\s*V\t/;
const JSON_START = /^\s*[[{]/;

export async function readCases(spec: RunSpec, options: ReadOptions = {}): Promise<Cases> {
  const [first] = spec.vectors;
  const corpus =
    first?.kind === 'packed'
      ? first.corpus
      : new Corpus({ opaque: spec.opaque, maxVectors: options.maxVectors });
  const cases: Cases = {
    corpus,
    recordings: [],
    fields: [],
    notices: [],
    expectedFiles: new Map(),
  };
  for (const vectors of spec.vectors) {
    if (vectors.kind === 'packed') continue;
    if (vectors.kind === 'sources') {
      const read = readSources(vectors.sources, vectors.files, corpus, spec);
      read.expectedFiles.forEach((path, id) => cases.expectedFiles!.set(id, path));
      addRecordings([read.golden], cases);
      cases.fields.push(...read.fields);
      cases.notices.push(...read.notices);
      cases.types = { ...cases.types, ...read.types };
      continue;
    }
    const { files, path } = vectors;
    const importer = vectors.kind === 'file' && vectors.foreign ? options.importFiles : undefined;
    if (vectors.kind === 'damage') {
      if (files.has(path)) readDamage(files.read(path), corpus);
      else cases.notices.push('No damage has been derived yet: run `lockstep vectors`.');
    } else if (files.isFolder(path)) await addFolder(vectors, cases, spec, importer);
    else await addFile(vectors, cases, spec, importer);
  }
  const isOwn =
    spec.fields &&
    !spec.hasPlainColumn &&
    spec.vectors.every((it) => (it.kind === 'file' ? !it.foreign : it.kind !== 'sources'));
  const recordings =
    isOwn && spec.id && cases.types?.[OUTPUT]
      ? cases.recordings.flatMap(columnForEachField)
      : cases.recordings;
  return { ...cases, recordings, fields: [...new Set(cases.fields)] };
}

async function addFile(
  located: Located,
  cases: Cases,
  { id, fields }: RunSpec,
  importer: ReadOptions['importFiles'],
): Promise<void> {
  const file = readLocated(located);
  const start = decodeTextFile(file.bytes.subarray(0, 1 << 16)).replaceAll('\r', '');
  if (!V_LINES.test(start)) {
    const imported = await importer?.([{ ...file, path: file.path.replace(/.*[/\\]/, '') }]);
    if (imported) return addImported(imported, cases, file.path);
    if (JSON_START.test(start)) {
      const remedy = id ? `${id} imports no such file` : 'only a suite can import that: name one';
      const cause = `this is JSON and not V lines, and ${remedy}. For a golden folder, give the folder`;
      throw new InputError(cause, { file: file.path, line: 1 });
    }
  }
  const named = readSomeVectors(file, cases.corpus);
  if (named && fields && id === undefined && named.join('\t') !== fields.join('\t')) {
    const cause = `its #F line names ${named.join()}, and --fields names ${fields.join()}`;
    throw new InputError(cause, { file: file.path });
  }
  cases.fields.push(...(named ?? []));
}

async function addFolder(
  located: Located,
  cases: Cases,
  spec: RunSpec,
  importer: ReadOptions['importFiles'],
): Promise<void> {
  const folder = located.path;
  const files = readFolder(located);
  const imported = await importer?.(files);
  if (imported) return addImported(imported, cases, folder);

  const golden = importGoldenFolder(files, { ...spec, folder, ops: opsOf(spec.suiteVectors) });
  if (!golden) {
    const cause = `this folder holds no corpus that can be imported. A golden folder has ${GOLDEN_LAYOUTS}`;
    throw new InputError(cause, { file: folder });
  }
  addImported(golden, cases, folder);
  for (const [id, path] of golden.expectedFiles) cases.expectedFiles!.set(id, `${folder}/${path}`);
  cases.fields.push(...golden.fields);
  cases.types = { ...cases.types, ...golden.types };
}

/** The ops on a suite's V lines. */
function opsOf(vectors: readonly VectorsSpec[] = []): string[] {
  const written = new Corpus();
  const corpora = vectors.map((it) => {
    if (it.kind === 'packed') return it.corpus;
    if (it.kind === 'file' && !it.files.isFolder(it.path))
      readSomeVectors(readLocated(it), written);
    return written;
  });
  return [...new Set([...new Set(corpora)].flatMap((it) => it.ids.map((_, row) => it.op(row))))];
}

function addImported(
  { vectors, recordings, notices = [] }: ImportedCorpus,
  cases: Cases,
  file: string,
): void {
  if (vectors.length === 0) throw new InputError('it holds no vectors', { file });
  addVectors(vectors, cases.corpus, { file });
  addRecordings(recordings, cases);
  cases.notices.push(...notices);
}

/** Recordings of one name make one column. */
function addRecordings(recordings: Recording[], cases: Cases): void {
  for (const recording of recordings) {
    const namesake = cases.recordings.find(({ name }) => name === recording.name);
    if (!namesake) {
      cases.recordings.push(recording);
      continue;
    }
    const earlier = namesake.answers;
    namesake.answers = { get: (id) => recording.answers.get(id) ?? earlier.get(id) };
    namesake.missing = new Map([...(namesake.missing ?? []), ...(recording.missing ?? [])]);
    namesake.accepts ??= recording.accepts;
  }
}
