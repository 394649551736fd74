// micro-eth-signer has this too, but it builds a new hasher for each node of the tree, and that
// cost a sixth of the suite's time.
import { sha256 } from '@noble/hashes/sha2.js';
import type { Shape } from './schema.ts';

const CHUNK_SIZE = 32;
const pair = new Uint8Array(2 * CHUNK_SIZE);
/** The root of an empty tree, by its depth. */
const emptyRoots: Uint8Array[] = [new Uint8Array(CHUNK_SIZE)];

/** SSZ's `hash_tree_root`, for the types that a delta has. The value must be one that encodes. */
export function merkleRoot({ info }: Shape, value: unknown): Uint8Array {
  const { type, fields, inner, N: bound = 0 } = info;
  if (fields) {
    const members = value as Record<string, unknown>;
    const roots = Object.entries(fields).map(([name, field]) => merkleRoot(field, members[name]));
    return merkleize(roots, roots.length);
  }
  if (!inner) return integerChunk(value as number | bigint);
  const items = value as Uint8Array | unknown[];
  const root =
    items instanceof Uint8Array
      ? merkleize(chunksOf(items), Math.ceil(bound / CHUNK_SIZE))
      : merkleize(
          items.map((item) => merkleRoot(inner, item)),
          bound,
        );
  return type === 'list' ? hashPair(root, integerChunk(items.length)) : root;
}

function merkleize(chunks: Uint8Array[], limit: number): Uint8Array {
  let level = chunks;
  let depth = 0;
  for (; 2 ** depth < limit; depth++) {
    const parents: Uint8Array[] = [];
    for (let index = 0; index < level.length; index += 2) {
      parents.push(hashPair(level[index]!, level[index + 1] ?? emptyRoot(depth)));
    }
    level = parents;
  }
  return level[0] ?? emptyRoot(depth);
}

function emptyRoot(depth: number): Uint8Array {
  return (emptyRoots[depth] ??= hashPair(emptyRoot(depth - 1), emptyRoot(depth - 1)));
}

function hashPair(left: Uint8Array, right: Uint8Array): Uint8Array {
  pair.set(left);
  pair.set(right, CHUNK_SIZE);
  return sha256(pair);
}

function chunksOf(bytes: Uint8Array): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += CHUNK_SIZE) {
    const chunk = new Uint8Array(CHUNK_SIZE);
    chunk.set(bytes.slice(at, at + CHUNK_SIZE));
    chunks.push(chunk);
  }
  return chunks;
}

function integerChunk(value: number | bigint): Uint8Array {
  const chunk = new Uint8Array(CHUNK_SIZE);
  for (let at = 0, rest = BigInt(value); rest > 0n; rest >>= 8n) chunk[at++] = Number(rest & 255n);
  return chunk;
}
