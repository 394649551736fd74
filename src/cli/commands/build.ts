import type { Command } from 'commander';
import type { Timeouts } from '../../engine/evaluator.ts';
import { packPlan, type PackedPlan } from '../../engine/packed.ts';
import { InputError } from '../../model/errors.ts';
import { MAX_VECTORS } from '../../model/limits.ts';
import { plural } from '../../model/words.ts';
import { keepInNode } from '../../pack/needs-node.ts';
import { packSuite, runsInPage } from '../../pack/pack-plan.ts';
import { assemblePage } from '../../pack/page.ts';
import { publishedComparison } from '../../pack/publish.ts';
import { Redactor } from '../../pack/redactor.ts';
import { dropSpareArtifacts } from '../../pack/spare-artifacts.ts';
import { readHistory, scoreBuild } from '../run/build-scores.ts';
import type { Visit } from '../../report/join.ts';
import { columnsBeside, readOtherRuns } from '../run/other-runs.ts';
import { executeHere, openRuns, type PlannedRun } from '../run/open-runs.ts';
import { addScoreFlags, checkScoreFlags, type ScoreFlags } from '../run/score-flags.ts';
import { warnOfErrors } from '../support/answers.ts';
import { each, jobsOption, timeoutOption, withExample } from '../support/arguments.ts';
import { claimOutput } from '../support/claim.ts';
import { failIf } from '../support/exit.ts';
import { emit } from '../support/output.ts';
import { warn } from '../support/terminal.ts';

interface BuildFlags extends ScoreFlags {
  history?: string[];
  out: string;
  with?: string[];
  hosted?: boolean;
  jobs?: number;
  timeout: Timeouts;
}

export function defineBuild(program: Command): void {
  const command = program
    .command('build')
    .description('compile suites into one offline HTML file')
    .argument('[suite...]', 'built-in ids or suite folders (default: every built-in suite)')
    .requiredOption('--out <file>', 'the page')
    .option('--hosted', "use Lockstep's service worker, which must be served beside the page")
    .option(
      '--history <report>',
      'plot the scores of this JSON report, or folder of them (repeatable)',
      each(String),
    )
    .option(
      '--with <report>',
      "show this JSON report's run beside the visitor's (repeatable)",
      each(String),
    )
    .addOption(jobsOption())
    .addOption(timeoutOption())
    .action(build);
  withExample(addScoreFlags(command), 'build my-suite --out index.html');
}

async function build(names: string[], flags: BuildFlags): Promise<void> {
  const { out, hosted, jobs, timeout } = flags;
  const planned: PlannedRun[] = [];
  for (const run of openRuns(names, { jobs, timeout })) {
    planned.push({ run, plan: await run.plan({ maxVectors: MAX_VECTORS.page }) });
    await run.protectImports();
  }
  if (planned.length === 0) throw new InputError('there is no suite to build');
  const trends = readHistory(flags.history, planned);
  const others = readOtherRuns(flags.with ?? [], planned);
  claimOutput(out);
  await checkScoreFlags(planned, flags);
  const plans: PackedPlan[] = [];
  for (const it of planned) plans.push(await pack(it, flags, others));
  await scoreBuild(planned, plans, flags, trends);
  const page = assemblePage({ plans, hosted, timeouts: timeout });
  await emit(page, out);
  const vectors = plans.reduce((total, { lines }) => total + lines.length, 0);
  const size = plural(Buffer.byteLength(page), 'byte');
  warn(`wrote ${out}: ${plural(plans.length, 'suite')}, ${plural(vectors, 'vector')}, ${size}`);
}

/** What cannot run in a page is recorded now. What it fails to answer is an error there too. */
async function pack(
  { run, plan }: PlannedRun,
  { gate }: ScoreFlags,
  others: Visit[],
): Promise<PackedPlan> {
  await keepInNode(run, plan, warn);
  const inPage = plan.live.map(({ spec }) => spec).filter(runsInPage);
  const suite = await packSuite(run, inPage, { checkExports: true });
  const live = plan.live.filter(({ spec }) => !inPage.includes(spec));
  const comparison = await executeHere({ run, plan: { ...plan, live } }, true);
  for (const notice of comparison.notices) warn(notice);
  for (const { column } of live) {
    warn(`${column.name} was recorded now, and will not run in the page`);
    column.info = { ...column.info, kind: 'recorded' };
    const errors = warnOfErrors(column, plan.corpus);
    failIf(errors > 0 && !gate);
    if (errors > 0) warn(`the page will show ${plural(errors, 'error')} for ${column.name}`);
  }
  await dropSpareArtifacts(comparison, inPage, run.host);
  const published = publishedComparison(comparison, new Redactor([run.spec]));
  const { setup, corpusSha256 } = published;
  const columns = [...setup.columns, ...columnsBeside(run, published, others)];
  return packPlan({ ...setup, columns, corpusSha256 }, suite);
}
