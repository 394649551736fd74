// What one implementation would make of a suite's golden files.
import { readCases } from '../../engine/cases.ts';
import { columnNamed, type VectorsSpec } from '../../engine/spec.ts';
import { DEFAULT_ACCEPTS } from '../../formats/sources/golden.ts';
import { filesOfSource } from '../../formats/sources/source.ts';
import { destinationOf, noteInput } from '../../host/node/inputs.ts';
import { stanceOf } from '../../model/accepts.ts';
import { firstDifference } from '../../model/bytes.ts';
import type { Comparison } from '../../model/comparison.ts';
import { InputError } from '../../model/errors.ts';
import { checkTerms } from '../../model/select.ts';
import { bytesOfValue, canonical, fieldOf, MALFORMED, OUTPUT, REFUSED } from '../../model/types.ts';
import { valueOfBytes, type Field, type FieldType } from '../../model/types.ts';
import { SKIPPED } from '../../model/vector.ts';
import type { LocalRun } from '../../pack/local-run.ts';
import { executeHere } from '../run/open-runs.ts';
import { earlierFile } from '../support/output.ts';
import { warn } from '../support/terminal.ts';

export interface Change {
  path: string;
  /** Undefined where the file is missing. */
  before?: Uint8Array;
  after: Uint8Array;
}

export interface Revision {
  changes: Change[];
  unanswered: { path: string; why: string }[];
  equal: number;
}

const ONLY_FILES = 'update rewrites only golden files, one for each case, and never a table';

export async function reviseGoldenFiles(run: LocalRun, name: string): Promise<Revision> {
  const { comparison, field, paths } = await answersOf(run, name);
  const rowsByFile = new Map<string, number[]>();
  for (const [row, path] of paths)
    rowsByFile.set(destinationOf(path), [...(rowsByFile.get(destinationOf(path)) ?? []), row]);

  const revision: Revision = { changes: [], unanswered: [], equal: 0 };
  const differing = new Map<Change, number>();
  for (const rows of rowsByFile.values()) {
    const path = paths.get(rows[0]!)!;
    const outputs = rows.map((row) => outputOf(comparison, row, field.type));
    const after = outputs.find((it) => typeof it === 'string') ?? outputs[0]!;
    if (typeof after === 'string') revision.unanswered.push({ path, why: `${name} ${after}` });
    else if (outputs.some((other) => firstDifference(other as Uint8Array, after) >= 0))
      revision.unanswered.push({ path, why: 'the cases that share it have different outputs' });
    else {
      const before = earlierFile(path)?.bytes;
      const values = before && [before, after].map((it) => valueOfBytes(field.type, it));
      if (values && areEqual(field, values)) revision.equal++;
      else differing.set({ path, before, after }, rows[0]!);
    }
  }
  const alike = await equalWhenNormalized(run, comparison, field, differing);
  revision.changes = [...differing.keys()].filter((change) => !alike.has(change));
  revision.equal += alike.size;
  return revision;
}

function withoutTables(vectors: VectorsSpec): VectorsSpec[] {
  if (vectors.kind !== 'sources') return [vectors];
  const sources = vectors.sources.filter(({ input }) => input === undefined);
  if (sources.length === vectors.sources.length) return [vectors];
  return sources.length > 0 ? [{ ...vectors, sources }] : [];
}

/** The files of the sources and golden folders. */
function filesOf(vectors: VectorsSpec): string[] {
  if (vectors.kind === 'sources')
    return vectors.sources.flatMap((source) => filesOfSource(source, vectors.files));
  if (vectors.kind !== 'file' || !vectors.files.isFolder(vectors.path)) return [];
  return vectors.files.list(vectors.path).map((path) => `${vectors.path}/${path}`);
}

/** Runs the implementation on the chosen cases that have a golden file, whose `paths` are by row. */
async function answersOf(
  run: LocalRun,
  name: string,
): Promise<{ comparison: Comparison; field: Field; paths: Map<number, string> }> {
  const { spec } = run;
  const column = columnNamed(spec, name);
  if (!column.runner) throw new InputError(`--impl ${name}: it is only a recording`);

  // Read as bytes, so that a golden file which is not of its type can be replaced.
  const declared = spec.types?.[OUTPUT];
  const types = declared ? { ...spec.types, [OUTPUT]: 'bytes' as const } : spec.types;
  const vectors = spec.vectors.flatMap(withoutTables);
  const cases = await readCases({ ...spec, vectors, types });
  const expectedFiles = cases.expectedFiles!;
  if (expectedFiles.size === 0) throw new InputError(`${ONLY_FILES}. There are none here`);
  if (spec.vectors.some((it) => !vectors.includes(it)))
    warn(`${ONLY_FILES}. The tables are left alone`);
  if (spec.selection?.filter) checkTerms(spec.selection.filter, [cases.corpus], '--filter');

  const type = declared ?? cases.types?.[OUTPUT] ?? 'bytes';
  // Only as bytes does a program's output keep its layout.
  const asked = column.runner.kind === 'program' ? 'bytes' : type;
  const plan = await run.plan(
    { cases: { ...cases, recordings: [] }, engine: 'node' },
    {
      columns: [{ ...column, live: true, covers: undefined }],
      types: { ...spec.types, [OUTPUT]: asked },
      ignore: undefined,
      normalized: false,
      exceptions: () => [],
    },
  );
  const paths = new Map<number, string>();
  // What --vectors names is relative to the working folder.
  const isOwn = !spec.vectors.some((it) => it.kind === 'file' && it.foreign);
  const pathOf = (path: string): string => (isOwn ? run.suite!.pathOf(path) : path);
  const isGolden = new Set(expectedFiles.values());
  for (const path of spec.vectors.flatMap(filesOf))
    if (!isGolden.has(path)) noteInput(pathOf(path), 'the input of a case');
  plan.corpus.ids.forEach((id, row) => {
    const golden = expectedFiles.get(id);
    if (golden) paths.set(row, pathOf(golden));
    else plan.live[0]!.column.setAbsent(row);
  });
  if (paths.size === 0) throw new InputError('--filter leaves no case that has a golden file');
  const field = { ...fieldOf(OUTPUT, spec), type };
  return { comparison: await executeHere({ run, plan }), field, paths };
}

/** The bytes for a golden file of this type, or why there are none. */
function outputOf(comparison: Comparison, row: number, type: FieldType): Uint8Array | string {
  const { fields, setup } = comparison;
  const cell = comparison.columns[0]!.cell(row);
  if (cell.state === 'error') return `did not answer: ${cell.error.replaceAll('\n', ' ')}`;
  if (cell.state !== 'answered') return 'was not run on it';
  const accepts = setup.accepts ?? DEFAULT_ACCEPTS;
  const [verdict, value] = [accepts.field, OUTPUT].map((it) => cell.values[fields.indexOf(it)]);
  const note = cell.note && `: ${cell.note}`;
  if (value === REFUSED || verdict === REFUSED) return `refused it${note}`;
  if (verdict !== undefined && stanceOf(verdict, accepts) !== 'accepts')
    return `answered ${verdict}${note}`;
  if (value === undefined || value === SKIPPED) return `gave no output${note}`;
  const bytes = bytesFor(fieldOf(OUTPUT, comparison).type, value);
  const isWhole = bytes && !valueOfBytes(type, bytes).startsWith(MALFORMED);
  return isWhole ? bytes : `gave an output that is not of the type ${type}`;
}

function bytesFor(type: FieldType, value: string): Uint8Array | undefined {
  if (type === 'bytes') return bytesOfValue(value);
  if (type !== 'text') return new TextEncoder().encode(`${value}\n`);
  if (!value.startsWith('"') || canonical({ name: OUTPUT, type, ignore: [] }, value) === undefined)
    return undefined;
  const text = JSON.parse(value) as string;
  // UTF-8 cannot hold half of a surrogate pair.
  return /\p{Cs}/u.test(text) ? undefined : new TextEncoder().encode(text);
}

function areEqual(field: Field, values: readonly string[]): boolean {
  const [before, after] = values.map((value) => canonical(field, value));
  return before !== undefined && before === after;
}

async function equalWhenNormalized(
  run: LocalRun,
  { corpus }: Comparison,
  field: Field,
  rows: ReadonlyMap<Change, number>,
): Promise<Set<Change>> {
  const changes = [...rows.keys()].filter(({ before }) => before);
  if (!run.spec.hasTools || changes.length === 0) return new Set();
  const results = await run.host.withTools(async (tools) => {
    if (!(await tools.available()).includes('normalize')) return [];
    const answers = changes.map((change) => ({
      entry: corpus.entry(rows.get(change)!),
      values: [change.before!, change.after].map((it) => valueOfBytes(field.type, it)),
    }));
    return tools.normalize({ fields: [field, field], answers });
  });
  return new Set(
    results.flatMap((values, at) =>
      Array.isArray(values) && areEqual(field, values) ? [changes[at]!] : [],
    ),
  );
}
