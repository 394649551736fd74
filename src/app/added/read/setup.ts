import { sha256Hex } from '../../../model/bytes.ts';
import { Column } from '../../../model/column.ts';
import type { ComparisonSetup } from '../../../model/comparison.ts';
import { unmatchedPins } from '../../../model/pins.ts';
import {
  ignoredIdsNotices,
  importedColumn,
  recordedColumn,
} from '../../../formats/lines/recording.ts';
import { InputError } from '../../../model/errors.ts';
import { splitColumns } from '../../../formats/lines/columns.ts';
import { discoverFields } from '../../../formats/lines/field-names.ts';
import { readTranscript, type Transcript } from '../../../formats/lines/transcript.ts';
import { oneLine } from '../../../formats/lines/write.ts';
import { comparisonFromReport } from '../../../report/from-report.ts';
import type { Environment } from '../../../report/report.ts';
import { runsLive } from '../../../formats/manifest.ts';
import { unpackSuite, type PackedSuite } from '../../../engine/packed.ts';
import { crashingRows, type Engine } from '../../../model/sightings.ts';
import { liveColumn, suiteCorpus, suiteSetup, suiteSightings } from '../../../engine/suite.ts';
import type { ImportedRecording } from '../../../model/tools.ts';
import { authorOf, isCode, type Addition, type ColumnFile } from '../addition.ts';
import { groupAnswers, stemOf } from './answer-columns.ts';
import { readReportFile } from './report-file.ts';
import { readSource } from './source.ts';

/** As the program calls a run without a suite. */
const NO_SUITE = 'vectors';

export interface Prepared {
  setup: ComparisonSetup;
  /** The paths of the files behind each column that the visitor brought. */
  paths?: Map<string, string[]>;
  /** Nothing names its fields, so they are numbered. */
  numbered?: boolean;
  recordedIn?: Environment;
}

type Base = ComparisonSetup & { recordings?: ImportedRecording[] };

/** A suite on its own vectors. */
export function ownSetup(packed: PackedSuite, engine: Engine | undefined): ComparisonSetup {
  const suite = unpackSuite(packed);
  const setup = suiteSetup(suite, suiteCorpus(suite), { engine });
  const unmatched = unmatchedPins(setup.pins ?? [], setup.corpus);
  return { ...setup, corpusSha256: packed.corpusSha256, unmatchedPins: unmatched };
}

export async function prepareAddition(
  addition: Addition,
  packed: PackedSuite | undefined,
  engine: Engine | undefined,
): Promise<Prepared> {
  const { source, title, columns: files } = addition;
  if (source.kind === 'report') {
    const { environment, suites } = readReportFile(source.files[0]!);
    return { setup: comparisonFromReport(suites[0]!).setup, recordedIn: environment };
  }
  const { recordings = [], ...base }: Base =
    source.kind === 'suite' ? ownSetup(packed!, engine) : await baseOf(addition, packed, engine);
  const { corpus } = base;
  const answerFiles = files
    .filter((file) => !isCode(file))
    .map((file) => ({ transcript: readTranscript(file, corpus), author: authorOf(file) }));
  const transcripts = answerFiles.map(({ transcript }) => transcript);
  const numbered = !packed && base.fields.length === 0 && !transcripts.some((it) => it.fields);
  const guessed = numbered && !addition.isDraft ? fieldsBeforeNote(transcripts) : undefined;
  const fields = guessed ?? (packed ? base.fields : discoverFields([...base.fields], transcripts));

  const columns = [...base.columns, ...recordings.map((it) => importedColumn(it, corpus, fields))];
  const notices = [...(source.notices ?? []), ...(base.notices ?? [])];
  if (guessed)
    notices.push(
      'No #F line names the fields. The last column is taken for a note, and not compared.',
    );
  const paths = new Map<string, string[]>();
  const claim = (wanted: string, origins: string[]): string => {
    const stem = oneLine(wanted);
    let name = stem;
    for (let copy = 2; columns.some((it) => it.name === name); copy++) name = `${stem}-${copy}`;
    paths.set(name, origins);
    return name;
  };
  for (const file of files.filter(isCode)) {
    columns.push(guestColumn(claim(stemOf(file.path), [file.path]), file, base));
  }
  for (const group of groupAnswers(answerFiles)) {
    const origins = group.transcripts.map(({ origin }) => origin);
    const info = { name: claim(group.name, origins), source: origins.join(', ') };
    columns.push(recordedColumn(info, group.transcripts, { fields }));
    notices.push(...ignoredIdsNotices(info.name, group.transcripts));
  }
  return { setup: { ...base, title, fields, columns, notices }, paths, numbered };
}

/** A drop is refused if its last values could be fields or notes. A run that is kept must open. */
function fieldsBeforeNote(transcripts: Transcript[]): string[] | undefined {
  const files = transcripts.map(({ tails }) => tails.filter((tail) => tail !== undefined));
  const hasNotes = (tails: string[]): boolean => tails.some((tail) => !tail.endsWith('\t'));
  if (!files.some(hasNotes)) return undefined;
  const counts = files.map((tails) => {
    const width = tails.reduce((most, tail) => Math.max(most, splitColumns(tail).length), 0);
    return hasNotes(tails) ? width - 1 : width;
  });
  return Array.from({ length: Math.max(1, ...counts) }, (_, index) => String(index + 1));
}

/** As with `--vectors`, a suite gives its fields and live implementations, and nothing recorded. */
async function baseOf(
  { source, title, fields: given }: Addition,
  packed: PackedSuite | undefined,
  engine: Engine | undefined,
): Promise<Base> {
  const read = await readSource(source, packed);
  if (!read) throw new InputError('this page can no longer import these files', { file: title });
  const { corpus, recordings, notices } = read;
  const { id = NO_SUITE, fields, implementations = [] } = packed?.manifest ?? {};
  return {
    id,
    fields: fields ?? given ?? read.fields,
    corpus,
    corpusSha256: corpus.sha256(),
    columns: implementations.filter((it) => runsLive(it)).map((it) => liveColumn(it, corpus.size)),
    withheld: packed && crashingRows(suiteSightings(unpackSuite(packed)), engine, corpus),
    recordings,
    notices,
  };
}

function guestColumn(name: string, file: ColumnFile, { corpus }: ComparisonSetup): Column {
  if (corpus.opaque && file.kind === 'module') {
    const cause = 'a module needs payloads, and these vectors are opaque';
    throw new InputError(cause, { file: file.path });
  }
  const version = `SHA-256 ${sha256Hex(file.bytes).slice(0, 12)}`;
  const source = `your ${file.kind === 'wasi' ? 'WASI program' : 'module'} ${file.path}, sandboxed`;
  return new Column({ name, kind: 'live', version, source }, corpus.size);
}
