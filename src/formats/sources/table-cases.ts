// A source in which each file is a table of cases.
import { InputError } from '../../model/errors.ts';
import { isJsonObject, type Json, type JsonObject } from '../../model/json.ts';
import { ANY_OF, MEMBERS } from '../../model/types.ts';
import { plural, quote } from '../../model/words.ts';
import type { Source } from '../manifest.ts';
import { compileCondition, compileQuery, type Step } from './json-path.ts';
import { nameOf, withoutExtension } from './paths.ts';
import { isPath, Reference, type Scope } from './reference.ts';
import type { Reading, SourceCase } from './source-case.ts';
import { parseTable } from './table.ts';
import { expectedOf, payloadOf, textOf, WrongValue } from './values.ts';

const LONE_SURROGATE =
  'its input has a lone surrogate, which UTF-8 cannot carry: give the input the type json';

export function readTableCases(source: Source, paths: string[], reading: Reading): void {
  const { files, types, shown, notices } = reading;
  const reader = new CaseReader(source, types);
  const parse = (path: string): Json => parseTable(files.read(path), source.format, reader.names);
  const skipped: string[] = [];
  for (const path of paths) {
    const table = parse(path);
    const name = withoutExtension(shown(path));
    const group = nameOf(name);
    let position = 0;
    const scopes = scopesOf(table, source);
    scopes.forEach((scope, at) => {
      try {
        const it = reader.read(scope, table, `${name}/${position + 1}`, group);
        if (!it) return void skipped.push(`entry ${at + 1} of ${shown(path)}`);
        position++;
        reading.add(it);
      } catch (error) {
        if (!(error instanceof WrongValue)) throw error;
        const file = files.read(path).path;
        throw new InputError(`case ${position + 1}: its ${reader.member} ${error.message}`, {
          file,
        });
      }
    });
    if (scopes.length === 0 && paths.length === 1) {
      const cause = source.each ? `${quote(source.each)} selects no case` : 'it holds no cases';
      throw new InputError(cause, { file: files.read(path).path });
    }
    if (scopes.length === 0) notices.push(`${shown(path)}: it holds no cases.`);
  }

  const label = [source.files].flat().join(', ');
  const known = (): Set<string> => namesIn(paths.flatMap((path) => scopesOf(parse(path), source)));
  const advice = source.each ? '' : '. If the cases lie deeper, select them with "each"';
  for (const reference of reader.references) reference.check(known, label, advice);
  for (const condition of reader.unmet) notices.push(`no case meets ${quote(condition)}.`);
  if (skipped.length > 0) {
    const count = plural(skipped.length, 'entry', 'entries');
    notices.push(`passed over ${count} with no input and no answer, such as ${skipped[0]}.`);
  }
}

function scopesOf(table: Json, { each, input }: Source): Scope[] {
  const root: Scope = { value: table };
  const query = each === undefined ? undefined : compileQuery(each);
  // The library takes several times as long over a large table.
  if (query?.plainSteps) return query.plainSteps.reduce(stepInto, [root]);
  if (query) {
    // Neighbours share the scopes around them.
    const chain = [root];
    let before: Step[] = [];
    return query.locate(table, table).map((steps) => {
      let depth = 0;
      while (depth < steps.length && steps[depth] === before[depth]) depth++;
      for (; depth < steps.length; depth++) {
        const outer = chain[depth]!;
        chain[depth + 1] = { value: (outer.value as JsonObject)[steps[depth]!]!, outer };
      }
      before = steps;
      return chain[depth]!;
    });
  }
  const names = [input!].flat().filter((name) => !isPath(name));
  const isCase = isJsonObject(table) && names.some((name) => Object.hasOwn(table, name));
  if (isCase) return [root];
  const entries = isJsonObject(table)
    ? Object.values(table).filter((it) => Array.isArray(it) || isJsonObject(it))
    : Array.isArray(table)
      ? table
      : [];
  // A list has no names, so it holds cases: those of `[[test]]`, or of one document among several.
  const opensLists = names.length > 0 || isJsonObject(table);
  const values = opensLists && entries.some(Array.isArray) ? entries.flat() : entries;
  return values.map((value) => ({ value, outer: root }));
}

function stepInto(scopes: Scope[], name: string | null): Scope[] {
  const inner: Scope[] = [];
  for (const outer of scopes) {
    const { value: around } = outer;
    if (name !== null) {
      if (isJsonObject(around) && Object.hasOwn(around, name))
        inner.push({ value: around[name]!, outer });
    } else if (Array.isArray(around) || isJsonObject(around)) {
      for (const value of Object.values(around)) inner.push({ value, outer });
    }
  }
  return inner;
}

function namesIn(scopes: Scope[]): Set<string> {
  const objects = new Set<Json>();
  for (const scope of scopes)
    for (let it: Scope | undefined = scope; it; it = it.outer) objects.add(it.value);
  return new Set([...objects].filter(isJsonObject).flatMap(Object.keys));
}

type Test = (value: Json, table: Json) => boolean;

class CaseReader {
  readonly references: Reference[] = [];
  readonly names: string[];
  /** The conditions that have held for no case. */
  readonly unmet = new Set<string>();
  /** The one that was read last. */
  member = 'input';
  private readonly source: Source;
  private readonly types: Reading['types'];
  private readonly to: Partial<
    Record<'input' | 'output' | 'anyOf' | 'id' | 'group' | 'op' | 'title', Reference>
  > = {};
  private readonly refuses: Test;
  private readonly allowsEither: Test;

  constructor(source: Source, types: Reading['types']) {
    this.source = source;
    this.types = types;
    for (const member of ['input', 'output', 'anyOf', 'id', 'group', 'op', 'title'] as const) {
      if (source[member] === undefined) continue;
      const wantsList =
        member === 'input' || member === 'output' ? types[member] === 'json' : member === 'anyOf';
      this.references.push((this.to[member] = new Reference(member, source[member], !wantsList)));
    }
    this.names = this.references.flatMap(({ names }) => names);
    this.refuses = this.testOf(source.refuse);
    this.allowsEither = this.testOf(source.either);
  }

  /** Undefined for what is no case, such as a comment. */
  read(scope: Scope, table: Json, id: string, group: string): SourceCase | undefined {
    const { to, types, source } = this;
    // A comment would otherwise pass for a case, with the members of what encloses it.
    if (!isJsonObject(scope.value) && !to.input!.names.some(isPath)) return undefined;
    const input = present(to.input!.get(scope, table), types.input);
    const output = present(to.output?.get(scope, table), types.output);
    const anyOf = to.anyOf?.get(scope, table) ?? undefined;
    const mustRefuse = this.refuses(scope.value, table);
    const mayRefuse = this.allowsEither(scope.value, table);
    const hasAnswer = output !== undefined || anyOf !== undefined;
    if (input === undefined && !hasAnswer && !(mustRefuse && isJsonObject(scope.value)))
      return undefined;

    this.member = 'input';
    const it: SourceCase = {
      id: labelOf(to.id, scope, table) || id,
      group: labelOf(to.group, scope, table) || group,
      op: labelOf(to.op, scope, table) || 'case',
      payload:
        input === undefined ? new Uint8Array() : payloadOf(input, types.input, source.encoding),
      demand: mustRefuse ? 'refuse' : mayRefuse ? 'either' : 'accept',
      title: labelOf(to.title, scope, table),
      output: undefined,
      fault: undefined,
    };
    if (input === undefined)
      it.fault = `it has no input ${to.input!.names.map(quote).join(' or ')}`;
    else if (types.input !== 'json' && typeof input === 'string' && /\p{Cs}/u.test(input))
      it.fault = LONE_SURROGATE;
    else if (mustRefuse) return it;
    else if (hasAnswer) it.output = this.expected(output, anyOf);
    else if (to.output ?? to.anyOf)
      it.fault = `it has no expected output ${quote((to.output ?? to.anyOf)!.names.join(', '))}`;
    return it;
  }

  private expected(output: Json | undefined, anyOf: Json | undefined): string {
    const spell = (value: Json): string =>
      expectedOf(value, this.types.output, this.source.encoding);
    this.member = anyOf === undefined ? 'output' : 'anyOf';
    if (anyOf !== undefined && !Array.isArray(anyOf)) throw new WrongValue('is not a list');
    const own =
      output === undefined ? undefined : (this.to.output!.isList ? MEMBERS : '') + spell(output);
    if (anyOf === undefined) return own!;
    return ANY_OF + JSON.stringify([...new Set([own ?? [], anyOf.map(spell)].flat())]);
  }

  private testOf(condition: Source['refuse']): Test {
    if (typeof condition !== 'string') return () => condition === true;
    const holds = compileCondition(condition);
    this.unmet.add(condition);
    return (value, table) => {
      const isMet = holds(value, table);
      if (isMet) this.unmet.delete(condition);
      return isMet;
    };
  }
}

/** Only in JSON is null a value. */
function present(value: Json | undefined, type: string): Json | undefined {
  return value === null && type !== 'json' ? undefined : value;
}

function labelOf(reference: Reference | undefined, scope: Scope, table: Json): string | undefined {
  const value = reference?.get(scope, table) ?? undefined;
  if (value === undefined) return undefined;
  return reference!.isList ? Object.values(value).map(textOf).join('/') : textOf(value);
}
