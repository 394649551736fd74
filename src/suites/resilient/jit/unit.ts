import { BUILTINS } from '../runtime/language.ts';
import { functionsOf, type Block } from '../syntax/ast.ts';
import { descendants } from '../syntax/walk.ts';
import type { Facts } from './facts.ts';
import { IMPORTS } from './host.ts';
import { PRELUDE_FUNCTIONS, PRELUDE_GLOBALS } from './prelude.ts';
import { Unsupported, type Type } from './types.ts';
import { Values } from './values.ts';
import { zeroOf, type WasmFunction, type WasmModule } from './wasm.ts';

/** The compiler recurses, into callees too, with up to six frames a level. */
const MAX_NESTING = 200;
/** Specialising can multiply a program's size, and engines limit a function's. */
const MAX_NODES = 50_000;

export interface GlobalNames {
  /** The builtins and hoisted functions, which are bound from the start. */
  initial: Map<string, Type>;
  /** The top-level variables that some function mentions. The others are locals of `main`. */
  shared: Set<string>;
}

export function globalNamesOf(program: Block): GlobalNames {
  const initial = new Map<string, Type>(BUILTINS.map((name) => [name, `builtin ${name}`]));
  for (const declaration of functionsOf(program)) initial.set(declaration.name, declaration);

  const shared = new Set<string>();
  const variables = new Set(program.statements.map((node) => node.kind === 'let' && node.name));
  const inFunctions = new Set<object>();
  for (const part of descendants(program)) {
    if (part.kind === 'function' && !inFunctions.has(part)) {
      for (const inner of descendants(part)) inFunctions.add(inner);
    }
    const isMention = (part.kind === 'name' || part.kind === 'assign') && inFunctions.has(part);
    if (isMention && variables.has(part.name)) shared.add(part.name);
  }
  return { initial, shared };
}

/** The module that one pass over the program builds. */
export class Unit {
  readonly facts: Facts;
  readonly names: GlobalNames;
  readonly values = new Values();
  private readonly functions: (WasmFunction | undefined)[] = [...PRELUDE_FUNCTIONS];
  private readonly functionIndices = new Map<string, number>();
  private readonly globals = [...PRELUDE_GLOBALS];
  private readonly globalIndices = new Map<string, number>();
  private nesting = 0;
  private nodes = 0;
  /** An upper estimate of each function's frame, in values. */
  readonly frameSizes: number[] = [];
  isRecursive = false;

  constructor(facts: Facts, names: GlobalNames) {
    this.facts = facts;
    this.names = names;
  }

  /** Compiles one node, unless the program has grown too deep or too large. */
  bounded<T>(compile: () => T): T {
    if (++this.nesting > MAX_NESTING) throw new Unsupported('the program is nested too deeply');
    if (++this.nodes > MAX_NODES) throw new Unsupported('the program is too large');
    const result = compile();
    this.nesting--;
    return result;
  }

  functionIndex(key: string, build: () => WasmFunction): number {
    let index = this.functionIndices.get(key);
    if (index === undefined) {
      index = this.functions.push(undefined) - 1;
      this.functionIndices.set(key, index);
      this.functions[index] = build();
    }
    if (!this.functions[index]) this.isRecursive = true;
    return IMPORTS.length + index;
  }

  globalIndex(key: string, type: number): number {
    if (!this.globalIndices.has(key)) {
      this.globalIndices.set(key, this.globals.push({ type, initial: zeroOf(type) }) - 1);
    }
    return this.globalIndices.get(key)!;
  }

  module(main: number): WasmModule {
    const functions = this.functions.filter((built) => built !== undefined);
    return { imports: IMPORTS, functions, globals: this.globals, main };
  }
}
