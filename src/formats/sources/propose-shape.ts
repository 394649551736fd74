// Finds the lists of records in a table, and the members that their records have.
import { isJsonObject, type Json, type JsonObject } from '../../model/json.ts';
import { compileQuery, valueAt } from './json-path.ts';

/** A list that may hold a table's cases. */
export interface RecordList {
  /** Its JSONPath, less the last selector. */
  path: string;
  /** The member that holds it. */
  name?: string;
  /** Whether other values, such as comments, stand among the records. */
  mixed: boolean;
  rows: Row[];
}

export interface Row {
  members: JsonObject;
  /** The members of the records that enclose it, less those that lead to it. */
  outer: JsonObject;
}

const DEEPEST = 4;
const MOST_SECTIONS = 500;

/** The outermost lists of records in some values, merged by path. */
export function recordLists(starts: readonly Start[], path = '$'): RecordList[] {
  const lists = new Map<string, RecordList>();
  const visit = (
    value: Json,
    at: string,
    outer: JsonObject,
    depth: number,
    name?: string,
  ): void => {
    const items = itemsOf(value);
    if (items) {
      const list = lists.get(at) ?? { path: at, name, mixed: false, rows: [] };
      for (const item of items) {
        const members = membersOf(item);
        if (members) list.rows.push({ members, outer });
        else list.mixed = true;
      }
      lists.set(at, list);
    } else if (
      isJsonObject(value) &&
      depth < DEEPEST &&
      Object.keys(value).length <= MOST_SECTIONS
    ) {
      for (const [key, member] of Object.entries(value)) {
        if (typeof member !== 'object') continue;
        visit(member, at + step(key), beside(value, key, outer), depth + 1, key);
      }
    }
  };
  for (const { value, outer } of starts) visit(value, path, outer, 0);
  return [...lists.values()].filter(({ rows }) => rows.length > 0);
}

export interface Start {
  value: Json;
  outer: JsonObject;
}

/** The records that a JSONPath selects. */
export function selectedList(tables: readonly Json[], each: string): RecordList {
  const query = compileQuery(each);
  const rows = tables.flatMap((table) =>
    query.locate(table, table).flatMap((steps) => {
      let [value, outer]: [Json, JsonObject] = [table, {}];
      for (const [at, key] of steps.entries()) {
        // The object that holds a case directly is its list.
        if (isJsonObject(value) && at < steps.length - 1) outer = beside(value, key, outer);
        value = valueAt(value, [key]);
      }
      const members = membersOf(value);
      return members ? [{ members, outer }] : [];
    }),
  );
  return { path: each, mixed: false, rows };
}

function beside(record: JsonObject, key: string | number, outer: JsonObject): JsonObject {
  const { [key]: _, ...others } = record;
  return { ...outer, ...others };
}

/** The lists that nearly every record of a list holds. */
export function innerLists({ path, rows }: RecordList): RecordList[] {
  const counts = countMembers(rows.map(({ members }) => members));
  return [...counts.keys()].flatMap((name) => {
    const holders = rows.filter(({ members }) => Array.isArray(members[name]));
    if (holders.length < 0.9 * rows.length) return [];
    const starts = holders.map(({ members, outer }) => ({
      value: members[name]!,
      outer: beside(members, name, outer),
    }));
    return recordLists(starts, `${path}[*]${step(name)}`).map((list) => ({ ...list, name }));
  });
}

/** How many of the records have each member, in the order of first appearance. */
export function countMembers(records: readonly JsonObject[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const record of records)
    for (const name in record) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** A member's name as a step of a JSONPath. */
export function step(name: string): string {
  return /^[a-z_]\w*$/i.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
}

/** The elements of a list, or the values of an object that gives names to records of one shape. */
function itemsOf(value: Json): Json[] | undefined {
  if (Array.isArray(value)) return value;
  if (!isJsonObject(value)) return undefined;
  const items = Object.values(value);
  if (items.length < 2 || !items.every(isJsonObject)) return undefined;
  const shared = [...countMembers(items).values()].filter((count) => count === items.length);
  return shared.length >= 2 ? items : undefined;
}

/** A record that is a list has the members `@[0]`, `@[1]` and so on. */
function membersOf(item: Json): JsonObject | undefined {
  if (!Array.isArray(item)) return isJsonObject(item) ? item : undefined;
  return Object.fromEntries(item.map((value, index) => [`@[${index}]`, value]));
}
