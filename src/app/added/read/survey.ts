// What a visitor's files are.
import type { PackedPlan } from '../../../engine/packed.ts';
import { scanLines } from '../../../formats/lines/scan.ts';
import { goldenCases } from '../../../formats/sources/golden-layout.ts';
import { utf8 } from '../../../model/bytes.ts';
import { InputError, messageOf } from '../../../model/errors.ts';
import type { InputFile } from '../../../model/tools.ts';
import { plural } from '../../../model/words.ts';
import { headerOf, type ColumnFile, type Source } from '../addition.ts';
import { identify, isSpoilt, misfit, type FileKind } from './identify.ts';
import { importOthers } from './import-others.ts';
import { readReportFile } from './report-file.ts';
import { readSource } from './source.ts';
import { isTable, previewTable, type Picks, type Preview } from './table.ts';
import { specOfFolder, suiteAmong } from './suite-folder.ts';
import { archive, ownOutput } from './wrong-format.ts';

const OPAQUE_SAMPLE_BYTES = 4 * 1024 * 1024;
const STANDARD_LINE = /^V(?:\t[^\t]*){3}\t *(?:-|(?:0x)?[\da-f]*)\s*$/i;
/** So few loose files were each chosen on purpose, and one that nothing takes is a mistake. */
const MOST_CHOSEN = 32;

export interface Survey {
  /** One for each suite of each report. */
  reports: { title: string; source: Source }[];
  /** Its vectors, if it brings any. */
  source?: Source;
  /** That of the suite.json which describes them. */
  title?: string;
  /** The suites that import them, if any do. */
  importers?: string[];
  /** A first reading of them, if they are a table. */
  table?: { picks: Picks; preview: Preview };
  namesFields: boolean;
  columns: ColumnFile[];
  /** The paths of the files that nothing uses. */
  passedOver: string[];
}

/** Throws an `InputError` if any file cannot be used. */
export async function survey(files: InputFile[], suites: () => PackedPlan[]): Promise<Survey> {
  const suite = suiteAmong(files);
  if (suite) return surveySuite(suite);
  const kinds = files.map(identify);
  // In a golden folder of source code, a file with a default export is a case.
  if (kinds.includes('function')) {
    const cases = goldenCases(
      files.filter(({ path }) => path.includes('/')),
      '',
    );
    const used = new Set(cases.flatMap(({ input, expected }) => [input, expected]));
    for (const [at, file] of files.entries())
      if (kinds[at] === 'function' && used.has(file)) kinds[at] = 'other';
  }
  const ofKind = (kind: FileKind): InputFile[] => files.filter((_, at) => kinds[at] === kind);
  const [vectors, answers, others] = [ofKind('vectors'), ofKind('answers'), ofKind('other')];
  const loose = new Set(others.filter(({ path }) => !path.includes('/')));
  // A Markdown report could pass for a table of examples.
  const [output] = loose.size <= MOST_CHOSEN ? [...loose].flatMap((it) => ownOutput(it) ?? []) : [];
  if (output) throw output;
  const { unused, ...corpus } =
    vectors.length > 0
      ? { source: await linesOf(vectors), unused: others }
      : await foreignCorpus(others, answers, suites);
  const isChosen = loose.size <= MOST_CHOSEN || !corpus.source;
  const stray = unused.find((file) => (isChosen && loose.has(file)) || isSpoilt(file, answers));
  if (stray) throw misfit(stray);
  if (unused.length === files.length)
    throw misfit(files.find((it) => ownOutput(it) ?? archive(it)) ?? files[0]!);
  return {
    ...corpus,
    reports: ofKind('report').flatMap(splitReport),
    namesFields:
      corpus.source?.kind === 'golden' || [...vectors, ...answers].some((it) => headerOf(it, 'F')),
    columns: columnsAmong(files, kinds),
    passedOver: unused.map(({ path }) => path),
  };
}

/** An importer or a golden folder comes first, and then a table. */
async function foreignCorpus(
  files: InputFile[],
  answers: InputFile[],
  suites: () => PackedPlan[],
): Promise<Pick<Survey, 'source' | 'importers' | 'table'> & { unused: InputFile[] }> {
  const { refusal, ...imported } = await importOthers(files, suites);
  if (imported.source) return imported;
  const tables = files.filter((file) => isTable(file) && !isSpoilt(file, []));
  try {
    if (tables.length > 0) {
      const preview = await previewTable(tables, {});
      if (refusal) preview.notes.push(`A suite's importer refused it: ${messageOf(refusal)}`);
      const isOwn = new Set(tables);
      const unused = files.filter((file) => !isOwn.has(file));
      return { source: { kind: 'table', files: tables }, table: { picks: {}, preview }, unused };
    }
  } catch (error) {
    // A folder of answers may well hold settings too.
    const isAside = answers.length > 0 && tables.every(({ path }) => path.includes('/'));
    if (!isAside) throw refusal ?? error;
  }
  if (refusal) throw refusal;
  return imported;
}

function columnsAmong(files: InputFile[], kinds = files.map(identify)): ColumnFile[] {
  return (['module', 'function', 'wasi', 'answers'] as const).flatMap((kind) =>
    files.filter((_, at) => kinds[at] === kind).map((file) => ({ ...file, kind, column: '' })),
  );
}

/** A suite.json says which files of its folder count. Loose code and answers join it. */
function surveySuite(source: Source): Survey {
  const named = new Set(source.named);
  const loose = source.files.filter(({ path }) => !path.includes('/') && !named.has(path));
  const { id, title = id } = specOfFolder(source);
  const columns = columnsAmong(loose);
  return { source, title, columns, reports: [], namesFields: true, passedOver: [] };
}

async function linesOf(files: InputFile[]): Promise<Source> {
  try {
    await readSource({ kind: 'lines', files });
    return { kind: 'lines', files };
  } catch (error) {
    if (!files.some(isOpaque)) throw error;
    const notice = `These vectors are opaque: only their ids and groups are read (${messageOf(error)}).`;
    return { kind: 'opaque', files, notices: [notice] };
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

function splitReport(file: InputFile): Survey['reports'] {
  const report = readReportFile(file);
  const filled = report.suites.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) {
    const cause = `it has ${plural(report.suites.length, 'suite')} and no rows. Drop the report of a run that has some.`;
    throw new InputError(cause, { file: file.path });
  }
  return filled.map((suite) => {
    const bytes = utf8(JSON.stringify({ ...report, suites: [suite] }));
    const source: Source = {
      kind: 'report',
      suiteId: suite.id,
      files: [{ path: file.path, bytes }],
    };
    return { title: `${suite.title ?? suite.id}, from ${file.path}`, source };
  });
}
