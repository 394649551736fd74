import { MAX_CALL_DEPTH } from '../runtime/language.ts';
import type { Block } from '../syntax/ast.ts';
import { Facts } from './facts.ts';
import { compileMain } from './function.ts';
import type { Handle } from './host.ts';
import { Unsupported } from './types.ts';
import { Unit, globalNamesOf } from './unit.ts';
import { encodeModule } from './wasm.ts';

const MAX_PASSES = 16;
/** At 16 bytes a value this is 256 KiB, about half of the smallest worker's stack. */
const MAX_STACK_VALUES = 16_384;
/** What an engine keeps in a frame besides the values, counted in values. */
const FRAME_OVERHEAD = 4;

export interface Compiled {
  binary: Uint8Array<ArrayBuffer>;
  constants: Handle[];
}

/** The whole program as one module. Throws `Unsupported` if it cannot be. */
export function compile(program: Block): Compiled {
  const facts = new Facts();
  const names = globalNamesOf(program);
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    facts.changed = false;
    const unit = new Unit(facts, names);
    const main = compileMain(unit, program);
    if (facts.changed) continue;
    if (stackNeed(unit) > MAX_STACK_VALUES)
      throw new Unsupported('its frames may not fit the stack');
    return { binary: encodeModule(unit.module(main)), constants: unit.values.constants };
  }
  throw new Unsupported(`its types did not settle in ${MAX_PASSES} passes`);
}

/** Every function once, and with recursion the largest as often as the language allows. */
function stackNeed({ frameSizes, isRecursive }: Unit): number {
  const frames = frameSizes.map((size) => size + FRAME_OVERHEAD);
  // The top level is finished last, and is never called.
  const largest = frames.slice(0, -1).reduce((most, size) => Math.max(most, size), 0);
  const once = frames.reduce((total, size) => total + size, 0);
  return isRecursive ? frames.at(-1)! + (MAX_CALL_DEPTH + 1) * largest : once;
}
