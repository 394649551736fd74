import { normalizing } from '../../engine/normalize.ts';
import { fillColumns, type Host } from '../../engine/execute.ts';
import type { PackedSuite } from '../../engine/packed.ts';
import { packedEvaluator } from '../../host/web/web-host.ts';
import type { Column } from '../../model/column.ts';
import type { Comparison } from '../../model/comparison.ts';
import {
  DEFAULT_TIMEOUTS,
  type EvaluateOptions,
  type Evaluator,
  type Timeouts,
} from '../../engine/evaluator.ts';
import { Channel } from '../../host/channel.ts';
import { ToolsClient } from '../../host/tools-client.ts';
import { sandboxedEvaluator } from '../../host/web/sandbox.ts';
import { spawnWebWorker } from '../../host/web/spawn-worker.ts';
import type { Loaded } from '../load/load.ts';
import { pageIndex } from '../load/page-index.ts';
import { guarded } from './crash/guard.ts';
import { Pool } from '../../engine/pool.ts';

const { answerMs } = pageIndex.timeouts ?? DEFAULT_TIMEOUTS;
/** A visitor's code is compiled already, so it gets less time to start than a command. */
export const GUEST_TIMEOUTS: Timeouts = { answerMs, firstAnswerMs: 3 * answerMs };

interface ViewWorkers {
  /** A copy of a `Loaded`, such as the simulation's, has the same two and shares its workers. */
  owner: Pick<Loaded, 'suite' | 'brought'>;
  evaluators: Map<string, Evaluator>;
  tools?: ToolsClient;
}

const pool = new Pool(Math.min(4, Math.max(2, navigator.hardwareConcurrency)));

/** The workers of the suite in view. They stay up between vectors and never wait for the pool. */
let viewWorkers: ViewWorkers | undefined;

/** Fills the live columns of a whole corpus. */
export async function evaluateInPool(loaded: Loaded, options: EvaluateOptions): Promise<void> {
  const { comparison } = loaded;
  const live = comparison.liveColumns.map((column) => ({ spec: column.info, column }));
  const host: Host = { evaluator: (column) => evaluatorFor(loaded, column) };
  await fillColumns(comparison, live, host, { ...options, pool });
}

/** Puts a run that `evaluateInPool` has begun before the others. */
export function hurry({ comparison }: Loaded): void {
  pool.hurry(comparison);
}

/** Fills the live columns of a few vectors at once, with their artifacts. */
export async function evaluateNow(
  loaded: Loaded,
  comparison: Comparison,
  signal?: AbortSignal,
): Promise<void> {
  if (!loaded.suite && !loaded.brought) return;
  const { evaluators } = viewWorkersOf(loaded);
  await Promise.all(
    comparison.liveColumns.map((column) => {
      const evaluator = evaluators.get(column.name) ?? evaluatorFor(loaded, column);
      evaluators.set(column.name, evaluator);
      return evaluator.evaluate(comparison.corpus, column, { signal, artifacts: true });
    }),
  );
}

export function toolsOf(loaded: Loaded): ToolsClient | undefined {
  return loaded.suite?.hasTools ? viewWorkersOf(loaded).tools : undefined;
}

/** Ends the workers that hold a run's code, if it was the last in view. */
export function release(loaded: Loaded | undefined): void {
  if (loaded && isInView(loaded)) closeViewWorkers();
}

function isInView({ suite, brought }: Loaded): boolean {
  return (
    viewWorkers !== undefined &&
    viewWorkers.owner.suite === suite &&
    viewWorkers.owner.brought === brought
  );
}

function closeViewWorkers(): void {
  viewWorkers?.tools?.close();
  viewWorkers?.evaluators.forEach((evaluator) => evaluator.close());
  viewWorkers = undefined;
}

function viewWorkersOf(loaded: Loaded): ViewWorkers {
  if (viewWorkers && isInView(loaded)) return viewWorkers;
  closeViewWorkers();
  const { suite, brought } = loaded;
  const tools = suite && newTools(suite);
  return (viewWorkers = { owner: { suite, brought }, evaluators: new Map(), tools });
}

/** On a worker of their own, which the caller closes. */
export function newTools({ code }: PackedSuite): ToolsClient {
  return new ToolsClient(new Channel(spawnWebWorker, code));
}

/**
 * A new evaluator for a live column, which the caller closes. Every evaluation in the page starts
 * here, because this is what keeps a visitor's code in its sandbox and a crash on record.
 */
export function evaluatorFor(loaded: Loaded, column: Pick<Column, 'name'>): Evaluator {
  const { comparison, suite } = loaded;
  const evaluator = guardedEvaluator(loaded, column);
  return comparison.normalized ? normalizing(evaluator, comparison, newTools(suite!)) : evaluator;
}

function guardedEvaluator(loaded: Loaded, { name }: Pick<Column, 'name'>): Evaluator {
  const { comparison, suite, brought, addedAs } = loaded;
  const { id, corpusSha256, corpus: own } = comparison;
  const watched = { run: addedAs ?? id, corpusSha256, own };
  const [guest] = brought?.get(name) ?? [];
  if (guest && guest.kind !== 'answers') {
    const { kind } = guest;
    const evaluator = sandboxedEvaluator({ ...guest, kind }, comparison, GUEST_TIMEOUTS);
    return guarded(evaluator, { ...watched, isProgram: kind === 'wasi', isGuest: true });
  }
  const entry = suite?.live.find((it) => it.name === name);
  if (!suite || !entry) throw new Error(`${name} cannot run here: this run holds no code for it`);
  const evaluator = packedEvaluator(suite, entry, comparison, pageIndex.timeouts);
  return guarded(evaluator, { ...watched, isProgram: entry.wasm !== undefined, isGuest: false });
}
