import { OverBudget } from '../runtime/budgets.ts';
import { FAULTS, MAX_CALL_DEPTH, MAX_CONDITION_TESTS, RunTimeError } from '../runtime/language.ts';
import type { Session } from '../runtime/session.ts';
import { OPERATORS, type Bytecode, type Op } from './bytecode.ts';
import { callNative } from './natives.ts';
import { mismatch, negate, operate } from './operations.ts';
import {
  Closure,
  Native,
  display,
  isFalsy,
  matches,
  typeName,
  type Environment,
  type Value,
} from './values.ts';

/** As many values as the memory budget would hold. */
const MAX_STACK = 16_000_000;

interface Caller {
  pc: number;
  base: number;
  environment: Environment;
}

/**
 * One loop runs every call, so the engine's stack never grows. The cases are number literals,
 * checked against `Op`, because engines build a jump table only from literals.
 */
export function execute(bytecode: Bytecode, session: Session): void {
  const { code, constants, names, layouts, routines } = bytecode;
  const stack = Array.from<Value | undefined>({ length: routines[0]!.slots });
  const callers: Caller[] = [];
  let environment: Environment = { layout: new Map(), slots: [], parent: undefined };
  let pc = routines[0]!.entry;
  let base = 0;
  /** The index of the top value. */
  let top = stack.length - 1;

  for (;;) {
    switch (code[pc++]) {
      case 0 satisfies Op['constant']:
        stack[++top] = constants[code[pc++]!];
        break;
      case 1 satisfies Op['getLocal']: {
        const value = stack[base + code[pc]!];
        stack[++top] = value === undefined ? search(environment, names[code[pc + 1]!]!) : value;
        pc += 2;
        break;
      }
      case 2 satisfies Op['getShared']: {
        const value = ancestor(environment, code[pc]!).slots[code[pc + 1]!];
        stack[++top] = value === undefined ? search(environment, names[code[pc + 2]!]!) : value;
        pc += 3;
        break;
      }
      case 3 satisfies Op['setLocal']: {
        const slot = base + code[pc]!;
        if (stack[slot] !== undefined) stack[slot] = stack[top--];
        else search(environment, names[code[pc + 1]!]!, stack[top--]);
        pc += 2;
        break;
      }
      case 4 satisfies Op['setShared']: {
        const { slots } = ancestor(environment, code[pc]!);
        const slot = code[pc + 1]!;
        if (slots[slot] !== undefined) slots[slot] = stack[top--];
        else search(environment, names[code[pc + 2]!]!, stack[top--]);
        pc += 3;
        break;
      }
      case 5 satisfies Op['bindLocal']:
        stack[base + code[pc++]!] = stack[top--];
        break;
      case 6 satisfies Op['bindShared']:
        environment.slots[code[pc++]!] = stack[top--];
        break;
      case 7 satisfies Op['drop']:
        top -= code[pc++]!;
        break;
      case 8 satisfies Op['jump']:
        pc = code[pc]!;
        break;
      case 9 satisfies Op['jumpUnless']: {
        const condition = stack[top--]!;
        pc = condition !== true && isFalsy(condition) ? code[pc]! : pc + 1;
        break;
      }
      case 10 satisfies Op['add']: {
        const b = stack[top--]!;
        const a = stack[top]!;
        const isExact = typeof a === 'number' && typeof b === 'number' && isSafe(a + b);
        stack[top] = isExact ? a + b : operate('+', a, b, session);
        break;
      }
      case 11 satisfies Op['subtract']: {
        const b = stack[top--]!;
        const a = stack[top]!;
        const isExact = typeof a === 'number' && typeof b === 'number' && isSafe(a - b);
        stack[top] = isExact ? a - b : operate('-', a, b, session);
        break;
      }
      case 12 satisfies Op['less']: {
        const b = stack[top--]!;
        const a = stack[top]!;
        const areSmall = typeof a === 'number' && typeof b === 'number';
        stack[top] = areSmall ? a < b : operate('<', a, b, session);
        break;
      }
      case 13 satisfies Op['binary']:
        top--;
        stack[top] = operate(OPERATORS[code[pc++]!]!, stack[top]!, stack[top + 1]!, session);
        break;
      case 14 satisfies Op['negate']:
        stack[top] = negate(stack[top]!);
        break;
      case 15 satisfies Op['not']:
        stack[top] = isFalsy(stack[top]!);
        break;
      case 16 satisfies Op['shortCircuit']:
        pc = stack[top] === (code[pc] === 1) ? code[pc + 1]! : pc + 2;
        break;
      case 17 satisfies Op['logical']: {
        const operator = code[pc++] === 1 ? '||' : '&&';
        const b = stack[top--]!;
        const a = stack[top]!;
        if (typeof a !== 'boolean' || typeof b !== 'boolean') throw mismatch(operator, a, b);
        stack[top] = b;
        break;
      }
      case 18 satisfies Op['text']:
        stack[top] = display(stack[top]!);
        break;
      case 19 satisfies Op['jumpIfEqual']:
        pc = matches(stack[base + code[pc]!]!, constants[code[pc + 1]!]!) ? code[pc + 2]! : pc + 3;
        break;
      case 20 satisfies Op['guard']: {
        const slot = base + code[pc++]!;
        const tests = (stack[slot] as number) + 1;
        if (tests > MAX_CONDITION_TESTS) throw new RunTimeError(FAULTS.iterationGuard);
        stack[slot] = tests;
        session.spend(code[pc++]!);
        break;
      }
      case 21 satisfies Op['enter']:
        environment = { layout: layouts[code[pc++]!]!, slots: [], parent: environment };
        break;
      case 22 satisfies Op['leave']:
        environment = ancestor(environment, code[pc++]!);
        break;
      case 23 satisfies Op['closure']:
        session.allocateClosure();
        stack[++top] = new Closure(routines[code[pc++]!]!, environment);
        break;
      case 24 satisfies Op['call']: {
        const count = code[pc++]!;
        const first = top - count + 1;
        const callee = stack[first - 1]!;
        if (callee instanceof Closure) {
          if (callers.length === MAX_CALL_DEPTH) throw new RunTimeError(FAULTS.callDepth);
          if (top > MAX_STACK) throw new OverBudget('memory');
          const { entry, arity, slots, cost } = callee.routine;
          session.spend(cost);
          callers.push({ pc, base, environment });
          // Surplus arguments are overwritten, and missing ones are left unbound.
          top = first + Math.min(count, arity) - 1;
          while (top < first + slots - 1) stack[++top] = undefined;
          pc = entry;
          base = first;
          environment = callee.environment;
        } else if (callee instanceof Native) {
          const args = stack.slice(first, top + 1) as Value[];
          top = first - 1;
          stack[top] = callNative(callee.name, args, session);
        } else {
          throw new RunTimeError(FAULTS.notCallable(typeName(callee)));
        }
        break;
      }
      case 25 satisfies Op['return']: {
        const caller = callers.pop();
        if (!caller) return;
        stack[base - 1] = stack[top];
        top = base - 1;
        ({ pc, base, environment } = caller);
        break;
      }
      case 26 satisfies Op['getOrJump']: {
        const value = stack[base + code[pc]!];
        if (value !== undefined) stack[++top] = value;
        pc = value === undefined ? code[pc + 1]! : pc + 2;
        break;
      }
      case 27 satisfies Op['unknown']:
        throw new RunTimeError(FAULTS.unknownName(names[code[pc]!]!));
      default:
        throw new Error(`no instruction at ${pc - 1}`);
    }
  }
}

function isSafe(whole: number): boolean {
  return Math.abs(whole) <= Number.MAX_SAFE_INTEGER;
}

function ancestor(start: Environment, hops: number): Environment {
  let environment = start;
  for (let hop = 0; hop < hops; hop++) environment = environment.parent!;
  return environment;
}

/** Reads the nearest bound variable of that name, after storing `replacement` if there is one. */
function search(start: Environment, name: string, replacement?: Value): Value {
  for (let scope: Environment | undefined = start; scope; scope = scope.parent) {
    const slot = scope.layout.get(name);
    if (slot === undefined || scope.slots[slot] === undefined) continue;
    if (replacement !== undefined) scope.slots[slot] = replacement;
    return scope.slots[slot];
  }
  throw new RunTimeError(FAULTS.unknownName(name));
}
