import { Option, type Command } from 'commander';
import type { Comparison } from '../../model/comparison.ts';
import { InputError } from '../../model/errors.ts';
import { LOCKSTEP_VERSION } from '../../model/version.ts';
import { BROWSER_NAMES } from '../../host/browser/installed.ts';
import { Redactor } from '../../pack/redactor.ts';
import { claimArtifacts, saveArtifacts } from '../run/artifacts.ts';
import { claimExceptions, writeExceptions } from '../run/exceptions-file.ts';
import { executePlan } from '../run/execute.ts';
import { runInBrowser, type BrowserFlags } from '../run/in-browser.ts';
import { planRuns, type PlanFlags } from '../run/plan.ts';
import { addPlanFlags } from '../run/plan-flags.ts';
import { notePlans, sharedExpected } from '../run/plan-inputs.ts';
import { replayCommand } from '../run/replay.ts';
import { parseShard, withExample } from '../support/arguments.ts';
import { nodeRuntime } from '../support/runtime.ts';
import { claimOutput } from '../support/claim.ts';
import { isPublished, publishedComparison } from '../../pack/publish.ts';
import { addReportFlags, writeReport, type ReportFlags } from '../support/write-report.ts';

interface RunFlags extends PlanFlags, ReportFlags, BrowserFlags {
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
      new Option('--browser <name>', 'run the modules in this browser').choices(BROWSER_NAMES),
    )
    .option('--webdriver <url>', 'run them on a WebDriver server, such as Selenium Grid')
    .option('--subject <title>', "the report's title")
    .action(run);
  withExample(
    addReportFlags(command, 'text'),
    'run my-suite --eval rust=target/release/evaluator',
    'run --vectors vectors.tsv --expected expected.tsv --fields verdict,output --eval "py=python3 eval.py"',
  );
}

async function run(suites: string[], flags: RunFlags): Promise<void> {
  if (flags.impl !== undefined && flags.writeExceptions === undefined) {
    throw new InputError('--impl goes with --write-exceptions');
  }
  const inBrowser = (flags.browser ?? flags.webdriver) !== undefined;
  const plans = await planRuns(suites, flags, inBrowser ? undefined : 'node');
  if (flags.writeExceptions !== undefined && plans.length > 1) {
    throw new InputError('--write-exceptions goes with one suite at most');
  }
  if ((flags.out ?? flags.writeExceptions ?? flags.artifacts) !== undefined)
    await notePlans(plans, flags);
  claimOutput(flags.out);
  if (flags.writeExceptions !== undefined) claimExceptions(flags.writeExceptions);
  if (flags.artifacts !== undefined)
    for (const plan of plans) claimArtifacts(plan, flags.artifacts);

  const startedAt = performance.now();
  const runtime = inBrowser ? await runInBrowser(plans, flags) : nodeRuntime();
  // A browser runs every suite's modules first. Each suite takes its vectors' share of that time.
  const vectors = plans.reduce((sum, { setup }) => sum + setup.corpus.size, 0);
  const browserMs = (performance.now() - startedAt) / Math.max(vectors, 1);
  const artifacts = flags.artifacts !== undefined || flags.format !== 'json';
  const comparisons: Comparison[] = [];
  const seconds: number[] = [];
  for (const plan of plans) {
    const start = performance.now() - browserMs * plan.setup.corpus.size;
    comparisons.push(await executePlan(plan, { timeout: flags.timeout, artifacts }));
    seconds.push(Math.ceil(performance.now() - start) / 1000);
  }

  // The other columns still get their report, in which this one is no evidence.
  const shared = sharedExpected(plans[0]!, flags);
  if (shared) {
    const column = comparisons[0]!.column(shared.name)!;
    for (let row = 0; row < column.size; row++) column.setError(row, shared.cause);
  }

  const folders = plans.flatMap(({ host }) => host?.suite ?? []);
  const redactor = isPublished(flags) && new Redactor(folders, flags.eval);
  const shown = comparisons.map((it) => (redactor ? publishedComparison(it, redactor) : it));
  const replay = (comparison: Comparison, id: string): string => {
    const { host } = plans[shown.indexOf(comparison)]!;
    return replayCommand(host?.name, flags, id);
  };
  await writeReport(
    {
      environment: { lockstep: LOCKSTEP_VERSION, runtime },
      title: flags.subject,
      comparisons: shown,
      seconds,
    },
    flags,
    { replay, suites: folders },
  );
  if (shared) throw new InputError(shared.cause);
  for (const comparison of comparisons) {
    if (flags.artifacts !== undefined) await saveArtifacts(comparison, flags.artifacts);
    if (flags.writeExceptions !== undefined)
      await writeExceptions(comparison, flags.writeExceptions, flags.impl);
  }
}
