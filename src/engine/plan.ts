import { readLocated } from '../formats/files.ts';
import { discoverFields } from '../formats/lines/field-names.ts';
import { ignoredIdsNotices, importedColumn, recordedColumn } from '../formats/lines/recording.ts';
import { readTranscript, type Transcript } from '../formats/lines/transcript.ts';
import { Column, UNKNOWN_VERSION, type ColumnInfo } from '../model/column.ts';
import type { ComparisonSetup } from '../model/comparison.ts';
import type { Corpus } from '../model/corpus.ts';
import { InputError } from '../model/errors.ts';
import { checkTerms, selectCorpus } from '../model/select.ts';
import { crashingRows, type Engine } from '../model/sightings.ts';
import { checkPlainFields, verdictField } from '../model/plain-answer.ts';
import { checkTyping, OUTPUT } from '../model/types.ts';
import { readCases, type Cases, type ReadOptions } from './cases.ts';
import { isPlain, runsLive, type ColumnSpec, type RunSpec } from './spec.ts';

/** A run with all its input read and nothing run yet. */
export interface Plan {
  spec: RunSpec;
  corpus: Corpus;
  /** The implementations that are to run, each with its empty column. */
  live: LiveColumn[];
  /** Nothing but the `#F` lines that its commands print may be left to name the fields. */
  awaitsFields: boolean;
  /** The recorded columns are filled here, once the fields are known. */
  setup: (printed?: Transcript[]) => ComparisonSetup;
}

export interface LiveColumn {
  spec: ColumnSpec;
  column: Column;
}

export interface PlanOptions extends ReadOptions {
  /** Where the modules will run, for withholding what crashes it. */
  engine?: Engine;
  /** The spec's, if they have been read already. */
  cases?: Cases;
}

const NORMALIZED = "Values are shown and compared as the suite's normalize gives them.";

export const NO_SUITE_ID = 'vectors';

export async function planRun(spec: RunSpec, options: PlanOptions = {}): Promise<Plan> {
  const cases = options.cases ?? (await readCases(spec, options));
  const corpus = selectCorpus(cases.corpus, spec.selection ?? {});
  if (spec.columns.length + cases.recordings.length === 0 && !options.cases) {
    throw new InputError('nothing to compare: add implementations with --eval or --expected');
  }
  for (const { name, covers } of spec.columns) {
    if (!covers || spec.hasOtherVectors) continue;
    checkTerms(covers, [corpus.whole], `the covers of ${name}`);
  }
  const live = spec.columns
    .filter(runsLive)
    .map((it) => ({ spec: it, column: emptyColumn(it, corpus) }));
  const module = live.find((it) => it.spec.runner?.kind === 'module');
  if (module && corpus.opaque) {
    throw new InputError(
      `${module.spec.name} is a module, and modules cannot take part with opaque vectors, which --opaque and -vectors ask for`,
    );
  }
  const plain = live.find((it) => isPlain(it.spec))?.spec.name;
  if (plain !== undefined && corpus.opaque)
    throw new InputError(`${plain} is given each vector's input, and opaque vectors have none`);
  const transcripts = new Map(
    spec.columns
      .filter((it) => !runsLive(it))
      .map((it) => [
        it,
        it.recordings?.map((file) => readTranscript(readLocated(file), corpus)) ?? [],
      ]),
  );
  const pins = spec.exceptions();

  const settle = (printed: Transcript[]): ComparisonSetup => {
    const heard = [...transcripts.values(), printed].flat();
    const isUnnamed = spec.hasPlainColumn && cases.fields.length === 0;
    const named = isUnnamed ? [verdictField(spec), OUTPUT] : cases.fields;
    const fields = spec.fields ?? discoverFields(named, heard, spec.withNotes);
    let types = (cases.types ?? spec.types) && { ...cases.types, ...spec.types };
    if (spec.hasPlainColumn && fields.includes(OUTPUT)) types = { [OUTPUT]: 'bytes', ...types };
    if (plain !== undefined) checkPlainFields(plain, { ...spec, fields });
    checkTyping({ fields, types, ignore: spec.ignore });
    const columns = spec.columns.map(
      (it) =>
        it.packed ??
        live.find((candidate) => candidate.spec === it)?.column ??
        recordedColumn(infoOf(it, 'recorded'), transcripts.get(it)!, { fields, covers: it.covers }),
    );
    const { id = NO_SUITE_ID, title, accepts, ignore, minLive, allowSkips, selection } = spec;
    return {
      id,
      title,
      fields,
      types,
      ignore,
      accepts,
      corpus,
      pins,
      minLive,
      allowSkips,
      selection,
      columns: [...columns, ...cases.recordings.map((it) => importedColumn(it, corpus, fields))],
      withheld: crashingRows(spec.sightings(), options.engine, corpus),
      normalized: spec.normalized,
      notices: [
        ...(spec.notices ?? []),
        ...cases.notices,
        ...(spec.normalized && !spec.notices?.includes(NORMALIZED) ? [NORMALIZED] : []),
        ...[...transcripts].flatMap(([{ name }, files]) => ignoredIdsNotices(name, files)),
      ],
    };
  };
  const awaitsFields =
    (spec.id ?? spec.fields) === undefined &&
    live.length > 0 &&
    live.every((it) => it.spec.runner?.kind === 'command');
  let settled: ComparisonSetup | undefined;
  return {
    spec,
    corpus,
    live,
    awaitsFields,
    setup: (printed = []) => (settled ??= settle(printed)),
  };
}

function emptyColumn(spec: ColumnSpec, corpus: Corpus): Column {
  const column = new Column(infoOf(spec, 'live'), corpus.size);
  column.restrict(corpus, spec.covers);
  return column;
}

function infoOf(spec: ColumnSpec, kind: ColumnInfo['kind']): ColumnInfo {
  const { name, role, version = UNKNOWN_VERSION, about, platform } = spec;
  return {
    name,
    kind,
    role,
    version,
    source: spec.source ?? sourceOf(spec, kind),
    about,
    platform,
  };
}

function sourceOf({ runner, recordings = [] }: ColumnSpec, kind: ColumnInfo['kind']): string {
  if (kind === 'recorded' || !runner) return recordings.map(({ path }) => path).join(', ');
  if (runner.kind === 'command') return runner.commands.map((argv) => argv.join(' ')).join('; ');
  if (runner.kind === 'program') return runner.argv.join(' ');
  if (runner.kind === 'function') return `the function ${runner.specifier}`;
  return runner.kind === 'module' ? 'JavaScript module' : 'WASI program';
}
