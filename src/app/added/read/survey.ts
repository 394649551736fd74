// What a visitor's files are, and enough about each to tell which run it belongs to.
import type { Cases } from '../../../engine/cases.ts';
import { decodeTextFile, utf8 } from '../../../model/bytes.ts';
import type { Corpus } from '../../../model/corpus.ts';
import { InputError, messageOf } from '../../../model/errors.ts';
import { MAX_VECTORS } from '../../../model/limits.ts';
import { splitColumns } from '../../../formats/lines/columns.ts';
import { scanLines } from '../../../formats/lines/scan.ts';
import type { PackedPlan } from '../../../engine/packed.ts';
import type { InputFile } from '../../../model/tools.ts';
import { formatCount, plural } from '../../../model/words.ts';
import type { ColumnFile, Source } from '../addition.ts';
import { identify, isSpoilt, misfit, type FileKind } from './identify.ts';
import { importOthers } from './import-others.ts';
import { readReportFile } from './report-file.ts';
import { readSource } from './source.ts';

const SAMPLE_SIZE = 500;
const OPAQUE_SAMPLE_BYTES = 4 * 1024 * 1024;
const STANDARD_LINE = /^V(?:\t[^\t]*){3}\t *(?:-|(?:0x)?[\da-f]*)\s*$/i;

export interface FoundAnswers {
  file: ColumnFile;
  /** A sample of its ids. */
  ids: string[];
  /** The names on its `#F` line. */
  fields?: string[];
  /** The most columns after an id. The last may be a note. */
  width: number;
}

export interface FoundCode {
  file: ColumnFile;
  /** Those of the known field names that it seems to answer with. */
  mentions: string[];
}

export interface FoundCorpus {
  source: Source;
  sample: { id: string; group: string; op: string }[];
  fields: string[];
  /** For what was imported: the suites that can take it, and the one that it is surely for. */
  takers?: { suites: string[]; sure?: string };
  /** Those that came with it and answer its ids. */
  answers: FoundAnswers[];
}

export interface Survey {
  /** One for each suite of each report. */
  reports: { title: string; source: Source }[];
  corpora: FoundCorpus[];
  /** Those that are for none of `corpora`. */
  answers: FoundAnswers[];
  code: FoundCode[];
  /** The paths of the files that nothing uses. */
  passedOver: string[];
}

/** Throws an `InputError` if any file cannot be used. */
export async function survey(
  files: InputFile[],
  suites: () => PackedPlan[],
  knownFields: string[],
): Promise<Survey> {
  const kinds = files.map(identify);
  const ofKind = (kind: FileKind): InputFile[] => files.filter((_, at) => kinds[at] === kind);
  const others = ofKind('other');
  const imported = await importOthers(others, suites);
  const answerFiles = ofKind('answers');
  const spoilt = imported.unused.find((file) => isSpoilt(file, answerFiles));
  if (spoilt) throw misfit(spoilt);
  if (imported.unused.length === files.length) throw misfit(files[0]!);
  const read = [
    ...(kinds.includes('vectors') ? [await readLines(ofKind('vectors'))] : []),
    ...imported.corpora,
  ];
  const answers = answerFiles.map(summariseAnswers);
  const corpora = read.map(({ corpus, fields, source, takers }) => ({
    source,
    takers,
    fields,
    sample: sampleOf(corpus),
    answers: answers.filter(({ ids }) => ids.some((id) => corpus.rowOf(id) !== undefined)),
  }));
  return {
    reports: ofKind('report').flatMap(splitReport),
    corpora,
    passedOver: imported.unused.map(({ path }) => path),
    answers: answers.filter((found) => !corpora.some((it) => it.answers.includes(found))),
    code: (['module', 'wasi'] as const).flatMap((kind) =>
      ofKind(kind).map((file) => summariseCode({ ...file, kind }, knownFields)),
    ),
  };
}

export type ReadCorpus = Cases & Pick<FoundCorpus, 'source' | 'takers'>;

async function readLines(files: InputFile[]): Promise<ReadCorpus> {
  const source: Source = { kind: 'lines', files };
  try {
    return { ...(await readSource(source)), source };
  } catch (error) {
    if (!files.some(isOpaque)) throw error;
    const notice = `These vectors are opaque: only their ids and groups are read (${messageOf(error)}).`;
    const opaque: Source = { kind: 'opaque', files, notices: [notice] };
    return { ...(await readSource(opaque)), source: opaque };
  }
}

/** A few lines of another shape are mistakes, and most of them are another format. */
function isOpaque({ bytes }: InputFile): boolean {
  let balance = 0;
  scanLines(bytes.subarray(0, OPAQUE_SAMPLE_BYTES), (line) => {
    if (line.startsWith('V\t')) balance += STANDARD_LINE.test(line) ? -1 : 1;
  });
  return balance > 0;
}

function spread<Item>(items: readonly Item[]): Item[] {
  const length = Math.min(items.length, SAMPLE_SIZE);
  return Array.from({ length }, (_, at) => items[Math.floor((at * items.length) / length)]!);
}

function sampleOf(corpus: Corpus): FoundCorpus['sample'] {
  return spread(corpus.ids).map((id) => {
    const row = corpus.rowOf(id)!;
    return { id, group: corpus.group(row), op: corpus.opaque ? '' : corpus.op(row) };
  });
}

function summariseAnswers(file: InputFile): FoundAnswers {
  const ids: string[] = [];
  let fields: string[] | undefined;
  let width = 0;
  scanLines(file.bytes, (line, number) => {
    if (line.startsWith('#F\t')) fields = splitColumns(line).slice(1);
    if (!line.startsWith('R\t')) return;
    const [, id = '', ...rest] = splitColumns(line);
    width = Math.max(width, rest.length);
    if (ids.push(id) <= MAX_VECTORS.page) return;
    const cause = `past the limit of ${formatCount(MAX_VECTORS.page)} vectors in a run`;
    throw new InputError(cause, { file: file.path, line: number });
  });
  return { file: { ...file, kind: 'answers' }, ids: spread(ids), fields, width };
}

function summariseCode(file: ColumnFile, knownFields: string[]): FoundCode {
  const text = decodeTextFile(file.bytes);
  // A program holds every common word, so only the `#F` line that it prints counts.
  const telling = file.kind === 'module' ? text : (/#F\t[\w\t.-]+/.exec(text)?.[0] ?? '');
  const words = new Set(telling.match(/[\w-]+/g));
  return { file, mentions: knownFields.filter((field) => words.has(field)) };
}

function splitReport(file: InputFile): Survey['reports'] {
  const report = readReportFile(file);
  const filled = report.suites.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) {
    const cause = `it has ${plural(report.suites.length, 'suite')} and no rows`;
    throw new InputError(cause, { file: file.path });
  }
  return filled.map((suite) => {
    const bytes = utf8(JSON.stringify({ ...report, suites: [suite] }));
    const source: Source = { kind: 'report', files: [{ path: file.path, bytes }] };
    return { title: `${suite.title ?? suite.id}, from ${file.path}`, source };
  });
}
