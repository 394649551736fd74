import { ParseError, parseTOML, type AST } from 'toml-eslint-parser';
import { InputError } from '../../model/errors.ts';
import type { Json, JsonObject } from '../../model/json.ts';
import { MAX_DEPTH, numberOf, setMember } from './members.ts';

type Step = string | number;

/** From the syntax tree, which keeps numbers and dates as they were written. */
export function parseToml(text: string, file: string): Json {
  const tooDeep = (line?: number): InputError =>
    new InputError(`past the limit of ${MAX_DEPTH} levels of nesting`, { file, line });

  const valueOf = (node: AST.TOMLContentNode, depth: number): Json => {
    if (depth > MAX_DEPTH) throw tooDeep(node.loc.start.line);
    if (node.type === 'TOMLArray') return node.elements.map((it) => valueOf(it, depth + 1));
    if (node.type === 'TOMLInlineTable') return fill({}, node.body, depth);
    if (node.kind === 'string' || node.kind === 'boolean') return node.value;
    const written = text.slice(...node.range);
    return node.kind === 'integer' || node.kind === 'float' ? numberOf(written) : written;
  };
  const fill = (
    table: JsonObject,
    body: (AST.TOMLKeyValue | AST.TOMLTable)[],
    depth: number,
  ): JsonObject => {
    for (const node of body) {
      if (depth + node.key.keys.length > MAX_DEPTH) throw tooDeep(node.loc.start.line);
      if (node.type === 'TOMLTable') {
        fill(tableAt(table, node.resolvedKey), node.body, node.resolvedKey.length);
        continue;
      }
      const path = node.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));
      const value = valueOf(node.value, depth + path.length);
      setMember(tableAt(table, path.slice(0, -1)), path.at(-1)!, value);
    }
    return table;
  };

  try {
    return fill({}, parseTOML(text, { tomlVersion: '1.1' }).body[0].body, 0);
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!(error instanceof ParseError)) throw error;
    throw new InputError(`not TOML: ${error.message}`, { file, line: error.lineNumber });
  }
}

/** Makes the tables and the lists of tables on the way. */
function tableAt(root: JsonObject, path: readonly Step[]): JsonObject {
  return path.reduce((parent: JsonObject, step, at) => {
    if (!Object.hasOwn(parent, step))
      setMember(parent, String(step), typeof path[at + 1] === 'number' ? [] : {});
    return parent[step] as JsonObject;
  }, root);
}
