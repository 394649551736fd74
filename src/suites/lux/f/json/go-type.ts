import { refuseJson, type JsonNode, parseFirstValue, skipWhitespace } from './syntax.ts';

export interface Reading {
  source: Uint8Array;
  unknownMembers: 'refuse' | 'ignore';
}

/** What a type looks like in JSON, for tools that make up documents. */
export type Shape =
  | { kind: 'integer'; min: bigint; max: bigint }
  | { kind: 'string' | 'bytes' }
  | { kind: 'id'; prefix: string }
  | { kind: 'array'; length: number }
  | { kind: 'list' | 'map'; element: Shape }
  | { kind: 'struct'; members: [name: string, shape: Shape][] };

/** How Go's `encoding/json` treats one Go type. */
export interface GoType<T> {
  shape: Shape;
  zero(): T;
  /** Go decodes into the storage that it has, so `current` shows through and may be changed. */
  read(node: JsonNode, current: T, reading: Reading): T;
  /** As `json.Marshal` writes it. */
  write(value: T): string;
}

export type ValueOf<Type> = Type extends GoType<infer T> ? T : never;

/**
 * A `Decoder` with `DisallowUnknownFields`, then `More`. That reports nothing more at a closing
 * bracket or brace, so whatever follows one is never read.
 */
export function decodeStrictly<T>(type: GoType<T>, source: Uint8Array): T {
  return decode(type, { source, unknownMembers: 'refuse' }, ']}');
}

/** `json.Unmarshal`. */
export function unmarshal<T>(type: GoType<T>, source: Uint8Array): T {
  return decode(type, { source, unknownMembers: 'ignore' }, '');
}

export function refuseKind(node: JsonNode, wanted: string): never {
  return refuseJson(`this ${node.kind} stands where ${wanted} belongs`, node.start);
}

function decode<T>(type: GoType<T>, reading: Reading, mayFollow: string): T {
  const root = parseFirstValue(reading.source);
  const offset = skipWhitespace(reading.source, root.end);
  const next = reading.source[offset];
  if (next !== undefined && !mayFollow.includes(String.fromCharCode(next))) {
    refuseJson('content after the document', offset);
  }
  return type.read(root, type.zero(), reading);
}
