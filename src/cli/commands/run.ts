import type { Command } from 'commander';
import type { Comparison } from '../../model/comparison.ts';
import { InputError } from '../../model/errors.ts';
import { LOCKSTEP_VERSION } from '../../model/version.ts';
import { Redactor } from '../../pack/redactor.ts';
import { gated } from '../../report/gated.ts';
import { claimArtifacts, saveArtifacts } from '../run/artifacts.ts';
import { claimExceptions, writeExceptions } from '../run/exceptions-file.ts';
import {
  browserOption,
  isNodeAlone,
  runInEnvironments,
  type EnvironmentFlags,
} from '../run/environments.ts';
import { executeHere, planRuns, type PlanFlags } from '../run/open-runs.ts';
import { addPlanFlags } from '../run/plan-flags.ts';
import { replayCommand } from '../run/replay.ts';
import { addScoreFlags, checkScoreFlags } from '../run/score-flags.ts';
import { parseShard, withExample } from '../support/arguments.ts';
import { claimOutput } from '../support/claim.ts';
import {
  addReportFlags,
  isPublished,
  publish,
  writeReport,
  type ReportFlags,
} from '../support/write-report.ts';

interface RunFlags extends PlanFlags, ReportFlags, EnvironmentFlags {
  subject?: string;
  writeExceptions?: string;
  impl?: string;
  artifacts?: string;
}

export function defineRun(program: Command): void {
  const command = program
    .command('run')
    .description('compare implementations; with no suite and no --vectors, every built-in suite')
    .argument('[suite...]', 'a built-in id or a suite folder');
  addPlanFlags(command)
    .option('--write-exceptions <file>', 'write the exceptions that would make this run pass')
    .option('--impl <name>', 'whom --write-exceptions pins where there is no majority')
    .option('--artifacts <dir>', 'save the bytes behind hashed fields')
    .option('--shard <i/n>', 'run one of n parts, counted from 1', parseShard)
    .addOption(
      browserOption('run the modules and functions there; repeat it for one table of several'),
    )
    .option('--webdriver <url>', 'run them on a WebDriver server, such as Selenium Grid')
    .option('--subject <title>', "the report's title")
    .action(run);
  withExample(
    addReportFlags(addScoreFlags(command), 'text'),
    'run my-suite --eval rust=target/release/evaluator',
    'run --vectors vectors.tsv --expected expected.tsv --fields verdict,output --eval "py=python3 eval.py"',
  );
}

async function run(suites: string[], flags: RunFlags): Promise<void> {
  if (flags.impl !== undefined && flags.writeExceptions === undefined) {
    throw new InputError('--impl goes with --write-exceptions');
  }
  const planned = await planRuns(suites, flags, isNodeAlone(flags) ? 'node' : undefined);
  const runs = planned.map((it) => it.run);
  if (flags.writeExceptions !== undefined && runs.length > 1) {
    throw new InputError('--write-exceptions goes with one suite at most');
  }
  if ((flags.out ?? flags.writeExceptions ?? flags.artifacts) !== undefined)
    for (const it of runs) await it.protectImports();
  claimOutput(flags.out);
  await checkScoreFlags(planned, flags, flags.browser);
  if (flags.writeExceptions !== undefined) claimExceptions(flags.writeExceptions);
  if (flags.artifacts !== undefined)
    for (const { plan } of planned) claimArtifacts(plan, flags.artifacts);

  const startedAt = performance.now();
  const runtime = await runInEnvironments(planned, flags);
  // A browser runs every suite's modules first. Each suite takes its vectors' share of that time.
  const vectors = planned.reduce((sum, { plan }) => sum + plan.corpus.size, 0);
  const browserMs = (performance.now() - startedAt) / Math.max(vectors, 1);
  const artifacts = flags.artifacts !== undefined || flags.format !== 'json';
  const comparisons: Comparison[] = [];
  const seconds: number[] = [];
  for (const it of planned) {
    const start = performance.now() - browserMs * it.plan.corpus.size;
    comparisons.push(await executeHere(it, artifacts));
    seconds.push(Math.ceil(performance.now() - start) / 1000);
  }

  const redactor = isPublished(flags) && new Redactor(runs.map(({ spec }) => spec));
  const shown = gated(
    comparisons.map((it) => (redactor ? publish(it, redactor) : it)),
    flags.gate,
  );
  const replay = (comparison: Comparison, id: string): string =>
    replayCommand(runs[shown.indexOf(comparison)]!.suite?.name, flags, id);
  const environment = { lockstep: LOCKSTEP_VERSION, runtime };
  await writeReport({ environment, title: flags.subject, comparisons: shown, seconds }, flags, {
    replay,
    runs,
  });
  for (const comparison of comparisons) {
    if (flags.artifacts !== undefined) await saveArtifacts(comparison, flags.artifacts);
    if (flags.writeExceptions !== undefined)
      await writeExceptions(comparison, flags.writeExceptions, flags.impl);
  }
}
