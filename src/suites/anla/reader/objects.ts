import { concatBytes } from '../../../model/bytes.ts';
import { INTEGRITY, INVALID, LIMIT, quote, refuse, UNSAFE, UNSUPPORTED } from '../format/errors.ts';
import { overlapInOrder, type Task } from '../format/in-order.ts';
import { hasLoneSurrogate, isDecimal, isSafePath } from '../format/text.ts';
import type { JsonPath } from '../json/parse.ts';
import { isObject, member, type Json, type JsonObject } from '../json/value.ts';
import { requireCount, type Reading } from './reading.ts';

export interface FileEntry {
  type: 'file';
  path: string;
  size: number;
  sha256: string;
  mtime: string | undefined;
  /** The content, in order. Stored chunks are views of the archive. */
  pieces: Uint8Array[];
}

export type Entry = FileEntry | { type: 'directory'; path: string };

export async function readObjects(
  reading: Reading,
  objects: Json[],
  chunks: Map<string, Uint8Array>,
): Promise<Entry[]> {
  const { primitives, limits, trail } = reading;
  const entries = new Map<string, Entry>();
  const hashByReferences = new Map<string, Promise<string>>();
  let declared = 0;
  let joined = 0;

  const start = (object: Json): Task | undefined => {
    const name = `objects[${entries.size}]`;
    const place = ['objects', entries.size];
    const at = (key: string): JsonPath => [...place, key];
    trail?.structures.push({ name, place });
    if (!isObject(object)) refuse(INVALID, `${name} is not an object`);
    const path = readPath(reading, object.get('path'), at('path'));
    if (entries.has(path)) refuse(UNSAFE, `two objects have the path ${quote(path)}`, at('path'));
    const type = object.get('type');
    if (type === 'directory') {
      entries.set(path, { type, path });
      return undefined;
    }
    if (type !== 'file')
      refuse(UNSUPPORTED, `${name} is neither a file nor a directory`, at('type'));

    const size = requireCount(object, 'size', name, place);
    const { ids, pieces } = readReferences(object, name, place, size, chunks);
    declared += size;
    if (declared > limits.totalBytes) refuse(LIMIT, 'the files are too large in all', at('size'));
    const finish = (sha256: string): void => {
      if (sha256 !== object.get('sha256')) {
        refuse(INTEGRITY, `wrong hash for ${quote(path)}`, at('sha256'));
      }
      file.sha256 = sha256;
    };
    const file: FileEntry = { type, path, size, sha256: '', mtime: mtimeOf(object), pieces };
    entries.set(path, file);

    // A file of one chunk was hashed with that chunk, and a copy of a file with the original.
    if (ids.length === 1) {
      finish(ids[0]!);
      return undefined;
    }
    const key = ids.join('');
    let hash = hashByReferences.get(key);
    if (!hash) {
      joined += size;
      if (joined > limits.memoryBytes) refuse(LIMIT, 'the files are too large to join in memory');
      hashByReferences.set(key, (hash = primitives.sha256(concatBytes(pieces))));
    }
    return { bytes: size, done: hash.then(finish) };
  };
  await overlapInOrder(objects, start, { oneByOne: trail !== undefined });
  return [...entries.values()];
}

function readPath({ primitives, limits }: Reading, path: Json | undefined, at: JsonPath): string {
  if (typeof path !== 'string') refuse(UNSAFE, 'an object has no path string', at);
  if (!isSafePath(path) || path.includes('\\') || hasLoneSurrogate(path)) {
    refuse(UNSAFE, `unsafe path ${quote(path)}`, at);
  }
  // Most paths are too short to reach either limit: a code unit takes at most three bytes.
  if (path.length * 3 > limits.pathBytes && primitives.encodeUtf8(path).length > limits.pathBytes) {
    refuse(LIMIT, `the path ${quote(path)} is too long`, at);
  }
  if (path.length > limits.pathDepth && path.split('/').length > limits.pathDepth) {
    refuse(LIMIT, `the path ${quote(path)} is too deep`, at);
  }
  return path;
}

function readReferences(
  file: JsonObject,
  name: string,
  place: JsonPath,
  size: number,
  chunks: Map<string, Uint8Array>,
): { ids: string[]; pieces: Uint8Array[] } {
  const references = file.get('chunks');
  if (!Array.isArray(references)) {
    refuse(INVALID, `${name}: chunks is not an array`, [...place, 'chunks']);
  }
  const ids: string[] = [];
  const pieces: Uint8Array[] = [];
  let covered = 0;
  for (const reference of references) {
    const at = [...place, 'chunks', ids.length];
    if (!isObject(reference)) refuse(INVALID, `${name}: a reference is not an object`, at);
    const id = reference.get('id');
    if (typeof id !== 'string')
      refuse(INVALID, `${name}: a reference has no id string`, [...at, 'id']);
    const piece =
      chunks.get(id) ?? refuse(INVALID, `${name}: no chunk has the id ${quote(id)}`, [...at, 'id']);
    if (requireCount(reference, 'length', name, at) !== piece.length) {
      refuse(INTEGRITY, `${name}: a reference and its chunk differ in length`, [...at, 'length']);
    }
    ids.push(id);
    pieces.push(piece);
    covered += piece.length;
  }
  if (covered !== size) {
    refuse(INTEGRITY, `${name}: the chunks hold ${covered} bytes, not ${size}`, [...place, 'size']);
  }
  return { ids, pieces };
}

function mtimeOf(file: JsonObject): string | undefined {
  const mtime = member(file.get('metadata'), 'mtime_ns');
  return isDecimal(mtime) ? mtime : undefined;
}
