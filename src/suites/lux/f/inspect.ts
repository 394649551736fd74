import { toHex } from '../../../model/bytes.ts';
import type { Label, Panel } from '../../../model/tools.ts';
import { tryDecode } from '../qzdf/codecs.ts';
import { derivedPanel } from '../qzdf/tooling.ts';
import { attempt, Refusal } from '../refusal.ts';
import { spansOf } from '../zap/inspect.ts';
import { feeOf, gasOf } from './gas.ts';
import { readGenesis } from './genesis.ts';
import { addressOf } from './identity.ts';
import { decodeStrictly, type GoType } from './json/go-type.ts';
import { unquote } from './json/strings.ts';
import { type JsonNode, parseFirstValue } from './json/syntax.ts';
import { operationOf } from './operations.ts';
import { SCHEMAS } from './schemas.ts';
import { transactionMessages } from './wire.ts';

/** No schema goes deeper than the fields of a committee's members. */
const LABELLED_DEPTH = 3;

/** The members of the JSON inside a transaction. The layout's own labels name the rest. */
export function labelPayload(input: Uint8Array): Label[] {
  const span = spansOf(transactionMessages, input).find(({ name }) => name === 'payload');
  if (!span) return [];
  return labelJson(input.subarray(span.start, span.end), 'payload').map((label) => ({
    ...label,
    start: span.start + label.start,
    end: span.start + label.end,
  }));
}

export function labelGenesis(document: Uint8Array): Label[] {
  if (document.length === 0) return [];
  return [{ start: 0, end: document.length, name: 'genesis' }, ...labelJson(document, 'genesis')];
}

export function describeTransaction(input: Uint8Array): Panel[] {
  const transaction = tryDecode(transactionMessages, input);
  const operation = transaction && operationOf(transaction);
  if (!operation) return [];
  const rows: [string, string][] = [];
  const payload = attempt(() => decodeStrictly(operation.schema, transaction.payload));
  if (operation.subject && !(payload instanceof Refusal)) {
    rows.push(['required subject', toHex(operation.subject(payload, transaction.scheme))]);
  }
  if (transaction.publicKey.length > 0) {
    rows.push(['address of the key', toHex(addressOf(transaction.publicKey))]);
  }
  const gas = attempt(() => gasOf(operation, transaction));
  if (!(gas instanceof Refusal)) rows.push(['gas', String(gas)], ['fee', `${feeOf(gas)} nLUX`]);
  return [documentPanel('Payload', operation.schema, payload), ...derivedPanel(rows)];
}

export function describeGenesis(document: Uint8Array): Panel[] {
  const genesis = attempt(() => readGenesis(document));
  return [documentPanel('Genesis', SCHEMAS.genesis, genesis)];
}

function documentPanel<T>(name: string, schema: GoType<T>, value: T | Refusal): Panel {
  const title = `${name}, as Go reads it`;
  return value instanceof Refusal
    ? { kind: 'text', title, text: `Refused: ${value.words}.` }
    : { kind: 'code', title, text: schema.write(value) };
}

function labelJson(source: Uint8Array, name: string): Label[] {
  const root = attempt(() => parseFirstValue(source));
  if (root instanceof Refusal) return [];
  const after = { start: root.end, end: source.length, name: `${name} (after the document)` };
  return [...labelChildren(source, root, name, 1), ...(after.start < after.end ? [after] : [])];
}

/** Numbers in arrays are bytes of one value, and get no labels of their own. */
function labelChildren(source: Uint8Array, node: JsonNode, path: string, depth: number): Label[] {
  if (depth > LABELLED_DEPTH) return [];
  const labelled = (child: JsonNode, start: number, name: string): Label[] => [
    { start, end: child.end, name },
    ...labelChildren(source, child, name, depth + 1),
  ];
  if (node.kind === 'object') {
    return node.members.flatMap(({ name, value }) =>
      labelled(value, name.start, `${path}.${unquote(source, name).slice(0, 64)}`),
    );
  }
  if (node.kind !== 'array') return [];
  return node.items.flatMap((item, index) =>
    item.kind === 'object' ? labelled(item, item.start, `${path}[${index}]`) : [],
  );
}
