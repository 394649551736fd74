import type { Command } from 'commander';
import type { Column } from '../../core/compare/column.ts';
import { recordedColumn } from '../../core/compare/recording.ts';
import type { Corpus } from '../../core/corpus.ts';
import { InputError } from '../../core/errors.ts';
import type { Timeouts } from '../../core/evaluator.ts';
import { scanLines } from '../../core/lines/scan.ts';
import { readTranscript } from '../../core/lines/transcript.ts';
import { printable } from '../../core/report/escape.ts';
import type { ImplementationEntry } from '../../core/suite/manifest.ts';
import { coveringColumn, suiteCorpus } from '../../core/suite/suite.ts';
import type { InputFile } from '../../core/tools.ts';
import { plural, shorten } from '../../core/words.ts';
import { answerLines, fillColumn, warnOfErrors } from '../support/answers.ts';
import { each, timeoutOption, withExample } from '../support/arguments.ts';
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
  for (const host of SuiteHost.all(suites)) {
    const { id, implementations } = host.suite.manifest;
    const named = flags.impl?.map((name) => host.entry(name));
    const unrecordable = named?.find((entry) => !entry.recording || !canRun(entry));
    if (unrecordable)
      throw new InputError(`${unrecordable.name} needs both a command and a recording`);

    const recordings = named ?? implementations.filter(({ recording }) => recording);
    if (recordings.length === 0) await emitLines([`${id}: it has no recordings`]);
    for (const entry of recordings) {
      const excuse = canRun(entry) ? !named && entry.onRequest : 'it has no command';
      const [outcome, ...details] = excuse
        ? [`left alone: ${excuse}`]
        : await refresh(host, entry, flags);
      await emitLines([`${id}: ${entry.name}: ${outcome}`, ...details].map(printable));
    }
  }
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
  const answers = plural(column.pendingRows().length, 'answer');
  await fillColumn(host, entry, { corpus, column }, { artifacts: true, timeout });
  const errors = warnOfErrors(column, corpus);
  failIf(errors > 0);
  if (errors > 0) return [`did not answer ${plural(errors, 'vector')}, so ${path} is unchanged`];

  const old = suite.has(path) ? suite.read(path) : undefined;
  if (!check) {
    await writeWhole(suite.pathOf(path), [
      ...commentsOf(old),
      ...answerLines(column, corpus, suite),
    ]);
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
    scanLines(file.bytes, (line) => /^#(?![FIA]\t)/.test(line) && comments.push(`${line}\n`));
  return comments;
}

/** Notes and versions may differ: only compared values are drift. */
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
    return was === is || is === undefined
      ? []
      : [`  ${id}: recorded ${show(was)}, now ${show(is)}`];
  });
  return [...changed, ...[...transcript.unknownIds].map((id) => `  ${id}: not in the corpus`)];
}
