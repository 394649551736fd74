import { FAULTS, RunTimeError } from '../runtime/language.ts';
import { bytesText, floatText } from '../runtime/text.ts';
import type { Constant, FunctionDeclaration } from '../syntax/ast.ts';

/** `null` is void. */
export type Value = Constant | null | Closure | Builtin;

export class Closure {
  readonly declaration: FunctionDeclaration;
  readonly scope: Scope;

  constructor(declaration: FunctionDeclaration, scope: Scope) {
    this.declaration = declaration;
    this.scope = scope;
  }
}

export class Builtin {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

interface Variable {
  value: Value;
}

/** A table of names, searched outward at the moment of each read or assignment. */
export class Scope {
  private readonly entries = new Map<string, Variable>();
  readonly parent: Scope | undefined;

  constructor(parent?: Scope) {
    this.parent = parent;
  }

  define(name: string, value: Value): void {
    this.entries.set(name, { value });
  }

  static find(start: Scope, name: string): Variable {
    for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
      const variable = scope.entries.get(name);
      if (variable) return variable;
    }
    throw new RunTimeError(FAULTS.unknownName(name));
  }
}

export function typeOf(value: Value): string {
  switch (typeof value) {
    case 'bigint':
      return 'int';
    case 'number':
      return 'float';
    case 'boolean':
      return 'bool';
    case 'string':
      return 'string';
    default:
      if (value === null) return 'void';
      return value instanceof Uint8Array ? 'bytes' : 'function';
  }
}

export function textOf(value: Value): string {
  if (typeof value === 'number') return floatText(value);
  if (typeof value !== 'object') return String(value);
  if (value === null) return 'void';
  if (value instanceof Uint8Array) return bytesText(value);
  return value instanceof Builtin ? `<builtin ${value.name}>` : '<function>';
}

export function isTruthy(value: Value): boolean {
  if (typeof value === 'boolean') return value;
  return value !== 0n && value !== 0 && value !== '';
}
