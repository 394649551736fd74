// What `lockstep/node` exports.
import { runInEnvironments } from './cli/run/environments.ts';
import { planRuns } from './cli/run/open-runs.ts';
import { DEFAULT_TIMEOUTS } from './engine/evaluator.ts';
import { execute } from './engine/execute.ts';
import type { Report } from './formats/report.ts';
import { LOCKSTEP_VERSION } from './model/version.ts';
import { openSuite as openFolder } from './pack/folder.ts';
import { publishedComparison } from './pack/publish.ts';
import { Redactor } from './pack/redactor.ts';
import { toReport } from './report/report.ts';

export interface RunOptions {
  /** As `--filter`: globs for ids, `group:GLOB` or `op:GLOB`. A leading `!` excludes. */
  filter?: string[];
  /** As `--live`: the implementations to run in place of their recordings. */
  live?: string[];
}

export interface Suite {
  id: string;
  /** Gives the report of `lockstep run --format json`. Only bad input makes it reject. */
  run: (options?: RunOptions) => Promise<Report>;
}

/** Opens a suite folder, or else a built-in suite by its id. Throws if `suite.json` is faulty. */
export function openSuite(name: string): Suite {
  return { id: openFolder(name).manifest.id, run: (options) => runSuite(name, options) };
}

async function runSuite(name: string, { filter, live }: RunOptions = {}): Promise<Report> {
  const flags = { filter, live, timeout: DEFAULT_TIMEOUTS };
  const planned = await planRuns([name], flags, 'node');
  const runtime = await runInEnvironments(planned, flags);
  const { run, plan } = planned[0]!;
  const comparison = publishedComparison(await execute(plan, run.host), new Redactor([run.spec]));
  const environment = { lockstep: LOCKSTEP_VERSION, runtime };
  return toReport({ environment, comparisons: [comparison] });
}
