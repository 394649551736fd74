import type { Evaluator, Timeouts } from '../../engine/evaluator.ts';
import type { PackedSuite } from '../../engine/packed.ts';
import { fromBase64 } from '../../model/bytes.ts';
import type { Layout } from '../../model/types.ts';
import { Channel } from '../channel.ts';
import { withLayout } from '../function-script.ts';
import { moduleEvaluator } from '../module-evaluator.ts';
import { programEvaluator } from '../program/program-evaluator.ts';
import { wasiProgram } from '../program/wasi-program.ts';
import { spawnWebWorker } from './spawn-worker.ts';

/** One of the implementations that a page holds, on a worker of its own. */
export function packedEvaluator(
  suite: PackedSuite,
  { name, code, wasm }: PackedSuite['live'][0],
  layout: Layout,
  timeouts?: Timeouts,
): Evaluator {
  const { fields } = layout;
  if (wasm === undefined) {
    const script = code === undefined ? suite.code : withLayout(code, layout);
    return moduleEvaluator({
      channel: new Channel(spawnWebWorker, script),
      name,
      fields,
      timeouts,
    });
  }
  const programs = [wasiProgram(name, fromBase64(wasm), spawnWebWorker)];
  return programEvaluator({ programs, timeouts }, { fields });
}
