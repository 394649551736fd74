import { Column } from '../model/column.ts';
import type { ComparisonSetup } from '../model/comparison.ts';
import { ignoredIdsNotices, recordedColumn, UNKNOWN_VERSION } from '../formats/lines/recording.ts';
import { Corpus, type CorpusOptions } from '../model/corpus.ts';
import { readPins, readRequirements, readSightings } from '../formats/lines/read-tables.ts';
import { readSomeVectors } from '../formats/lines/read-vectors.ts';
import { readTranscript } from '../formats/lines/transcript.ts';
import { checkTerms } from '../model/select.ts';
import type { InputFile, Requirement } from '../model/tools.ts';
import { DAMAGE_FILE, readDamage } from '../formats/lines/damage.ts';
import { runsLive, type ImplementationEntry, type Manifest } from '../formats/manifest.ts';
import { crashingRows, type Engine, type Sighting } from '../model/sightings.ts';

/** A suite folder, on disk or inside a page. */
export interface Suite {
  manifest: Manifest;
  /** What its reader should know of the way it was read. */
  notices?: readonly string[];
  has: (path: string) => boolean;
  /** Throws an `InputError` if the file cannot be read. */
  read: (path: string) => InputFile;
}

/** The vectors of the suite's files, without derived damage. */
export function writtenCorpus(suite: Suite, options?: CorpusOptions): Corpus {
  const corpus = new Corpus(options);
  for (const path of suite.manifest.vectors) readSomeVectors(suite.read(path), corpus);
  return corpus;
}

export function suiteCorpus(suite: Suite, options?: CorpusOptions): Corpus {
  const corpus = writtenCorpus(suite, options);
  if (suite.manifest.damage && suite.has(DAMAGE_FILE)) readDamage(suite.read(DAMAGE_FILE), corpus);
  return corpus;
}

export function suiteOps(suite: Suite): string[] {
  const corpus = writtenCorpus(suite);
  return [...new Set(corpus.ids.map((_, row) => corpus.op(row)))];
}

export function suiteRequirements({ manifest, read }: Suite): Requirement[] {
  return manifest.requirements ? readRequirements(read(manifest.requirements)) : [];
}

export function suiteSightings({ manifest, read }: Suite): Sighting[] {
  return manifest.sightings ? readSightings(read(manifest.sightings)) : [];
}

/** An empty column for an implementation that is about to run. */
export function liveColumn(entry: ImplementationEntry, size: number): Column {
  const { name, about, platform, version = UNKNOWN_VERSION } = entry;
  const source = entry.module ? 'JavaScript module' : (entry.command?.join(' ') ?? 'WASI program');
  return new Column({ name, kind: 'live', version, source, about, platform }, size);
}

export function suiteRecording(
  suite: Suite,
  { name, about, version, covers, accepts, expected, recording = '' }: ImplementationEntry,
  corpus: Corpus,
): { column: Column; notices: string[] } {
  const transcripts = [readTranscript(suite.read(recording), corpus)];
  const rules = { fields: suite.manifest.fields, covers };
  return {
    column: recordedColumn(
      { name, about, version, accepts, source: recording, ...(expected && { role: 'expected' }) },
      transcripts,
      rules,
    ),
    notices: ignoredIdsNotices(name, transcripts),
  };
}

export interface SuiteRunOptions {
  /** Where the live columns run, for withholding what crashes it. */
  engine?: Engine;
  /** The commands to run in place of their recordings. */
  live?: readonly string[];
}

/** A run on the suite's own vectors, or some of them: recorded columns full, live ones empty. */
export function suiteSetup(
  suite: Suite,
  corpus: Corpus,
  { engine, live }: SuiteRunOptions = {},
): ComparisonSetup {
  const { id, title, fields, implementations, exceptions, damage, accepts } = suite.manifest;
  const notices = [...(suite.notices ?? [])];
  if (damage && !suite.has(DAMAGE_FILE)) {
    notices.push('No damage has been derived yet: run `lockstep vectors`.');
  }
  const columns = implementations.map((entry) => {
    if (entry.covers) checkTerms(entry.covers, [corpus.whole], `the covers of ${entry.name}`);
    if (runsLive(entry, live)) return coveringColumn(entry, corpus);
    const recording = suiteRecording(suite, entry, corpus);
    notices.push(...recording.notices);
    return recording.column;
  });
  const pins = exceptions ? readPins(suite.read(exceptions)) : [];
  const withheld = crashingRows(suiteSightings(suite), engine, corpus);
  return { id, title, fields, accepts, corpus, columns, pins, withheld, notices };
}

/** A live column that is absent wherever its recording would be. */
export function coveringColumn(entry: ImplementationEntry, corpus: Corpus): Column {
  const column = liveColumn(entry, corpus.size);
  column.restrict(corpus, entry.covers);
  return column;
}
