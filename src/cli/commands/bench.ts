import { join } from 'shlex';
import { Option, type Command } from 'commander';
import { Agreement, nameVectors } from '../../engine/bench/agreement.ts';
import { bench, DEFAULT_RUNS, type BenchOptions } from '../../engine/bench/bench.ts';
import {
  BenchRefusal,
  benchReport,
  type BenchResult,
  type Refused,
} from '../../engine/bench/result.ts';
import type { Contender } from '../../engine/bench/stopwatch.ts';
import { benchLines } from '../bench-text.ts';
import type { Comparison } from '../../model/comparison.ts';
import { InputError } from '../../model/errors.ts';
import { printable } from '../../model/escape.ts';
import { NO_COLOUR, textReport } from '../../report/text.ts';
import { LOCKSTEP_VERSION } from '../../model/version.ts';
import { plural } from '../../model/words.ts';
import { Redactor } from '../../pack/redactor.ts';
import { addPlanFlags } from '../run/plan-flags.ts';
import { executeHere, planRuns, type PlanFlags, type PlannedRun } from '../run/open-runs.ts';
import { isPublished, publish } from '../support/write-report.ts';
import { replayCommand } from '../run/replay.ts';
import { wholeNumber, withExample } from '../support/arguments.ts';
import { failIf } from '../support/exit.ts';
import { claimOutput } from '../support/claim.ts';
import { emit } from '../support/output.ts';
import { nodeRuntime } from '../support/runtime.ts';
import { showProgress, stdoutPalette, warn, type Progress } from '../support/terminal.ts';

interface BenchFlags extends PlanFlags {
  repeats?: number;
  runs: number;
  subject?: string;
  verbose?: boolean;
  format: 'text' | 'json';
  out?: string;
}

const ENVIRONMENT = { lockstep: LOCKSTEP_VERSION, runtime: nodeRuntime() };

export function defineBench(program: Command): void {
  const command = program
    .command('bench')
    .description('time the live implementations on a corpus on which they agree')
    .argument('[suite]', 'a built-in id or a suite folder')
    .option(
      '--repeats <n>',
      'walks over the corpus in one run (default: about 0.25 s)',
      wholeNumber(1),
    )
    .option('--runs <n>', 'interleaved runs of each implementation', wholeNumber(1), DEFAULT_RUNS);
  addPlanFlags(command)
    .option('--subject <title>', "the report's title")
    .addOption(
      new Option('--format <format>', 'the kind of report')
        .choices(['text', 'json'])
        .default('text'),
    )
    .option('--out <file>', 'write the report there, and not to stdout')
    .option('-v, --verbose', 'in a refusal, print every row')
    .action(benchmark);
  withExample(
    command,
    'bench my-suite --live go --repeats 200 --runs 5',
    'bench -vectors vectors.tsv -repeats 200 -runs 5 -eval go=./go-eval -eval rust=./rust-eval',
  );
}

async function benchmark(suite: string | undefined, flags: BenchFlags): Promise<void> {
  if (suite === undefined && !flags.vectors)
    throw new InputError('bench needs a suite or --vectors');
  const planned = (await planRuns(suite === undefined ? [] : [suite], flags, 'node'))[0]!;
  const { run, plan } = planned;
  await run.protectImports();
  claimOutput(flags.out);
  const live = plan.live.length;
  if (live === 0)
    throw new InputError('nothing to time: add an implementation with --eval or --live');

  const comparison = await executeHere(planned);
  const agreement = new Agreement(comparison);
  for (const row of comparison.corpus.ids.keys()) agreement.examine(row);
  const differing = agreement.differing.map((row) => comparison.corpus.id(row));
  const contenders = await contendersOf(planned, comparison, flags);
  const redactor = isPublished(flags) ? new Redactor([run.spec]) : undefined;
  const shown = (): Comparison => (redactor ? publish(comparison, redactor) : comparison);
  try {
    if (differing.length > 0) {
      throw new BenchRefusal(
        `the answers differ on ${nameVectors(differing)}. Leave rows out with --filter '!ID'`,
      );
    }
    if (live < comparison.minLive) {
      throw new BenchRefusal(
        `--min-live demands ${plural(comparison.minLive, 'live implementation')}`,
      );
    }
    const result = await withProgress((onProgress) =>
      bench(comparison, agreement, contenders, { ...flags, onProgress }),
    );
    failIf(result.flags.some(({ kind }) => kind === 'answers-change'));
    failIf(misbehaved(comparison, agreement.rows()));
    await emit(render(shown(), result, flags), flags.out);
  } catch (error) {
    if (!(error instanceof BenchRefusal)) throw error;
    failIf(true);
    await emit(
      renderRefusal(
        run.suite?.name,
        shown(),
        { refused: redactor?.error(error.message) ?? error.message, differing },
        flags,
      ),
      flags.out,
    );
    warn(`nothing was timed: ${error.message}`);
  } finally {
    for (const { evaluator } of contenders) evaluator.close();
  }
}

/** A program may answer only part of the corpus, but a crash or a hang is never a success. */
function misbehaved({ liveColumns }: Comparison, rows: readonly number[]): boolean {
  return liveColumns.some((column) =>
    rows.some((row) => {
      const cell = column.state(row) === 'error' ? column.cell(row) : undefined;
      return cell?.state === 'error' && cell.cause !== 'omitted';
    }),
  );
}

async function withProgress(
  work: (onProgress: BenchOptions['onProgress']) => Promise<BenchResult>,
): Promise<BenchResult> {
  let progress: Progress | undefined;
  try {
    return await work((_, total) => (progress ??= showProgress('timing', total)).advance(1));
  } finally {
    progress?.finish();
  }
}

/** Commands that share a name are timed apart. */
async function contendersOf(
  { run, plan }: PlannedRun,
  layout: Comparison,
  flags: BenchFlags,
): Promise<Contender[]> {
  const contenders: Contender[] = [];
  for (const { spec } of plan.live) {
    const { name, runner } = spec;
    if (runner?.kind !== 'command' || runner.commands.length === 1) {
      contenders.push({ name, evaluator: await run.host.evaluator(spec, layout) });
      continue;
    }
    for (const [index, argv] of runner.commands.entries()) {
      const part = { ...spec, runner: { ...runner, commands: [argv] } };
      const command = isPublished(flags) ? `command ${index + 1}` : join(argv);
      contenders.push({ name, command, evaluator: await run.host.evaluator(part, layout, true) });
    }
  }
  return contenders;
}

function render(comparison: Comparison, result: BenchResult, flags: BenchFlags): string {
  if (flags.format === 'json')
    return benchReport(comparison, { environment: ENVIRONMENT, title: flags.subject }, result);
  const palette = flags.out === undefined ? stdoutPalette() : NO_COLOUR;
  const scope = [
    plural(result.vectors, 'vector'),
    plural(result.repeats, 'repeat'),
    plural(result.runs, 'run'),
  ];
  return [
    `${palette.plain(printable(flags.subject ?? comparison.title))}: ${scope.join(', ')}`,
    palette.faint(`Lockstep ${ENVIRONMENT.lockstep} on ${ENVIRONMENT.runtime}`),
    ...benchLines(result, palette),
    '',
  ].join('\n');
}

function renderRefusal(
  suite: string | undefined,
  comparison: Comparison,
  refusal: Refused,
  flags: BenchFlags,
): string {
  const run = { environment: ENVIRONMENT, title: flags.subject, comparisons: [comparison] };
  if (flags.format === 'json') return benchReport(comparison, run, refusal);
  const replay = (_: Comparison, id: string): string => replayCommand(suite, flags, id);
  return comparison.failed()
    ? [...textReport(run, { replay, verbose: flags.verbose })].join('')
    : '';
}
