import { fromHex } from '../../../model/bytes.ts';
import { INPUT, LIMIT, refuse, UNSAFE } from '../format/errors.ts';
import { PACK_LIMITS } from '../format/limits.ts';
import { isDecimal } from '../format/text.ts';
import { requireJsonObject, withoutByteOrderMark } from '../json/decode.ts';
import { isCount, isObject, member, type Json, type JsonObject } from '../json/value.ts';
import type { Primitives } from '../primitives/primitives.ts';
import type { Stamp } from '../writer/pack.ts';
import { readPlan, type Plan } from '../writer/plan.ts';
import type { SourceTree } from '../writer/select.ts';
import { readContent } from './content.ts';

export interface Envelope {
  tree: SourceTree;
  plan: Plan;
  stamp: Stamp;
  isByteExact: boolean;
}

export const BYTE_EXACT = 'byte_exact_across_implementations';

/** Reads the payload of a `pack` vector. */
export function readEnvelope(primitives: Primitives, payload: Uint8Array): Envelope {
  const text = withoutByteOrderMark(primitives.decodeUtf8(payload));
  const envelope = requireJsonObject(text, INPUT, 'the envelope');
  const plan = readPlan(object(envelope, 'plan'));
  const uuid = envelope.get('uuid');
  if (typeof uuid !== 'string' || !/^[0-9a-f]{32}$/i.test(uuid)) {
    refuse(INPUT, 'uuid must be 32 hex digits');
  }
  const stamp = { uuid: fromHex(uuid), created: decimal(envelope, 'created_ns') };
  const tree = readTree(primitives, object(envelope, 'tree'));
  return { tree, plan, stamp, isByteExact: envelope.get(BYTE_EXACT) !== false };
}

function readTree(primitives: Primitives, tree: JsonObject): SourceTree {
  const name = tree.get('name');
  if (typeof name !== 'string') refuse(INPUT, 'the name of the tree must be a string');
  const directories = tree.has('directories_codepoints')
    ? list(tree, 'directories_codepoints').map(fromCodePoints)
    : list(tree, 'directories');
  const files = list(tree, 'files').map((entry) => {
    const codePoints = member(entry, 'path_codepoints');
    return {
      recipe: readContent(primitives, entry),
      path: codePoints === undefined ? member(entry, 'path') : fromCodePoints(codePoints),
      mtime: (member(entry, 'mtime_ns') ?? null) === null ? undefined : decimal(entry, 'mtime_ns'),
    };
  });
  if (files.reduce((sum, file) => sum + file.recipe.length, 0) > PACK_LIMITS.contentBytes) {
    refuse(LIMIT, `the envelope asks for more than ${PACK_LIMITS.contentBytes} bytes of content`);
  }
  return {
    name,
    directories: directories.map(pathString),
    files: files.map(({ path, mtime, recipe }) => ({
      path: pathString(path),
      mtime,
      content: recipe.make(),
    })),
  };
}

function object(parent: JsonObject, key: string): JsonObject {
  const value = parent.get(key);
  return isObject(value) ? value : refuse(INPUT, `${key} must be an object`);
}

function list(parent: JsonObject, key: string): Json[] {
  const value = parent.has(key) ? parent.get(key) : [];
  return Array.isArray(value) ? value : refuse(INPUT, `${key} must be an array`);
}

/** The integer in its shortest spelling. It may exceed 64 bits, so it stays text. */
function decimal(parent: Json, key: string): string {
  const value = member(parent, key);
  if (!isDecimal(value)) refuse(INPUT, `${key} must be a decimal string`);
  return /[1-9]/.test(value) ? value.replace(/^(-?)0+/, '$1') : '0';
}

function fromCodePoints(points: Json): string {
  const isCodePoint = (point: Json): point is number => isCount(point) && point <= 0x10ffff;
  if (!Array.isArray(points) || !points.every(isCodePoint)) {
    refuse(INPUT, 'code points must be an array of integers from 0 to 0x10ffff');
  }
  return points.map((point) => String.fromCodePoint(point)).join('');
}

function pathString(path: Json | undefined): string {
  return typeof path === 'string' ? path : refuse(UNSAFE, 'a path must be a string');
}
