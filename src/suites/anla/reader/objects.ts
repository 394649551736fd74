import { concatBytes } from '../../../model/bytes.ts';
import { INTEGRITY, INVALID, LIMIT, quote, refuse, UNSAFE, UNSUPPORTED } from '../format/errors.ts';
import { overlapInOrder } from '../format/in-order.ts';
import { hasLoneSurrogate, isDecimal, isSafePath } from '../format/text.ts';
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
  const { primitives, limits } = reading;
  const entries = new Map<string, Entry>();
  const hashByReferences = new Map<string, Promise<string>>();
  let declared = 0;
  let joined = 0;

  await overlapInOrder(objects, (object) => {
    if (!isObject(object)) refuse(INVALID, `objects[${entries.size}] is not an object`);
    const path = readPath(reading, object.get('path'));
    if (entries.has(path)) refuse(UNSAFE, `two objects have the path ${quote(path)}`);
    const type = object.get('type');
    if (type === 'directory') {
      entries.set(path, { type, path });
      return undefined;
    }
    const name = `objects[${entries.size}]`;
    if (type !== 'file') refuse(UNSUPPORTED, `${name} is neither a file nor a directory`);

    const size = requireCount(object, 'size', name);
    const { ids, pieces } = readReferences(object, name, size, chunks);
    declared += size;
    if (declared > limits.totalBytes) refuse(LIMIT, 'the files are too large in all');
    const finish = (sha256: string): void => {
      if (sha256 !== object.get('sha256')) refuse(INTEGRITY, `wrong hash for ${quote(path)}`);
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
  });
  return [...entries.values()];
}

function readPath({ primitives, limits }: Reading, path: Json | undefined): string {
  if (typeof path !== 'string') refuse(UNSAFE, 'an object has no path string');
  if (!isSafePath(path) || path.includes('\\') || hasLoneSurrogate(path)) {
    refuse(UNSAFE, `unsafe path ${quote(path)}`);
  }
  // Most paths are too short to reach either limit: a code unit takes at most three bytes.
  if (path.length * 3 > limits.pathBytes && primitives.encodeUtf8(path).length > limits.pathBytes) {
    refuse(LIMIT, `the path ${quote(path)} is too long`);
  }
  if (path.length > limits.pathDepth && path.split('/').length > limits.pathDepth) {
    refuse(LIMIT, `the path ${quote(path)} is too deep`);
  }
  return path;
}

function readReferences(
  file: JsonObject,
  name: string,
  size: number,
  chunks: Map<string, Uint8Array>,
): { ids: string[]; pieces: Uint8Array[] } {
  const references = file.get('chunks');
  if (!Array.isArray(references)) refuse(INVALID, `${name}: chunks is not an array`);
  const ids: string[] = [];
  const pieces: Uint8Array[] = [];
  let covered = 0;
  for (const reference of references) {
    if (!isObject(reference)) refuse(INVALID, `${name}: a reference is not an object`);
    const id = reference.get('id');
    if (typeof id !== 'string') refuse(INVALID, `${name}: a reference has no id string`);
    const piece = chunks.get(id) ?? refuse(INVALID, `${name}: no chunk has the id ${quote(id)}`);
    if (requireCount(reference, 'length', name) !== piece.length) {
      refuse(INTEGRITY, `${name}: a reference and its chunk differ in length`);
    }
    ids.push(id);
    pieces.push(piece);
    covered += piece.length;
  }
  if (covered !== size) refuse(INTEGRITY, `${name}: the chunks hold ${covered} bytes, not ${size}`);
  return { ids, pieces };
}

function mtimeOf(file: JsonObject): string | undefined {
  const mtime = member(file.get('metadata'), 'mtime_ns');
  return isDecimal(mtime) ? mtime : undefined;
}
