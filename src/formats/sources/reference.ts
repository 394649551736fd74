// How a source points into a case.
import { InputError } from '../../model/errors.ts';
import { isJsonObject, type Json, type JsonObject } from '../../model/json.ts';
import { nearest, quote } from '../../model/words.ts';
import { compileQuery, valueAt, type Query } from './json-path.ts';
import { setMember } from './members.ts';

/** A value of a table, inside those that enclose it. */
export interface Scope {
  value: Json;
  outer?: Scope;
}

export function isPath(reference: string): boolean {
  return /^[@$](?:$|\s*[.[])/.test(reference);
}

/** It remembers which of its names no case has had. */
export class Reference {
  readonly isList: boolean;
  readonly names: string[];
  private readonly member: string;
  private readonly queries: (Query | undefined)[];
  private readonly found: boolean[];
  private readonly unwraps: boolean;

  /** With `unwraps`, a path that could select many values and selects one gives that one. */
  constructor(member: string, reference: string | string[], unwraps = false) {
    this.member = member;
    this.unwraps = unwraps;
    this.isList = Array.isArray(reference);
    this.names = [reference].flat();
    this.queries = this.names.map((name) => (isPath(name) ? compileQuery(name) : undefined));
    this.found = this.names.map(() => false);
  }

  get(scope: Scope, table: Json): Json | undefined {
    if (!this.isList) return this.lookUp(0, scope, table);
    let members: JsonObject | undefined;
    for (let at = 0; at < this.names.length; at++) {
      const value = this.lookUp(at, scope, table);
      if (value !== undefined) setMember((members ??= {}), this.names[at]!, value);
    }
    return members;
  }

  /** Throws if no case had one of its names. `known` gives the names that they do have. */
  check(known: () => Set<string>, file: string, advice = ''): void {
    const name = this.names[this.found.indexOf(false)];
    if (name === undefined) return;
    const names = [...known()];
    const near = nearest(name.replace(/^[@$].*\./, ''), names).filter((it) => it !== name);
    const hint =
      near.length > 0
        ? `did you mean ${near.map(quote).join(' or ')}?`
        : `the cases have ${names.slice(0, 20).map(quote).join(', ') || 'no members'}${advice}`;
    throw new InputError(`no case has ${quote(name)}, the source's ${this.member}: ${hint}`, {
      file,
    });
  }

  private lookUp(at: number, scope: Scope, table: Json): Json | undefined {
    const [name, query] = [this.names[at]!, this.queries[at]];
    const start = name.startsWith('$') ? table : scope.value;
    const value = query ? this.select(query, start, table) : outward(name, scope);
    if (value !== undefined) this.found[at] = true;
    return value;
  }

  private select(query: Query, start: Json, table: Json): Json | undefined {
    const values = query.locate(start, table).map((steps) => valueAt(start, steps));
    const isOne = query.isSingular || values.length === 0 || (this.unwraps && values.length === 1);
    return isOne ? values[0] : values;
  }
}

function outward(name: string, scope: Scope): Json | undefined {
  for (let it: Scope | undefined = scope; it; it = it.outer) {
    if (isJsonObject(it.value) && Object.hasOwn(it.value, name)) return it.value[name];
  }
  return undefined;
}
