import type { Column } from '../../core/compare/column.ts';
import type { Comparison } from '../../core/compare/comparison.ts';
import type { EvaluateOptions, Evaluator } from '../../core/evaluator.ts';
import { Channel } from '../../host/channel.ts';
import { workerEvaluator } from '../../host/suite-evaluator.ts';
import { ToolsClient } from '../../host/tools-client.ts';
import { spawnWebWorker } from '../../host/web/spawn-worker.ts';
import type { Loaded } from '../load/load.ts';
import { pageIndex } from '../load/page-index.ts';
import { Pool } from './pool.ts';

type Program = NonNullable<Loaded['program']>;

const pool = new Pool(Math.min(4, Math.max(2, navigator.hardwareConcurrency)));

/** The workers of the suite in view. They stay up between vectors and never wait for the pool. */
let bench: { program: Program; evaluators: Map<string, Evaluator>; tools: ToolsClient } | undefined;

/** Fills the live columns of a whole corpus. Each gets a new worker, so none can disturb another. */
export async function evaluateInPool(loaded: Loaded, options: EvaluateOptions): Promise<void> {
  const { comparison, program } = loaded;
  if (!program) return;
  const evaluate = async (column: Column): Promise<void> => {
    const evaluator = evaluatorFor(loaded, column);
    await evaluator.evaluate(comparison.corpus, column, options).finally(evaluator.close);
  };
  await Promise.all(liveColumns(comparison).map((column) => pool.run(() => evaluate(column))));
}

/** Fills the live columns of a few vectors at once, with their artifacts. */
export async function evaluateNow(
  loaded: Loaded,
  comparison: Comparison,
  signal?: AbortSignal,
): Promise<void> {
  const { program } = loaded;
  if (!program) return;
  const { evaluators } = benchFor(program);
  await Promise.all(
    liveColumns(comparison).map((column) => {
      const evaluator = evaluators.get(column.name) ?? evaluatorFor(loaded, column);
      evaluators.set(column.name, evaluator);
      return evaluator.evaluate(comparison.corpus, column, { signal, artifacts: true });
    }),
  );
}

export function toolsOf({ program }: Loaded): ToolsClient | undefined {
  return program?.suite.manifest.tools === undefined ? undefined : benchFor(program).tools;
}

function benchFor(program: Program): NonNullable<typeof bench> {
  if (bench?.program === program) return bench;
  bench?.tools.close();
  bench?.evaluators.forEach((evaluator) => evaluator.close());
  return (bench = { program, evaluators: new Map(), tools: newTools(program) });
}

/** On a worker of their own, which the caller closes. */
export function newTools({ code }: Program): ToolsClient {
  return new ToolsClient(new Channel(spawnWebWorker, code));
}

export function liveColumns({ columns }: Comparison): Column[] {
  return columns.filter(({ info }) => info.kind === 'live');
}

/**
 * A new evaluator for a live column, which the caller closes. Every evaluation in the page starts
 * here, because this is what keeps a visitor's code in its sandbox.
 */
export function evaluatorFor({ program }: Loaded, column: Pick<Column, 'name'>): Evaluator {
  if (!program) throw new Error(`${column.name} cannot run here: this run holds no code`);
  const { suite, code } = program;
  const entry = suite.manifest.implementations.find(({ name }) => name === column.name)!;
  return workerEvaluator(suite, entry, {
    spawn: spawnWebWorker,
    code,
    timeouts: pageIndex.timeouts,
  });
}
