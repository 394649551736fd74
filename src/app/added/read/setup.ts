import { normalizeAnswers, normalizeRecordings } from '../../../engine/normalize.ts';
import type { PackedPlan } from '../../../engine/packed.ts';
import { planRun } from '../../../engine/plan.ts';
import { amend, type ColumnSpec } from '../../../engine/spec.ts';
import { filesInMemory } from '../../../formats/files.ts';
import { readTranscript, type Transcript } from '../../../formats/lines/transcript.ts';
import { oneLine } from '../../../formats/lines/write.ts';
import type { Environment } from '../../../formats/report.ts';
import { sha256Hex } from '../../../model/bytes.ts';
import type { ComparisonSetup } from '../../../model/comparison.ts';
import { InputError } from '../../../model/errors.ts';
import type { Engine } from '../../../model/sightings.ts';
import { isCode, stemOf, type Addition, type ColumnFile } from '../addition.ts';
import { groupAnswers, isApart } from './answer-columns.ts';
import { inPage } from './in-page.ts';
import { openReportFile } from './report-file.ts';
import { readSource, suiteOf, toolsOf, vectorsOf } from './source.ts';

export interface Prepared {
  setup: ComparisonSetup;
  /** The paths of the files behind each column that the visitor brought. */
  paths?: Map<string, string[]>;
  /** Nothing names its fields, so they are numbered. */
  numbered?: boolean;
  /** Some answer files may be parts of one column, and only the visitor can tell. */
  hasParts?: boolean;
  /** What of a dropped suite does not run here. */
  warnings?: string[];
  recordedIn?: Environment;
}

export async function prepareAddition(
  addition: Addition,
  packed: PackedPlan | undefined,
  engine: Engine | undefined,
): Promise<Prepared> {
  const { source, title, columns: files } = addition;
  if (source.kind === 'report') return openReportFile(source.files[0]!);
  const whole = suiteOf(source, packed);
  const cases = await readSource(source, packed, whole);
  const answerFiles = files
    .filter((file) => !isCode(file))
    .map((file): [ColumnFile, Transcript] => [file, readTranscript(file, cases.corpus)]);
  const transcripts = answerFiles.map(([, transcript]) => transcript);
  const groups = groupAnswers(answerFiles);
  const hasParts = groups.some(
    (group) => !group.isNamed && transcripts.some((other) => isApart(group, other)),
  );
  const { suite, warnings } = inPage(
    whole,
    source,
    cases.corpus,
    groups.map(({ name }) => name),
  );
  const numbered =
    !suite &&
    !files.some(({ kind }) => kind === 'function') &&
    !addition.fields &&
    cases.fields.length === 0 &&
    !transcripts.some((it) => it.fields);
  if (addition.isDraft) checkDraft(addition, transcripts, numbered);

  const taken = [...amend(suite, vectorsOf(source)).columns, ...cases.recordings].map(
    ({ name }) => name,
  );
  const paths = new Map<string, string[]>();
  const claim = (wanted: string, origins: string[]): string => {
    const stem = oneLine(wanted);
    let name = stem;
    for (let copy = 2; taken.includes(name) || paths.has(name); copy++) name = `${stem}-${copy}`;
    paths.set(name, origins);
    return name;
  };
  const dropped = filesInMemory(files);
  const columns = [
    ...files.filter(isCode).map((file) => codeColumn(claim(stemOf(file.path), [file.path]), file)),
    ...groups.map((group): ColumnSpec => {
      const origins = group.transcripts.map(({ origin }) => origin);
      return {
        name: claim(group.name, origins),
        recordings: origins.map((path) => ({ files: dropped, path })),
      };
    }),
  ];
  const fields = suite ? undefined : addition.fields;
  const spec = amend(suite, { ...vectorsOf(source), columns, fields, withNotes: numbered });
  const plan = await planRun(spec, { engine, cases });
  if (spec.normalized)
    await normalizeRecordings(plan, async (it) => normalizeAnswers(it, await toolsOf(packed)));
  const setup = plan.setup();
  const notices = [...warnings, ...(source.notices ?? []), ...(setup.notices ?? [])];
  if (numbered && transcripts.length > 0)
    notices.push(
      'No #F line names the fields. The last column is taken for a note, and not compared.',
    );
  const corpusSha256 = source.kind === 'suite' ? packed!.setup.corpusSha256 : cases.corpus.sha256();
  return { setup: { ...setup, title, notices, corpusSha256 }, paths, numbered, hasParts, warnings };
}

/** What a drop is refused for. A run that is kept must open all the same. */
function checkDraft({ source, columns }: Addition, answers: Transcript[], numbered: boolean): void {
  const module = columns.find(({ kind }) => kind === 'module' || kind === 'function');
  if (module && source.kind === 'opaque')
    throw new InputError(
      'a module cannot run opaque vectors. Drop its answers or a WASI program, or end each V line in an op and hex.',
      { file: module.path },
    );
  for (const { origin: file, tails, lineNumbers } of answers) {
    if (tails.every((tail) => tail === undefined))
      throw new InputError(
        'no vector of this run has its ids. Drop it with its own vectors, or on the run that has them.',
        { file },
      );
    const row = numbered ? tails.findIndex((tail) => tail?.endsWith('\t') === false) : -1;
    const cause =
      'the last value could be a field or a note. Name the fields, here or on a #F line.';
    if (row >= 0) throw new InputError(cause, { file, line: lineNumbers[row] });
  }
}

function codeColumn(name: string, { kind, path, bytes }: ColumnFile): ColumnSpec {
  return {
    name,
    version: `SHA-256 ${sha256Hex(bytes).slice(0, 12)}`,
    source: `your ${kind === 'wasi' ? 'WASI program' : kind} ${path}, sandboxed`,
    runner:
      kind === 'function'
        ? { kind, specifier: path }
        : kind === 'wasi'
          ? { kind, path }
          : { kind: 'module', path },
  };
}
