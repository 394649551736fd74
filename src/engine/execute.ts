import { Comparison } from '../model/comparison.ts';
import type { Layout } from '../model/types.ts';
import type { EvaluateOptions, Evaluator } from './evaluator.ts';
import type { LiveColumn, Plan } from './plan.ts';
import { Pool } from './pool.ts';
import type { ColumnSpec } from './spec.ts';

/** Where implementations run: Node, or a page. */
export interface Host {
  /** The caller closes it. */
  evaluator: (column: ColumnSpec, layout: Layout) => Evaluator | Promise<Evaluator>;
}

export interface ExecuteOptions extends EvaluateOptions {
  /** How many columns run at once. Without it, all do. */
  pool?: Pool;
}

/** Runs whatever is still pending in a plan. */
export async function execute(
  plan: Plan,
  host: Host,
  options: ExecuteOptions = {},
): Promise<Comparison> {
  if (plan.awaitsFields) return hearFirst(plan, host, options);
  // Made first, so that bad input is refused before anything runs.
  const comparison = new Comparison(plan.setup());
  await fillColumns(comparison, plan.live, host, options);
  return comparison;
}

/** Each column gets an evaluator of its own, so that none can disturb another. */
export async function fillColumns(
  comparison: Comparison,
  live: readonly LiveColumn[],
  host: Host,
  { pool = new Pool(Infinity), ...options }: ExecuteOptions,
): Promise<void> {
  const fill = async ({ spec, column }: LiveColumn): Promise<void> => {
    const evaluator = await host.evaluator(spec, comparison);
    await evaluator.evaluate(comparison.corpus, column, options).finally(evaluator.close);
  };
  const pending = live.filter(({ column }) => column.pendingRows().length > 0);
  await Promise.all(pending.map((it) => pool.run(() => fill(it), comparison)));
}

async function hearFirst(plan: Plan, host: Host, options: ExecuteOptions): Promise<Comparison> {
  const hearings = await Promise.all(
    plan.live.map(async ({ spec, column }) => {
      const evaluator = await host.evaluator(spec, { fields: [] });
      return evaluator.hear!(plan.corpus, column, options);
    }),
  );
  const comparison = new Comparison(plan.setup(hearings.flatMap((it) => it.transcripts)));
  for (const { fill } of hearings) fill(comparison);
  return comparison;
}
