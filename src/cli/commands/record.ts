import type { Command } from 'commander';
import type { Column } from '../../model/column.ts';
import { recordedColumn } from '../../formats/lines/recording.ts';
import type { Corpus } from '../../model/corpus.ts';
import { InputError } from '../../model/errors.ts';
import type { Timeouts } from '../../engine/evaluator.ts';
import { isBlankOrComment } from '../../formats/lines/columns.ts';
import { parseMark } from '../../formats/lines/input-mark.ts';
import { scanLines } from '../../formats/lines/scan.ts';
import { readTranscript } from '../../formats/lines/transcript.ts';
import { printable } from '../../model/escape.ts';
import type { ImplementationEntry } from '../../formats/manifest.ts';
import { coveringColumn, suiteCorpus } from '../../engine/suite.ts';
import type { InputFile } from '../../model/tools.ts';
import { SKIPPED } from '../../model/vector.ts';
import { plural, shorten } from '../../model/words.ts';
import { ROLE } from '../../pack/suite-inputs.ts';
import { noteImports } from '../run/plan-inputs.ts';
import { answerLines, fillColumn, warnOfErrors } from '../support/answers.ts';
import { each, timeoutOption, withExample } from '../support/arguments.ts';
import { claimOutput } from '../support/claim.ts';
import { failIf } from '../support/exit.ts';
import { emitLines, writeWhole } from '../support/output.ts';
import { canRun, SuiteHost } from '../support/suite-host.ts';

const MOST_DRIFT_SHOWN = 20;

interface RecordFlags {
  check?: boolean;
  impl?: string[];
  timeout: Timeouts;
}

export function defineRecord(program: Command): void {
  const command = program
    .command('record')
    .description('rewrite the recordings that have a command')
    .argument('[suite...]', 'built-in ids or suite folders (default: every built-in suite)')
    .option('--check', 'write nothing, and fail if a command has drifted from its recording')
    .option(
      '--impl <name>',
      'only this one, even if it runs only on request (repeatable)',
      each(String),
    )
    .addOption(timeoutOption())
    .action(record);
  withExample(command, 'record my-suite --check');
}

async function record(suites: string[], flags: RecordFlags): Promise<void> {
  const jobs = SuiteHost.all(suites).map((host) => ({
    host,
    recordings: recordingsOf(host, flags),
  }));
  for (const { host, recordings } of flags.check ? [] : jobs) {
    await noteImports(host);
    for (const entry of recordings) if (!excuseOf(entry, flags)) claimRecording(host, entry);
  }
  for (const { host, recordings } of jobs) {
    const { id } = host.suite.manifest;
    if (recordings.length === 0) await emitLines([`${id}: it has no recordings`]);
    for (const entry of recordings) {
      const excuse = excuseOf(entry, flags);
      const [outcome, ...details] = excuse
        ? [`left alone: ${excuse}`]
        : await refresh(host, entry, flags);
      await emitLines([`${id}: ${entry.name}: ${outcome}`, ...details].map(printable));
    }
  }
}

function recordingsOf(host: SuiteHost, { impl }: RecordFlags): ImplementationEntry[] {
  const named = impl && [...new Set(impl)].map((name) => host.entry(name));
  const unrecordable = named?.find((entry) => !entry.recording || !canRun(entry));
  if (unrecordable)
    throw new InputError(`${unrecordable.name} needs both a command and a recording`);
  return named ?? host.suite.manifest.implementations.filter(({ recording }) => recording);
}

function excuseOf(entry: ImplementationEntry, { impl }: RecordFlags): string | undefined {
  if (!canRun(entry)) return 'it has no command';
  return impl ? undefined : entry.onRequest;
}

function claimRecording({ suite }: SuiteHost, entry: ImplementationEntry): void {
  const file = suite.pathOf(entry.recording!);
  claimOutput(file, [ROLE.recording(suite.manifest, entry)]);
  if (!suite.has(entry.recording!)) return;
  let [answers, others] = [0, 0];
  scanLines(suite.read(entry.recording!).bytes, (line) => {
    if (line.startsWith('R\t')) answers++;
    else if (!isBlankOrComment(line)) others++;
  });
  if (answers === 0 && others > 0)
    throw new InputError('cannot write it: it holds something other than answers', { file });
}

/** Returns what happened, and then any details. */
async function refresh(
  host: SuiteHost,
  entry: ImplementationEntry,
  { check, timeout }: RecordFlags,
): Promise<string[]> {
  const { suite } = host;
  const { fields } = suite.manifest;
  const path = entry.recording!;
  const corpus = suiteCorpus(suite);
  const column = coveringColumn(entry, corpus);
  const covered = column.pendingRows().length;
  const answers = plural(covered, 'answer');
  await fillColumn(host, entry, { corpus, column }, { artifacts: true, timeout });
  const errors = warnOfErrors(column, corpus);
  failIf(errors > 0);
  if (errors > 0) return [`did not answer ${plural(errors, 'vector')}, so ${path} is unchanged`];

  const isAnswered = (row: number): boolean =>
    column
      .packedValues(row)
      ?.split('\t')
      .some((value) => value !== SKIPPED) ?? false;
  if (!corpus.ids.some((_, row) => isAnswered(row))) {
    failIf(true);
    return [`${covered > 0 ? 'skipped every' : 'covers no'} vector, so ${path} is unchanged`];
  }

  const old = suite.has(path) ? suite.read(path) : undefined;
  if (!check) {
    await writeWhole(
      suite.pathOf(path),
      [...commentsOf(old), ...answerLines(column, corpus, suite)],
      [ROLE.recording(suite.manifest, entry)],
    );
    return [`wrote ${answers} to ${path}`];
  }
  failIf(!old);
  if (!old) return [`${path} does not exist yet`];
  const drift = driftOf(old, column, corpus, fields);
  failIf(drift.length > 0);
  if (drift.length === 0) return [`${path} is up to date (${answers})`];
  return [
    `${path} has drifted in ${plural(drift.length, 'row')}`,
    ...drift.slice(0, MOST_DRIFT_SHOWN),
  ];
}

/** Somebody's account of where the answers come from outlives the answers. */
function commentsOf(file: InputFile | undefined): string[] {
  const comments: string[] = [];
  if (file)
    scanLines(
      file.bytes,
      (line) => /^#(?![FIA]\t)/.test(line) && !parseMark(line) && comments.push(`${line}\n`),
    );
  return comments;
}

/** Notes and versions may differ: only inputs and compared values are drift. */
function driftOf(
  file: InputFile,
  live: Column,
  corpus: Corpus,
  fields: readonly string[],
): string[] {
  const transcript = readTranscript(file, corpus);
  const recorded = recordedColumn({ name: live.name }, [transcript], { fields });
  const show = (values: string | undefined): string =>
    shorten(values?.replaceAll('\t', ' ') ?? 'nothing', 200);
  const changed = corpus.ids.flatMap((id, row) => {
    const [was, is] = [recorded.packedValues(row), live.packedValues(row)];
    if (is !== undefined && transcript.staleRows.has(row))
      return [`  ${id}: stale, since its op or payload has changed`];
    return was === is || is === undefined
      ? []
      : [`  ${id}: recorded ${show(was)}, now ${show(is)}`];
  });
  return [...changed, ...[...transcript.unknownIds].map((id) => `  ${id}: not in the corpus`)];
}
