import type { Column } from '../../model/column.ts';
import type { Comparison } from '../../model/comparison.ts';
import {
  DEFAULT_TIMEOUTS,
  type EvaluateOptions,
  type Evaluator,
  type Timeouts,
} from '../../engine/evaluator.ts';
import { Channel } from '../../host/channel.ts';
import { workerEvaluator } from '../../host/suite-evaluator.ts';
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

type Program = NonNullable<Loaded['program']>;

interface Bench {
  /** A copy of a `Loaded`, such as the simulation's, has the same two and shares its bench. */
  owner: Pick<Loaded, 'program' | 'brought'>;
  evaluators: Map<string, Evaluator>;
  tools?: ToolsClient;
}

const pool = new Pool(Math.min(4, Math.max(2, navigator.hardwareConcurrency)));

/** The workers of the suite in view. They stay up between vectors and never wait for the pool. */
let bench: Bench | undefined;

/** Fills the live columns of a whole corpus. Each gets a new worker, so none can disturb another. */
export async function evaluateInPool(loaded: Loaded, options: EvaluateOptions): Promise<void> {
  const { comparison } = loaded;
  const evaluate = async (column: Column): Promise<void> => {
    const evaluator = evaluatorFor(loaded, column);
    await evaluator.evaluate(comparison.corpus, column, options).finally(evaluator.close);
  };
  await Promise.all(comparison.liveColumns.map((column) => pool.run(() => evaluate(column))));
}

/** Fills the live columns of a few vectors at once, with their artifacts. */
export async function evaluateNow(
  loaded: Loaded,
  comparison: Comparison,
  signal?: AbortSignal,
): Promise<void> {
  if (!loaded.program && !loaded.brought) return;
  const { evaluators } = benchFor(loaded);
  await Promise.all(
    comparison.liveColumns.map((column) => {
      const evaluator = evaluators.get(column.name) ?? evaluatorFor(loaded, column);
      evaluators.set(column.name, evaluator);
      return evaluator.evaluate(comparison.corpus, column, { signal, artifacts: true });
    }),
  );
}

export function toolsOf(loaded: Loaded): ToolsClient | undefined {
  return loaded.program?.suite.manifest.tools === undefined ? undefined : benchFor(loaded).tools;
}

/** Ends the workers that hold a run's code, if it was the last in view. */
export function release(loaded: Loaded | undefined): void {
  if (loaded && hasBench(loaded)) closeBench();
}

function hasBench({ program, brought }: Loaded): boolean {
  return bench !== undefined && bench.owner.program === program && bench.owner.brought === brought;
}

function closeBench(): void {
  bench?.tools?.close();
  bench?.evaluators.forEach((evaluator) => evaluator.close());
  bench = undefined;
}

function benchFor(loaded: Loaded): Bench {
  if (bench && hasBench(loaded)) return bench;
  closeBench();
  const { program, brought } = loaded;
  const tools = program && newTools(program);
  return (bench = { owner: { program, brought }, evaluators: new Map(), tools });
}

/** On a worker of their own, which the caller closes. */
export function newTools({ code }: Program): ToolsClient {
  return new ToolsClient(new Channel(spawnWebWorker, code));
}

/**
 * A new evaluator for a live column, which the caller closes. Every evaluation in the page starts
 * here, because this is what keeps a visitor's code in its sandbox and a crash on record.
 */
export function evaluatorFor(loaded: Loaded, { name }: Pick<Column, 'name'>): Evaluator {
  const { comparison, program, brought, addedAs } = loaded;
  const { id, corpusSha256, corpus: own } = comparison;
  const watched = { run: addedAs ?? id, isAdded: addedAs !== undefined, corpusSha256, own };
  const [guest] = brought?.get(name) ?? [];
  if (guest && guest.kind !== 'answers') {
    const { kind } = guest;
    const evaluator = sandboxedEvaluator({ ...guest, kind }, comparison.fields, GUEST_TIMEOUTS);
    return guarded(evaluator, { ...watched, isProgram: kind === 'wasi', isGuest: true });
  }
  const entry = program?.suite.manifest.implementations.find((it) => it.name === name);
  if (!program || !entry) throw new Error(`${name} cannot run here: this run holds no code for it`);
  const host = { spawn: spawnWebWorker, code: program.code, timeouts: pageIndex.timeouts };
  const evaluator = workerEvaluator(program.suite, entry, host);
  return guarded(evaluator, { ...watched, isProgram: entry.wasi !== undefined, isGuest: false });
}
