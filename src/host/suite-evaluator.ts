import type { Evaluator, Timeouts } from '../engine/evaluator.ts';
import type { ImplementationEntry } from '../formats/manifest.ts';
import type { Suite } from '../engine/suite.ts';
import { Channel, type SpawnWorker } from './channel.ts';
import { moduleEvaluator } from './module-evaluator.ts';
import { programEvaluator } from './program/program-evaluator.ts';
import { wasiProgram } from './program/wasi-program.ts';

export interface WorkerHost {
  spawn: SpawnWorker;
  /** The suite's bundle. */
  code: string;
  timeouts?: Timeouts;
}

/** A module or a WASI program of a suite, on a worker of its own. Commands need Node's host. */
export function workerEvaluator(
  suite: Suite,
  { name, wasi, recording }: ImplementationEntry,
  { spawn, code, timeouts }: WorkerHost,
): Evaluator {
  const { fields } = suite.manifest;
  if (wasi === undefined) {
    return moduleEvaluator({ channel: new Channel(spawn, code), name, fields, timeouts });
  }
  const programs = [wasiProgram(wasi, suite.read(wasi).bytes, spawn)];
  return programEvaluator({ programs, timeouts, allowAny: recording !== undefined }, { fields });
}
