import { FAULTS, MAX_REPEAT_BYTES, RunTimeError } from '../runtime/language.ts';
import type { Session } from '../runtime/session.ts';
import type { BinaryOperator, Comparison } from '../syntax/ast.ts';
import { isTruthy, textOf, typeOf, type Value } from './values.ts';

export function applyUnary(operator: '-' | '!', operand: Value): Value {
  if (operator === '!') return !isTruthy(operand);
  if (typeof operand === 'bigint') return BigInt.asIntN(64, -operand);
  if (typeof operand === 'number') return -operand;
  throw new RunTimeError(FAULTS.operands(operator, typeOf(operand)));
}

/** For when the left side did not decide the result. */
export function applyLogical(operator: '&&' | '||', left: Value, right: Value): Value {
  if (typeof left === 'boolean' && typeof right === 'boolean') return right;
  throw new RunTimeError(FAULTS.operands(operator, typeOf(left), typeOf(right)));
}

export function applyBinary(
  operator: BinaryOperator,
  left: Value,
  right: Value,
  session: Session,
): Value {
  if (typeof left === 'bigint' && typeof right === 'bigint') return onInts(operator, left, right);
  if (typeof left === 'number' && typeof right === 'number') return onFloats(operator, left, right);
  if (typeof left === 'boolean' && typeof right === 'boolean') {
    if (operator === '==') return left === right;
    if (operator === '!=') return left !== right;
  }
  if (typeof left === 'string' || typeof right === 'string') {
    const result = onStrings(operator, left, right, session);
    if (result !== undefined) return result;
  }
  throw new RunTimeError(FAULTS.operands(operator, typeOf(left), typeOf(right)));
}

function onInts(operator: BinaryOperator, left: bigint, right: bigint): Value {
  switch (operator) {
    case '+':
      return BigInt.asIntN(64, left + right);
    case '-':
      return BigInt.asIntN(64, left - right);
    case '*':
      return BigInt.asIntN(64, left * right);
    case '/':
    case '%':
      if (right === 0n) throw new RunTimeError(FAULTS.zeroDivisor);
      return operator === '/' ? BigInt.asIntN(64, left / right) : left % right;
    default:
      return compare(operator, left, right);
  }
}

function onFloats(operator: BinaryOperator, left: number, right: number): Value {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    case '%':
      return left % right;
    default:
      return compare(operator, left, right);
  }
}

function onStrings(
  operator: BinaryOperator,
  left: Value,
  right: Value,
  session: Session,
): Value | undefined {
  switch (operator) {
    case '+':
      if (typeof left === 'object' || typeof right === 'object') return undefined;
      return session.join(textOf(left), textOf(right));
    case '*':
      return typeof left === 'string' ? repeat(left, right, session) : repeat(right, left, session);
    case '-':
    case '/':
    case '%':
      return undefined;
    default:
      if (typeof left !== 'string' || typeof right !== 'string') return undefined;
      return compare(operator, session.compare(left, right), 0);
  }
}

function repeat(text: Value, count: Value, session: Session): string | undefined {
  if (typeof text !== 'string' || typeof count !== 'bigint') return undefined;
  if (count < 0n || BigInt(session.utf8Length(text)) * count > MAX_REPEAT_BYTES) {
    throw new RunTimeError(FAULTS.repeatCount);
  }
  return session.repeat(text, Number(count));
}

function compare<T extends bigint | number>(operator: Comparison, left: T, right: T): boolean {
  switch (operator) {
    case '<':
      return left < right;
    case '<=':
      return left <= right;
    case '>':
      return left > right;
    case '>=':
      return left >= right;
    case '==':
      return left === right;
    case '!=':
      return left !== right;
  }
}
