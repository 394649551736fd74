import { FAULTS, MAX_REPEAT_BYTES, RunTimeError } from '../runtime/language.ts';
import type { Session } from '../runtime/session.ts';
import type { Arithmetic, BinaryOperator } from '../syntax/ast.ts';
import { Float, display, isInt, typeName, wrapInt, type Int, type Value } from './values.ts';

/** Which of less, equal, greater and unordered make each comparison true. */
const [LESS, EQUAL, GREATER, UNORDERED] = [1, 2, 4, 8];
const HOLDS_WHEN: Partial<Record<BinaryOperator, number>> = {
  '<': LESS,
  '<=': LESS | EQUAL,
  '==': EQUAL,
  '!=': LESS | GREATER | UNORDERED,
  '>=': GREATER | EQUAL,
  '>': GREATER,
};

export function operate(operator: BinaryOperator, a: Value, b: Value, session: Session): Value {
  const holdsWhen = HOLDS_WHEN[operator];
  if (holdsWhen === undefined) {
    const result = calculate(operator as Arithmetic, a, b, session);
    if (result !== undefined) return result;
  } else if (typeof a === 'boolean' && typeof b === 'boolean') {
    if (operator === '==' || operator === '!=') return (a === b) === (operator === '==');
  } else {
    const order = orderOf(a, b, session);
    if (order !== undefined) return (order & holdsWhen) !== 0;
  }
  throw mismatch(operator, a, b);
}

export function negate(value: Value): Value {
  if (value instanceof Float) return new Float(-value.value);
  if (isInt(value)) return calculateInts('-', 0, value);
  throw mismatch('-', value);
}

export function mismatch(operator: string, ...operands: Value[]): RunTimeError {
  return new RunTimeError(FAULTS.operands(operator, ...operands.map(typeName)));
}

function orderOf(a: Value, b: Value, session: Session): number | undefined {
  if (isInt(a) && isInt(b)) return numericOrder(a, b);
  if (a instanceof Float && b instanceof Float) return numericOrder(a.value, b.value);
  if (typeof a === 'string' && typeof b === 'string') return numericOrder(session.compare(a, b), 0);
  return undefined;
}

function numericOrder(a: Int, b: Int): number {
  if (a < b) return LESS;
  if (a > b) return GREATER;
  return a === b ? EQUAL : UNORDERED;
}

function calculate(operator: Arithmetic, a: Value, b: Value, session: Session): Value | undefined {
  if (isInt(a) && isInt(b)) return calculateInts(operator, a, b);
  if (a instanceof Float && b instanceof Float) {
    return new Float(DOUBLE_OPERATIONS[operator](a.value, b.value));
  }
  const [text, other] = typeof a === 'string' ? [a, b] : [b, a];
  if (typeof text !== 'string') return undefined;
  if (operator === '+' && (typeof other !== 'object' || other instanceof Float)) {
    return session.join(display(a), display(b));
  }
  if (operator !== '*' || !isInt(other)) return undefined;
  const count = Number(other);
  if (count < 0 || count * session.utf8Length(text) > MAX_REPEAT_BYTES) {
    throw new RunTimeError(FAULTS.repeatCount);
  }
  return session.repeat(text, count);
}

const DOUBLE_OPERATIONS: Record<Arithmetic, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

const WIDE_OPERATIONS: Record<Arithmetic, (a: bigint, b: bigint) => bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

function calculateInts(operator: Arithmetic, a: Int, b: Int): Int {
  if (b === 0 && (operator === '/' || operator === '%')) throw new RunTimeError(FAULTS.zeroDivisor);
  if (typeof a === 'number' && typeof b === 'number') {
    // With the remainder gone the quotient is whole, so nothing is rounded.
    const result = DOUBLE_OPERATIONS[operator](operator === '/' ? a - (a % b) : a, b);
    // Adding 0 turns -0, which no int is, into 0.
    if (Number.isSafeInteger(result)) return result + 0;
  }
  return wrapInt(WIDE_OPERATIONS[operator](BigInt(a), BigInt(b)));
}
