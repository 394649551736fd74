// RFC 9535 over JSON whose numbers stay as written.
import { jsonpath, JSONPathEnvironment, JSONPathNode, type JSONValue } from 'json-p3';
import { InputError, messageOf } from '../../model/errors.ts';
import {
  exactDecimal,
  JsonNumber,
  MAX_JSON_DEPTH,
  type Json,
  type JsonObject,
} from '../../model/json.ts';
import { quote } from '../../model/words.ts';

export type Step = string | number;

export interface Query {
  /** It can select one value at most. */
  isSingular: boolean;
  /** Where it is only names and wildcards, as most are: those, with null for a wildcard. */
  plainSteps?: (string | null)[];
  /** The steps from `start` to each value that it selects. */
  locate: (start: Json, table: Json) => Step[][];
}

export type Condition = (value: Json, table: Json) => boolean;

const { InfixExpression, NumberLiteral } = jsonpath.expressions;
const environment = new JSONPathEnvironment({ maxRecursionDepth: MAX_JSON_DEPTH + 1 });

/** A path that starts with `@` is from the value that it is given. */
export function compileQuery(path: string): Query {
  const query = compile(path.replace(/^@/, '$'), path);
  const steps = query.segments.map((segment) => {
    const [selector, ...others] = segment.selectors;
    if (others.length > 0 || segment.toString().startsWith('..')) return undefined;
    if (selector instanceof jsonpath.selectors.NameSelector) return selector.name;
    return selector instanceof jsonpath.selectors.WildcardSelector ? null : undefined;
  });
  return {
    plainSteps: steps.every((step) => step !== undefined) ? steps : undefined,
    isSingular: query.singularQuery(),
    locate: (start, table) => {
      let nodes: Iterable<JSONPathNode> = [
        new JSONPathNode(viewOf(start, table), [], viewOf(table, table)),
      ];
      for (const segment of query.segments) nodes = segment.lazyResolve(nodes);
      return Array.from(nodes, ({ location }) => location);
    },
  };
}

export function compileCondition(condition: string): Condition {
  const { segments } = compile(`$[?${condition}]`, condition);
  const [filter, ...others] = segments.flatMap(({ selectors }) => selectors);
  if (!(filter instanceof jsonpath.selectors.FilterSelector) || others.length > 0)
    throw new InputError(`${quote(condition)} is not one JSONPath condition`);
  return (value, table) =>
    filter.expression.evaluate({
      environment,
      currentValue: viewOf(value, table),
      rootValue: viewOf(table, table),
    });
}

export function valueAt(start: Json, steps: readonly Step[]): Json {
  return steps.reduce((value: Json, step) => (value as JsonObject)[step]!, start);
}

function compile(path: string, written: string): jsonpath.JSONPathQuery {
  try {
    const query = environment.compile(path);
    compareExactly(query);
    return query;
  } catch (error) {
    throw new InputError(`${quote(written)} is not JSONPath: ${messageOf(error)}`);
  }
}

/** What the library sees of a number: a double if one has its value, or else a symbol for that value. */
function standIn(text: string): number | symbol {
  const [double, exact] = [Number(text), exactDecimal(text)];
  const isSame = Number.isFinite(double) && exactDecimal(String(double)) === exact;
  return isSame ? double : Symbol.for(exact);
}

const views = new WeakMap<object, unknown>();

/** A value of a table, with stand-ins. Most tables need none, and are seen as they are. */
function viewOf(value: Json, table: Json): JSONValue {
  if (typeof table !== 'object' || table === null) return table;
  if (!views.has(table)) views.set(table, holdsSpelling(table) ? copy(table) : table);
  const whole = views.get(table);
  return (value === table ? whole : whole === table ? value : copy(value)) as JSONValue;
}

function holdsSpelling(value: Json): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (value instanceof JsonNumber) return true;
  if (Array.isArray(value)) return value.some(holdsSpelling);
  for (const name in value) if (holdsSpelling(value[name]!)) return true;
  return false;
}

function copy(value: Json): unknown {
  if (value instanceof JsonNumber) return standIn(value.text);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy);
  return Object.fromEntries(
    Object.entries(value as JsonObject).map(([name, it]) => [name, copy(it)]),
  );
}

/** Gives a query's literals their stand-ins too, and teaches its comparisons to order symbols. */
function compareExactly(node: unknown): void {
  if (typeof node !== 'object' || node === null || node === environment) return;
  if (node instanceof NumberLiteral) {
    const value = standIn(node.token.value);
    Object.assign(node, { evaluate: () => value });
  }
  Object.values(node).forEach(compareExactly);
  if (!(node instanceof InfixExpression) || !/^[<>]/.test(node.operator)) return;
  const usual = node.evaluate.bind(node);
  node.evaluate = (context) => {
    const [left, right] = [node.left, node.right].map((it) => decimalOf(it.evaluate(context)));
    if (left === undefined || right === undefined) return usual(context);
    return jsonpath.expressions.compare(order(left, right), node.operator, 0);
  };
}

function decimalOf(operand: unknown): string | undefined {
  const value = operand instanceof jsonpath.JSONPathNodeList ? operand.nodes[0]?.value : operand;
  if (typeof value === 'symbol' && value !== jsonpath.Nothing) return value.description;
  return typeof value === 'number' ? exactDecimal(String(value)) : undefined;
}

/** Of two results of `exactDecimal`: negative if the first is less. */
function order(left: string, right: string): number {
  const partsOf = (decimal: string): { sign: number; digits: string; size: bigint } => {
    const [digits = '', power = '0'] = decimal.replace('-', '').split('e');
    const sign = decimal === '0' ? 0 : decimal.startsWith('-') ? -1 : 1;
    return { sign, digits, size: BigInt(power) + BigInt(digits.length) };
  };
  const [a, b] = [partsOf(left), partsOf(right)];
  if (a.sign !== b.sign || left === right) return a.sign - b.sign;
  return (a.size === b.size ? a.digits > b.digits : a.size > b.size) ? a.sign : -a.sign;
}
