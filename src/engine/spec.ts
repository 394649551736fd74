// What is to be run. A manifest, the flags and a drop on the page each produce only this.
import { readLocated, type Files, type Located } from '../formats/files.ts';
import { DAMAGE_FILE } from '../formats/lines/damage.ts';
import { readPins, readRequirements, readSightings } from '../formats/lines/read-tables.ts';
import type { ImplementationEntry, Manifest, Source } from '../formats/manifest.ts';
import { fieldsOfSources, typesOfSources } from '../formats/sources/source-layout.ts';
import type { Column, ColumnInfo } from '../model/column.ts';
import type { Corpus } from '../model/corpus.ts';
import { InputError } from '../model/errors.ts';
import type { Pin } from '../model/pins.ts';
import type { Selection } from '../model/select.ts';
import type { Sighting } from '../model/sightings.ts';
import type { InputFile, Requirement } from '../model/tools.ts';
import type { Layout } from '../model/types.ts';
import { quote, suggest } from '../model/words.ts';

export interface RunSpec extends Partial<Layout> {
  /** The suite's own were replaced, so a term of `covers` may match none. */
  hasOtherVectors?: boolean;
  /** A run without a suite has none. */
  id?: string;
  title?: string;
  description?: string;
  /** The suite's folder, on this machine. */
  directory?: string;
  vectors: VectorsSpec[];
  /** The suite's own, which name its ops even when others replace them. */
  suiteVectors?: VectorsSpec[];
  columns: ColumnSpec[];
  /** The tables are read only when they are needed, because `lockstep vectors` may write them. */
  exceptions: () => Pin[];
  requirements: () => Requirement[];
  sightings: () => Sighting[];
  hasTools?: boolean;
  /** It has a program or a function, even if only some other column is run. */
  hasPlainColumn?: boolean;
  opaque?: boolean;
  minLive?: number;
  allowSkips?: boolean;
  /** Where nothing names the fields, the last column of an R line is a note. */
  withNotes?: boolean;
  selection?: Selection;
  notices?: readonly string[];
}

export type VectorsSpec =
  /** V lines or a golden folder. The suite's importer may take one that is `foreign`. */
  | ({ kind: 'file'; foreign?: boolean } & Located)
  | { kind: 'sources'; files: Files; sources: Source[] }
  | ({ kind: 'damage' } & Located)
  | { kind: 'packed'; corpus: Corpus };

/** How an implementation runs. Paths are relative to `directory`, or to the working one. */
export type Runner = { directory?: string } & (
  | { kind: 'module'; path: string }
  | { kind: 'wasi'; path: string }
  /** Several commands may each answer part of the corpus. */
  | { kind: 'command'; commands: string[][]; setup?: string[] }
  | { kind: 'program'; argv: string[]; refuses?: number[]; setup?: string[] }
  | { kind: 'function'; specifier: string }
);

export interface ColumnSpec extends Omit<ColumnInfo, 'kind' | 'version'> {
  version?: string;
  runner?: Runner;
  /** They stand in for the runner, unless the column is `live`. */
  recordings?: Located[];
  live?: boolean;
  /** It runs in Node, though a page could hold its kind. */
  inNode?: boolean;
  /** Its answers, where a page holds them already. */
  packed?: Column;
  covers?: string[];
  onRequest?: string;
}

export function runsLive({ runner, recordings, live }: ColumnSpec): boolean {
  return runner !== undefined && (recordings === undefined || live === true);
}

/** Every command line that a runner starts. */
export function commandsOf(runner: Runner): string[][] {
  if (runner.kind !== 'command' && runner.kind !== 'program') return [];
  const commands = runner.kind === 'command' ? runner.commands : [runner.argv];
  return runner.setup ? [...commands, runner.setup] : commands;
}

/** A program or a function, which gives an output or refuses. */
export function isPlain({ runner }: ColumnSpec): boolean {
  return runner?.kind === 'program' || runner?.kind === 'function';
}

export function columnNamed({ id, columns }: RunSpec, name: string): ColumnSpec {
  const column = columns.find((candidate) => candidate.name === name);
  if (column) return column;
  const names = columns.map((candidate) => candidate.name);
  throw new InputError(`${id} has no implementation ${quote(name)}: ${suggest(name, names)}`);
}

export function specOfManifest(manifest: Manifest, files: Files, directory?: string): RunSpec {
  const { id, title, description, fields, accepts, types, ignore } = manifest;
  const table =
    <Row>(path: string | undefined, read: (file: InputFile) => Row[]) =>
    (): Row[] =>
      path === undefined ? [] : read(files.read(path));
  const sources = manifest.vectors.filter((entry) => typeof entry !== 'string');
  // Sources are read together, at the place of the first, so that their ids are distinct.
  const vectors = manifest.vectors.flatMap((entry): VectorsSpec[] => {
    if (typeof entry === 'string') return [{ kind: 'file', files, path: entry }];
    return entry === sources[0] ? [{ kind: 'sources', files, sources }] : [];
  });
  const hasOnlySources = sources.length === manifest.vectors.length;
  return {
    id,
    title,
    description,
    directory,
    fields: fields ?? (hasOnlySources ? fieldsOfSources(sources, manifest) : undefined),
    accepts,
    types: sources.length > 0 ? typesOfSources(sources, manifest) : types,
    ignore,
    vectors: manifest.damage ? [...vectors, { kind: 'damage', files, path: DAMAGE_FILE }] : vectors,
    suiteVectors: vectors,
    columns: manifest.implementations.map((entry) => columnOf(entry, files, directory)),
    exceptions: table(manifest.exceptions, readPins),
    requirements: table(manifest.requirements, readRequirements),
    sightings: table(manifest.sightings, readSightings),
    hasTools: manifest.tools !== undefined,
  };
}

function columnOf(entry: ImplementationEntry, files: Files, directory?: string): ColumnSpec {
  const { name, about, version, platform, covers, onRequest, expected, recording } = entry;
  const runner = runnerOf(entry);
  return {
    name,
    about,
    version,
    platform,
    covers,
    onRequest,
    inNode: entry.in && true,
    role: expected ? 'expected' : undefined,
    runner: runner && { ...runner, directory },
    recordings: recording === undefined ? undefined : [{ files, path: recording }],
  };
}

function runnerOf(entry: ImplementationEntry): Runner | undefined {
  const { module, wasi, command, program, refuses, setup } = entry;
  if (program) return { kind: 'program', argv: program, refuses, setup };
  if (entry.function) return { kind: 'function', specifier: entry.function };
  if (module) return { kind: 'module', path: module };
  if (wasi) return { kind: 'wasi', path: wasi };
  return command && { kind: 'command', commands: [command], setup };
}

/** What flags or a drop add to a suite, or give without one. */
export interface Amendments extends Pick<
  RunSpec,
  'fields' | 'types' | 'opaque' | 'minLive' | 'allowSkips' | 'withNotes' | 'selection'
> {
  /** They replace the suite's, and with them all that was said of those. */
  vectors?: VectorsSpec[];
  columns?: ColumnSpec[];
  exceptions?: Located[];
  /** The implementations to run in place of their recordings. */
  live?: readonly string[];
}

const none = (): never[] => [];
const NO_SUITE: RunSpec = {
  vectors: [],
  columns: [],
  exceptions: none,
  requirements: none,
  sightings: none,
};

export function amend(suite: RunSpec | undefined, amendments: Amendments): RunSpec {
  const { vectors, columns = [], exceptions = [], live = [], ...settings } = amendments;
  let spec = suite ?? NO_SUITE;
  if (spec.fields && settings.fields && settings.fields.join() !== spec.fields.join()) {
    throw new InputError(
      `--fields is for runs without a suite; ${spec.id} has ${spec.fields.join()}`,
    );
  }
  let own = spec.columns.map((it) => (live.includes(it.name) ? { ...it, live: true } : it));
  if (vectors) {
    own = own.filter(runsLive).map((column) => ({ ...column, covers: lackedOps(column) }));
    spec = { ...spec, vectors, exceptions: none, requirements: none, notices: [] };
    spec.hasOtherVectors = true;
  }
  return {
    ...spec,
    ...settings,
    fields: spec.fields ?? settings.fields,
    types: (spec.types ?? settings.types) && { ...spec.types, ...settings.types },
    hasPlainColumn: [...spec.columns, ...columns].some(isPlain),
    columns: [...own, ...withRoles(columns, suite === undefined)],
    exceptions: () => [...spec.exceptions(), ...exceptions.map(readLocated).flatMap(readPins)],
  };
}

/** Other vectors have other ids and groups, but an op that a column lacks is lacked in any. */
function lackedOps({ covers = [] }: ColumnSpec): string[] | undefined {
  const terms = covers.filter((term) => term.startsWith('!op:'));
  return terms.length > 0 ? terms : undefined;
}

/** Without a suite, a lone recording among implementations that run is what they are held to. */
function withRoles(columns: ColumnSpec[], isLoose: boolean): ColumnSpec[] {
  const recorded = columns.filter(({ recordings }) => recordings);
  if (!isLoose || recorded.length !== 1 || columns.length === 1) return columns;
  return columns.map((column) => (column.recordings ? { ...column, role: 'expected' } : column));
}
