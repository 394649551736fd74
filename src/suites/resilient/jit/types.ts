import type { FunctionDeclaration } from '../syntax/ast.ts';
import { EXTERNREF, F64, I32, I64, WASM, type Code } from './wasm.ts';

/** Gives up on a program. It is thrown only while compiling, so nothing has run. */
export class Unsupported extends Error {}

/**
 * What the compiler knows of a value. Each function is a type of its own, so a call is direct and
 * the value takes no room. `never` is for code that does not come back. `mixed` is for a value whose
 * type only the run decides: it is a handle that can be kept, passed and printed, and no more.
 */
export type Type =
  | 'int'
  | 'float'
  | 'bool'
  | 'string'
  | 'bytes'
  | 'void'
  | 'never'
  | 'mixed'
  | `builtin ${string}`
  | FunctionDeclaration;

/** Code that leaves one value of that type on the stack. */
export interface Typed {
  type: Type;
  code: Code;
}

export const VOID: Typed = { type: 'void', code: [] };

export function diverging(code: Code): Typed {
  return { type: 'never', code: [code, WASM.unreachable] };
}

/** The validator cannot see that a call or a structure never comes back, so it is told. */
export function typed(type: Type, code: Code): Typed {
  return type === 'never' ? diverging(code) : { type, code };
}

export function join(a: Type, b: Type): Type {
  if (a === 'never') return b;
  return b === 'never' || a === b ? a : 'mixed';
}

/** The WebAssembly type that holds it, if it needs one. */
export function storageOf(type: Type): number | undefined {
  switch (type) {
    case 'int':
      return I64;
    case 'float':
      return F64;
    case 'bool':
      return I32;
    case 'string':
    case 'bytes':
    case 'mixed':
      return EXTERNREF;
    default:
      return undefined;
  }
}

export function builtinName(type: Type): string | undefined {
  return typeof type === 'string' ? /^builtin (.*)/.exec(type)?.[1] : undefined;
}

export function nameOf(type: Type): string {
  return typeof type === 'object' || builtinName(type) ? 'function' : type;
}

/** Runs the code for its effects. */
export function discarded({ type, code }: Typed): Code {
  return storageOf(type) === undefined ? code : [code, WASM.drop];
}

export function requireKnown(use: string, ...values: Typed[]): void {
  if (values.some(({ type }) => type === 'mixed')) {
    throw new Unsupported(`the type of ${use} is known only at run time`);
  }
}
