import { BUDGETS } from '../runtime/budgets.ts';
import { FAULTS } from '../runtime/language.ts';
import { IMPORTS, callHost } from './host.ts';
import {
  F64,
  F64_OPERATORS as FLOAT,
  I32,
  I32_OPERATORS,
  I64,
  I64_OPERATORS as INT,
  WASM,
  block,
  br,
  brIf,
  call,
  f64,
  globalGet,
  globalSet,
  i32,
  i64,
  localGet,
  localSet,
  loop,
  when,
  type Code,
  type WasmFunction,
} from './wasm.ts';

/** What every module starts with: the step counter, and the arithmetic that is no one instruction. */

export const PRELUDE_GLOBALS = [{ type: I32, initial: i32(BUDGETS.steps.limit) }];
export const PRELUDE_CONSTANTS = [FAULTS.zeroDivisor];
const STEPS_LEFT = 0;
const ZERO_DIVISOR = 0;

/** Every call and every pass of a loop pays, so the module always ends. */
export function spend(steps: number): Code {
  return [
    [globalGet(STEPS_LEFT), i32(steps), WASM.i32.sub, globalSet(STEPS_LEFT)],
    [globalGet(STEPS_LEFT), i32(0), I32_OPERATORS['<']],
    when([callHost('outOfSteps'), WASM.unreachable]),
  ];
}

const [left, right] = [localGet(0), localGet(1)];
const checkDivisor = [right, WASM.i64.eqz, when([i32(ZERO_DIVISOR), callHost('fail')])];

/** `i64.div_s` traps on the minimum over -1, where the language wraps. */
const divide: WasmFunction = {
  params: [I64, I64],
  result: I64,
  locals: [],
  body: [
    checkDivisor,
    [right, i64(-1n), INT['==']],
    when([i64(0n), left, INT['-']], [left, right, INT['/']], I64),
  ],
};

const remainder: WasmFunction = {
  params: [I64, I64],
  result: I64,
  locals: [],
  body: [checkDivisor, left, right, INT['%']],
};

/**
 * C's `fmod`, by binary long division. Doubling, halving, and subtracting a number that is at least
 * half as large are all exact, so the result is too.
 */
function floatRemainder(): WasmFunction {
  const [REST, DIVISOR, MULTIPLE] = [2, 3, 4];
  const [rest, divisor, multiple] = [localGet(REST), localGet(DIVISOR), localGet(MULTIPLE)];
  const repeatWhile = (condition: Code, body: Code): Code => {
    const [done, again] = [Symbol(), Symbol()];
    return block(done, loop(again, [condition, WASM.i32.eqz, brIf(done), body, br(again)]));
  };
  const scale = (factor: number): Code => [multiple, f64(factor), FLOAT['*'], localSet(MULTIPLE)];
  const subtract = [rest, multiple, FLOAT['-'], localSet(REST)];
  return {
    params: [F64, F64],
    result: F64,
    locals: [F64, F64, F64],
    body: [
      [left, WASM.f64.abs, localSet(REST), right, WASM.f64.abs, localSet(DIVISOR)],
      [rest, f64(Infinity), FLOAT['<'], divisor, f64(0), FLOAT['>'], WASM.i32.and],
      [WASM.i32.eqz, when([f64(NaN), WASM.return])],
      [rest, divisor, FLOAT['<'], when([left, WASM.return])],
      [divisor, localSet(MULTIPLE)],
      repeatWhile([multiple, f64(2), FLOAT['*'], rest, FLOAT['<=']], [scale(2), spend(1)]),
      repeatWhile(
        [multiple, divisor, FLOAT['>=']],
        [rest, multiple, FLOAT['>='], when(subtract), scale(0.5)],
      ),
      [rest, left, WASM.f64.copysign],
    ],
  };
}

export const PRELUDE_FUNCTIONS = [divide, remainder, floatRemainder()];
export const INT_DIVIDE = call(IMPORTS.length);
export const INT_REMAINDER = call(IMPORTS.length + 1);
export const FLOAT_REMAINDER = call(IMPORTS.length + 2);
