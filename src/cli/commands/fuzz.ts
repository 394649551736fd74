import { gradingRules } from '../../engine/fuzz/grade.ts';
import { Comparison } from '../../model/comparison.ts';
import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../model/errors.ts';
import type { Evaluator } from '../../engine/evaluator.ts';
import { formatCount, plural } from '../../model/words.ts';
import {
  Campaign,
  DEFAULT_MUTANTS,
  failsFuzzing,
  type CampaignSetup,
  type Outcome,
} from '../../engine/fuzz/campaign.ts';
import type { Juror } from '../../engine/fuzz/jury.ts';
import { freshSeed, MAX_SEED, Seeds } from '../../engine/fuzz/seeds.ts';
import { headline } from '../../engine/fuzz/wording.ts';
import { KeptFile } from '../fuzz/kept-file.ts';
import { fuzzReport } from '../fuzz/text.ts';
import { planRuns, type PlanFlags } from '../run/open-runs.ts';
import {
  each,
  evalOption,
  functionOption,
  jobsOption,
  liveOption,
  programOption,
  refusesOption,
  timeoutOption,
  wholeNumber,
  withExample,
} from '../support/arguments.ts';
import { failIf } from '../support/exit.ts';
import { emitLines } from '../support/output.ts';
import { isLively, showProgress, stdoutPalette, warn } from '../support/terminal.ts';

interface FuzzFlags extends PlanFlags {
  mutants: number;
  seed?: number;
  keep?: string;
  includeKnown?: boolean;
}

/** Enough that starting a command is a small part of its work. */
const BATCH_SIZE = 2000;
/** How often a log hears of progress. A terminal has a line that rewrites itself. */
const LOG_EVERY_MS = 30_000;

export function defineFuzz(program: Command): void {
  const command = program
    .command('fuzz')
    .description('mutate vectors in search of disagreements; recordings sit out')
    .argument('<suite>', 'a built-in id or a suite folder')
    .option('-n, --mutants <n>', 'how many mutants to run', wholeNumber(1), DEFAULT_MUTANTS)
    .option('--seed <s>', 'one seed gives the same mutants everywhere (default: random)', parseSeed)
    .option('--keep <dir>', 'add one shrunk vector for each group of findings to DIR/vectors.tsv')
    .addOption(liveOption())
    .addOption(evalOption())
    .addOption(programOption())
    .addOption(refusesOption())
    .addOption(functionOption())
    .addOption(jobsOption())
    .option(
      '--filter <glob>',
      'choose what is mutated by id, group:GLOB or op:GLOB; a leading ! excludes (repeatable)',
      each(String),
    )
    .option('--vectors <file>', "mutate these in place of the suite's (repeatable)", each(String))
    .option('--include-known', 'also mutate the vectors on which the columns are known to differ')
    .addOption(timeoutOption())
    .action(fuzz);
  withExample(
    command,
    'fuzz my-suite -n 100000 --seed 1 --keep findings',
    'fuzz my-suite --eval rust=target/release/evaluator --filter op:decode',
  );
}

function parseSeed(text: string): number {
  const seed = wholeNumber(0)(text);
  if (seed > MAX_SEED) throw new InvalidArgumentError(`It must be at most ${MAX_SEED}.`);
  return seed;
}

async function fuzz(suite: string, flags: FuzzFlags): Promise<void> {
  // The filter is for the seeds to apply: a vector that it leaves out may still warn of a crash.
  const { run, plan } = (await planRuns([suite], { ...flags, filter: undefined }, 'node'))[0]!;
  const comparison = new Comparison(plan.setup());
  const { setup: own, id } = comparison;
  if (plan.live.length === 0)
    throw new InputError(
      `${id} has only recordings, which cannot answer mutants: add --live or --eval`,
    );
  const seeds = new Seeds(own, {
    filter: flags.filter,
    columns: plan.live.map(({ spec }) => spec.name),
    sightings: run.spec.sightings(),
    includeKnown: flags.includeKnown,
  });
  await run.protectImports();
  const kept = flags.keep === undefined ? undefined : new KeptFile(flags.keep);
  const { mutants: count, seed = freshSeed() } = flags;

  const jurors: (Juror & { evaluator: Evaluator })[] = [];
  for (const { spec, column } of plan.live)
    jurors.push({
      info: column.info,
      evaluator: await run.host.evaluator(spec, own),
      covers: spec.covers,
    });
  await run.host.withTools(async (mutator) => {
    const setup = {
      ...gradingRules(comparison),
      seeds,
      jurors,
      mutator,
      seed,
      count,
      batchSize: BATCH_SIZE,
    };
    try {
      const outcome = await conduct(id, setup, kept);
      // Neither is lost because the other cannot be written.
      await emitLines([...fuzzReport(id, setup, outcome, stdoutPalette())]).finally(() =>
        kept?.save(outcome.findings, seed, { shrunk: true }),
      );
      if (outcome.findings.length > 0) {
        warn(kept ? `the findings are in ${kept.path}` : 'add --keep DIR to save the findings');
      }
      failIf(failsFuzzing(outcome));
    } finally {
      for (const { evaluator } of jurors) evaluator.close();
    }
  });
}

async function conduct(id: string, setup: CampaignSetup, kept?: KeptFile): Promise<Outcome> {
  let progress = showProgress(`${id}, mutants`, setup.count);
  let shown = 0;
  let saved = 0;
  let shrinkTotal: number | undefined;
  const onProgress = (): void => {
    const { tried, shrinking, findings } = campaign.outcome();
    const done = shrinkTotal === undefined ? tried : shrinkTotal - shrinking;
    progress.advance(done - shown);
    shown = done;
    // Saved as they come, so that an interrupted run keeps them. The last save reports a failure.
    if (findings.length > saved) kept?.save(findings, setup.seed).catch(() => undefined);
    saved = findings.length;
  };
  const campaign = new Campaign({ ...setup, onProgress });
  const log = (): void => {
    const outcome = campaign.outcome();
    warn(`${plural(outcome.tried, 'mutant')} so far: ${headline(outcome)}`);
  };
  const logging = isLively(process.stderr) ? undefined : setInterval(log, LOG_EVERY_MS);
  try {
    const startedAt = performance.now();
    await campaign.search();
    const seconds = (performance.now() - startedAt) / 1000;
    progress.finish();
    const { tried, findings } = campaign.outcome();
    const rate = formatCount(Math.round(tried / seconds));
    warn(`${plural(tried, 'mutant')} in ${seconds.toFixed(1)} s, ${rate} a second`);

    [shown, shrinkTotal] = [0, findings.length];
    progress = showProgress(`${id}, findings shrunk`, shrinkTotal);
    await campaign.shrink();
    return campaign.outcome();
  } finally {
    clearInterval(logging);
    progress.finish();
  }
}
