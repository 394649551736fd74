import { bytesText, floatText } from '../runtime/text.ts';
import type { Constant } from '../syntax/ast.ts';

/** A `number` while that is exact, and a `bigint` only beyond, so equal ints are `===`. */
export type Int = number | bigint;

/** `null` is void. */
export type Value = Int | Float | boolean | string | Uint8Array | null | Closure | Native;

export class Float {
  readonly value: number;

  constructor(value: number) {
    this.value = value;
  }
}

export interface Routine {
  entry: number;
  arity: number;
  /** The size of its frame, parameters included. */
  slots: number;
  cost: number;
}

/** The slot of each name in an environment. */
export type Layout = Map<string, number>;

/** The variables of a scope that may outlive its call. An unbound one is `undefined`. */
export interface Environment {
  layout: Layout;
  slots: (Value | undefined)[];
  parent: Environment | undefined;
}

export class Closure {
  readonly routine: Routine;
  readonly environment: Environment;

  constructor(routine: Routine, environment: Environment) {
    this.routine = routine;
    this.environment = environment;
  }
}

export class Native {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

export function wrapInt(exact: bigint): Int {
  const wrapped = BigInt.asIntN(64, exact);
  const near = Number(wrapped);
  return Number.isSafeInteger(near) ? near : wrapped;
}

export function isInt(value: Value | undefined): value is Int {
  return typeof value === 'number' || typeof value === 'bigint';
}

export function fromConstant(constant: Constant): Value {
  if (typeof constant === 'number') return new Float(constant);
  return typeof constant === 'bigint' ? wrapInt(constant) : constant;
}

export function typeName(value: Value): string {
  if (isInt(value)) return 'int';
  if (value instanceof Float) return 'float';
  if (value instanceof Uint8Array) return 'bytes';
  if (value instanceof Closure || value instanceof Native) return 'function';
  if (value === null) return 'void';
  return typeof value === 'string' ? 'string' : 'bool';
}

export function display(value: Value): string {
  if (value instanceof Float) return floatText(value.value);
  if (value instanceof Uint8Array) return bytesText(value);
  if (value instanceof Closure) return '<function>';
  if (value instanceof Native) return `<builtin ${value.name}>`;
  return `${value ?? 'void'}`;
}

export function isFalsy(value: Value): boolean {
  return value instanceof Float ? value.value === 0 : !value && value !== null;
}

export function matches(subject: Value, literal: Value): boolean {
  if (subject instanceof Float && literal instanceof Float) return subject.value === literal.value;
  return subject === literal;
}
