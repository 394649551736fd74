// What `build` does for `--gate`, `--badges` and `--history`.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { PackedPlan } from '../../engine/packed.ts';
import { isDirectory } from '../../host/node/files.ts';
import type { Comparison } from '../../model/comparison.ts';
import { InputError } from '../../model/errors.ts';
import { crashingRows } from '../../model/sightings.ts';
import { comparisonFromReport } from '../../report/from-report.ts';
import { describeGate, gated } from '../../report/gated.ts';
import { Trend } from '../../report/trend.ts';
import { failIf } from '../support/exit.ts';
import { readReportAt } from '../support/report-file.ts';
import { nodeRuntime } from '../support/runtime.ts';
import { warn } from '../support/terminal.ts';
import { writeBadges } from '../support/write-badges.ts';
import { executeHere, type PlannedRun } from './open-runs.ts';
import type { ScoreFlags } from './score-flags.ts';

/** By suite. Reports have no date, so the steps are in the order given, and a folder's by name. */
export function readHistory(
  paths: readonly string[] | undefined,
  planned: readonly PlannedRun[],
): Map<string, Trend> {
  const trends = new Map<string, Trend>();
  const ids = planned.map(({ plan }) => plan.spec.id);
  for (const file of paths?.flatMap(reportsAt) ?? []) {
    const { suites, environment } = readReportAt(file, { withoutNotes: true });
    const wanted = suites.filter(({ id }) => ids.includes(id));
    if (wanted.length === 0) {
      const cause = `it holds no run of ${ids.join(' or ')}`;
      if (paths!.includes(file)) throw new InputError(cause, { file });
      warn(`${file} is left out of the history: ${cause}`);
    }
    for (const suite of wanted) {
      if ((suite.selection?.shard?.count ?? 1) > 1)
        throw new InputError('it is one shard of a run: `merge` the shards first', { file });
      const trend = trends.get(suite.id) ?? new Trend();
      trends.set(suite.id, trend);
      const label = basename(file).replace(/\.json$/i, '');
      trend.add(comparisonFromReport(suite), label, environment.runtime);
    }
  }
  return trends;
}

function reportsAt(path: string): string[] {
  if (!isDirectory(path)) return [path];
  return readdirSync(path)
    .filter((name) => /^[^.].*\.json$/i.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(path, name));
}

/** Runs here what the page will run, once `plans` are packed, and adds their history to them. */
export async function scoreBuild(
  planned: readonly PlannedRun[],
  plans: PackedPlan[],
  { gate, badges }: ScoreFlags,
  trends: ReadonlyMap<string, Trend>,
): Promise<void> {
  if ((gate ?? badges) === undefined && trends.size === 0) return;
  const finished: Comparison[] = [];
  for (const { run, plan } of planned) {
    const withheld = crashingRows(plan.spec.sightings(), 'node', plan.corpus);
    const setup = () => ({ ...plan.setup(), withheld });
    finished.push(await executeHere({ run, plan: { ...plan, setup } }));
  }
  const comparisons = gated(finished, gate);
  for (const [index, comparison] of comparisons.entries()) {
    const trend = trends.get(comparison.id);
    trend?.addIfChanged(comparison, 'This build', nodeRuntime());
    plans[index]!.suite!.history = trend?.steps;
    if (!gate) continue;
    const failed = comparison.failed();
    failIf(failed);
    warn(`${comparison.id} ${failed ? 'fails' : 'passes'}. ${describeGate(comparison)}`);
  }
  if (badges !== undefined) await writeBadges(badges, comparisons);
}
