import type { Layout, Routine, Value } from './values.ts';

/**
 * An instruction is an opcode and the operands named here. A variable is a `slot` of the call's
 * frame, or of the environment that is `hops` links up the chain.
 */
export const OP = {
  /** index: pushes a constant. */
  constant: 0,
  /** slot, name: pushes a variable. If it is unbound, the environments are searched by name. */
  getLocal: 1,
  /** hops, slot, name */
  getShared: 2,
  /** slot, name: pops into a variable, which is searched for in the same way. */
  setLocal: 3,
  /** hops, slot, name */
  setShared: 4,
  /** slot: pops into a variable, bound or not. */
  bindLocal: 5,
  /** slot, of the innermost environment */
  bindShared: 6,
  /** count */
  drop: 7,
  /** target */
  jump: 8,
  /** target: pops the condition. */
  jumpUnless: 9,
  add: 10,
  subtract: 11,
  less: 12,
  /** index into `OPERATORS`: any binary operator. The three above are short cuts. */
  binary: 13,
  negate: 14,
  not: 15,
  /** bool, target: jumps if the top is that bool, and leaves it there. */
  shortCircuit: 16,
  /** bool: of two bools, keeps the second. The operand is 1 for `||`. */
  logical: 17,
  /** Turns the top into its text. */
  text: 18,
  /** slot, index, target: jumps if the slot holds that constant. */
  jumpIfEqual: 19,
  /** slot, cost: counts one test of a loop's condition in the slot. */
  guard: 20,
  /** index: starts an environment with that layout. */
  enter: 21,
  /** count: ends that many environments. */
  leave: 22,
  /** index: pushes that routine, closed over the current environment. */
  closure: 23,
  /** count: the callee lies under that many arguments. */
  call: 24,
  return: 25,
  /** slot, target: pushes the slot, or jumps if it is unbound. */
  getOrJump: 26,
  /** name: fails, because no scope declares it. */
  unknown: 27,
} as const;

export type Op = typeof OP;

export const OPERATORS = ['+', '-', '*', '/', '%', '==', '!=', '<', '<=', '>', '>='] as const;

export interface Bytecode {
  code: Int32Array;
  constants: Value[];
  names: string[];
  layouts: Layout[];
  /** The first is the top level. */
  routines: Routine[];
}
