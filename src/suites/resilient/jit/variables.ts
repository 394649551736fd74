import { FAULTS } from '../runtime/language.ts';
import { Unsupported, discarded, storageOf, type Typed } from './types.ts';
import type { Lexical } from './facts.ts';
import type { Unit } from './unit.ts';
import {
  I32,
  WASM,
  globalGet,
  globalSet,
  i32,
  localGet,
  localSet,
  when,
  type Code,
} from './wasm.ts';

interface Scope extends Lexical {
  /** The key in `Facts` of each variable whose `let` has been passed. */
  bound: Map<string, string>;
  parent: Scope | undefined;
}

/**
 * Resolves the names of one compiled function. Within a function it is plain from the order of the
 * statements which `let` a name means, so each one is a local of its own, with its own type.
 */
export class Variables {
  private readonly unit: Unit;
  private readonly instance: string;
  private readonly parameterCount: number;
  private readonly surroundings: Lexical | undefined;
  private readonly localIndices = new Map<string, number>();
  readonly locals: number[] = [];
  /** The outermost scope is the global one in `main`, and empty elsewhere. */
  private scope: Scope = { declared: new Set(), bound: new Map(), parent: undefined };

  constructor(unit: Unit, instance: string, parameterCount: number, surroundings?: Lexical) {
    this.unit = unit;
    this.instance = instance;
    this.parameterCount = parameterCount;
    this.surroundings = surroundings;
  }

  within<T>(declared: ReadonlySet<string>, compile: () => T): T {
    const parent = this.scope;
    this.scope = { declared, bound: new Map(), parent };
    const result = compile();
    this.scope = parent;
    return result;
  }

  /** What a function declared here could capture. */
  visible(): Lexical {
    const declared = new Set<string>();
    for (let scope: Scope | undefined = this.scope; scope; scope = scope.parent) {
      for (const name of scope.declared) declared.add(name);
    }
    return { declared, parent: this.surroundings };
  }

  newLocal(type: number): number {
    return this.parameterCount + this.locals.push(type) - 1;
  }

  /** `site` is the node that declares it. */
  define(name: string, site: object, value: Typed): Code {
    const { facts, names } = this.unit;
    if (!this.scope.parent && names.shared.has(name)) {
      return [this.store(name, value), i32(1), globalSet(this.boundFlag(name))];
    }
    const key = `${this.instance}/${facts.idOf(site)}`;
    this.scope.bound.set(name, key);
    return this.store(key, value);
  }

  read(name: string): Typed {
    const key = this.resolve(name);
    const type = key === undefined ? 'never' : this.unit.facts.typeAt(key);
    if (key === undefined || type === 'never') return this.unknown(name);
    const storage = storageOf(type);
    const load = isLocal(key) ? localGet : globalGet;
    return { type, code: [this.check(key), storage ? load(this.indexOf(key, storage)) : []] };
  }

  assign(name: string, value: Typed): Typed {
    const key = this.resolve(name);
    if (key === undefined) return this.unknown(name, value);
    return { type: 'void', code: [this.store(key, value), this.check(key)] };
  }

  /** Gives a builtin or a hoisted function's name its first value. */
  initialise(name: string, value: Typed): Code {
    return this.store(name, value);
  }

  /** A global's key is its name. */
  private resolve(name: string): string | undefined {
    for (let scope: Scope | undefined = this.scope; scope; scope = scope.parent) {
      if (scope.bound.has(name)) return scope.bound.get(name);
    }
    for (let outer = this.surroundings; outer; outer = outer.parent) {
      if (outer.declared.has(name)) throw new Unsupported(`a nested function captures \`${name}\``);
    }
    const { initial, shared } = this.unit.names;
    return initial.has(name) || shared.has(name) ? name : undefined;
  }

  private store(key: string, value: Typed): Code {
    const type = this.unit.facts.widen(key, value.type);
    const storage = storageOf(type);
    if (storage === undefined) return discarded(value);
    const save = isLocal(key) ? localSet : globalSet;
    return [this.unit.values.widened(value, type), save(this.indexOf(key, storage))];
  }

  private indexOf(key: string, storage: number): number {
    if (!isLocal(key)) return this.unit.globalIndex(key, storage);
    if (!this.localIndices.has(key)) this.localIndices.set(key, this.newLocal(storage));
    return this.localIndices.get(key)!;
  }

  /** Globals are not hoisted, so a function may reach one before its `let` has run. */
  private check(key: string): Code {
    if (isLocal(key) || this.unit.names.initial.has(key)) return [];
    return [globalGet(this.boundFlag(key)), WASM.i32.eqz, when(this.unknown(key).code)];
  }

  private boundFlag(name: string): number {
    return this.unit.globalIndex(`${name} is bound`, I32);
  }

  private unknown(name: string, ...operands: Typed[]): Typed {
    return this.unit.values.failure(FAULTS.unknownName(name), ...operands);
  }
}

function isLocal(key: string): boolean {
  return key.includes('/');
}
