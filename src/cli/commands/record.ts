import { columnNamed, type ColumnSpec, type RunSpec } from '../../engine/spec.ts';
import type { LocalRun } from '../../pack/local-run.ts';
import { executeHere, openRuns } from '../run/open-runs.ts';
import type { Command } from 'commander';
import type { Column } from '../../model/column.ts';
import { recordedColumn } from '../../formats/lines/recording.ts';
import type { Corpus } from '../../model/corpus.ts';
import { InputError } from '../../model/errors.ts';
import { isBlankOrComment } from '../../formats/lines/columns.ts';
import { parseMark } from '../../formats/lines/input-mark.ts';
import { scanLines } from '../../formats/lines/scan.ts';
import { readTranscript } from '../../formats/lines/transcript.ts';
import { printable } from '../../model/escape.ts';
import type { InputFile } from '../../model/tools.ts';
import { plural, shorten } from '../../model/words.ts';
import { ROLE } from '../../pack/suite-inputs.ts';
import { browserOption, type EnvironmentFlags } from '../run/environments.ts';
import { recordEnvironments } from '../run/record-environments.ts';
import { answerLines, warnOfErrors } from '../support/answers.ts';
import { each, jobsOption, timeoutOption, withExample } from '../support/arguments.ts';
import { claimOutput } from '../support/claim.ts';
import { failIf } from '../support/exit.ts';
import { emitLines, writeWhole } from '../support/output.ts';

const MOST_DRIFT_SHOWN = 20;

interface RecordFlags extends EnvironmentFlags {
  check?: boolean;
  impl?: string[];
  jobs?: number;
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
    .addOption(
      browserOption("rewrite the suite's environments instead (repeatable)").conflicts([
        'check',
        'impl',
      ]),
    )
    .addOption(jobsOption())
    .addOption(timeoutOption())
    .action(record);
  withExample(command, 'record my-suite --check');
}

async function record(suites: string[], flags: RecordFlags): Promise<void> {
  if (flags.browser) return recordEnvironments(suites, flags);
  const jobs = openRuns(suites, flags).map((run) => ({
    run,
    columns: recordedIn(run.spec, flags),
  }));
  for (const { run, columns } of flags.check ? [] : jobs) {
    await run.protectImports();
    for (const column of columns) if (!excuseOf(column, flags)) claimRecording(run, column);
  }
  for (const { run, columns } of jobs) {
    const { id } = run.spec;
    if (columns.length === 0) await emitLines([`${id}: it has no recordings`]);
    for (const column of columns) {
      const excuse = excuseOf(column, flags);
      const [outcome, ...details] = excuse
        ? [`left alone: ${excuse}`]
        : await refresh(run, column, flags);
      await emitLines([`${id}: ${column.name}: ${outcome}`, ...details].map(printable));
    }
  }
}

function recordedIn(spec: RunSpec, { impl }: RecordFlags): ColumnSpec[] {
  const named = impl && [...new Set(impl)].map((name) => columnNamed(spec, name));
  const unrecordable = named?.find(({ recordings, runner }) => !recordings || !runner);
  if (unrecordable)
    throw new InputError(`${unrecordable.name} needs both a command and a recording`);
  return named ?? spec.columns.filter(({ recordings }) => recordings);
}

function excuseOf({ runner, onRequest }: ColumnSpec, { impl }: RecordFlags): string | undefined {
  if (!runner) return 'it has no command';
  return impl ? undefined : onRequest;
}

function claimRecording({ suite }: LocalRun, { name, recordings }: ColumnSpec): void {
  const { files, path } = recordings![0]!;
  const file = suite!.pathOf(path);
  claimOutput(file, [ROLE.recording(suite!.manifest.id, name)]);
  if (!files.has(path)) return;
  let [answers, others] = [0, 0];
  scanLines(files.read(path).bytes, (line) => {
    if (line.startsWith('R\t')) answers++;
    else if (!isBlankOrComment(line)) others++;
  });
  if (answers === 0 && others > 0)
    throw new InputError('cannot write it: it holds something other than answers', { file });
}

/** Returns what happened, and then any details. */
async function refresh(run: LocalRun, spec: ColumnSpec, { check }: RecordFlags): Promise<string[]> {
  const { files, path } = spec.recordings![0]!;
  const plan = await run.plan(
    {},
    { columns: [{ ...spec, live: true }], exceptions: () => [], normalized: false },
  );
  const { column } = plan.live[0]!;
  const answers = plural(column.pendingRows().length, 'answer');
  const comparison = await executeHere({ run, plan }, true);
  const { corpus, fields } = comparison;
  const errors = warnOfErrors(column, corpus);
  failIf(errors > 0);
  if (errors > 0) return [`did not answer ${plural(errors, 'vector')}, so ${path} is unchanged`];

  if (comparison.answeredNothing(column)) {
    failIf(true);
    return [`skipped every vector, so ${path} is unchanged`];
  }

  const old = files.has(path) ? files.read(path) : undefined;
  if (!check) {
    const lines = [...commentsOf(old), ...answerLines(column, comparison, run.spec)];
    await writeWhole(run.suite!.pathOf(path), lines, [ROLE.recording(comparison.id, spec.name)]);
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
