import { packPlan } from '../../engine/packed.ts';
import type { LocalRun } from '../../pack/local-run.ts';
import { packSuite } from '../../pack/pack-plan.ts';
import { assemblePage } from '../../pack/page.ts';
import type { Run } from '../../report/report.ts';

/** The explorer, opened on a recorded run. The suites lend it their tools. */
export async function htmlReport(run: Run, sources: readonly LocalRun[]): Promise<string> {
  const plans = run.comparisons.map(async (comparison, index) => {
    const { setup, corpus, corpusSha256, unmatchedPins } = comparison;
    const statuses = corpus.ids.map((_, row) => comparison.status(row)!);
    const suite = sources[index] && (await packSuite(sources[index], []));
    return packPlan({ ...setup, corpusSha256, unmatchedPins, statuses }, suite);
  });
  const { title, environment } = run;
  return assemblePage({ plans: await Promise.all(plans), title, recordedIn: environment });
}
