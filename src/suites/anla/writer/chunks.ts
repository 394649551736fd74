import { LIMIT, refuse } from '../format/errors.ts';
import { overlapInOrder } from '../format/in-order.ts';
import { PACK_LIMITS } from '../format/limits.ts';
import type { Primitives } from '../primitives/primitives.ts';
import { cutterFor, type Cutter } from './cuts.ts';
import type { Plan } from './plan.ts';
import type { SourceFile } from './select.ts';

/** Some bytes of a file, with their SHA-256 once it is known. */
export interface Piece {
  raw: Uint8Array;
  id: string;
}

export interface CutFile extends SourceFile {
  whole: Piece;
  pieces: Piece[];
}

export interface EncodedChunk extends Piece {
  codec: 'store' | 'deflate';
  payload: Uint8Array;
  payloadSha256: string;
}

/** Up to this length, looking a piece up by its content is far cheaper than hashing it again. */
const SHORT_PIECE_BYTES = 16;

/** Under `auto`, compression must save more than this (SPEC.md §8.3.1). */
const AUTO_MARGIN_BYTES = 8;

/** Cuts the files, and hashes them and their pieces. */
export async function cutFiles(
  primitives: Primitives,
  files: SourceFile[],
  plan: Plan,
): Promise<CutFile[]> {
  const cutter = await cutterFor(primitives, plan);
  const unhashed: Piece[] = [];
  const short = new Map<string, Piece>();
  const pieceOf = (raw: Uint8Array): Piece => {
    const key = raw.length <= SHORT_PIECE_BYTES ? raw.join() : undefined;
    let piece = key === undefined ? undefined : short.get(key);
    if (!piece) unhashed.push((piece = { raw, id: '' }));
    if (key !== undefined) short.set(key, piece);
    if (short.size > PACK_LIMITS.chunks) refuse(LIMIT, 'too many chunks to write');
    return piece;
  };

  let allowance = PACK_LIMITS.references;
  const cut = files.map((file) => {
    const slices = slice(file.content, cutter, allowance);
    allowance -= slices.length;
    // The whole file is queued first: its hash takes longest, and the pieces' can run beside it.
    const whole = pieceOf(file.content);
    return { ...file, whole, pieces: slices.length === 1 ? [whole] : slices.map(pieceOf) };
  });
  await overlapInOrder(unhashed, (piece) => ({
    bytes: piece.raw.length,
    done: primitives.sha256(piece.raw).then((id) => (piece.id = id)),
  }));
  return cut;
}

function slice(content: Uint8Array, cutter: Cutter, allowance: number): Uint8Array[] {
  const slices: Uint8Array[] = [];
  for (let start = 0; start < content.length;) {
    if (slices.length === allowance) refuse(LIMIT, 'too many chunk references to write');
    const end = start + cutter(content, start);
    slices.push(content.subarray(start, end));
    start = end;
  }
  return slices;
}

/** One chunk for each distinct piece, in order of first use. */
export async function encodeChunks(
  primitives: Primitives,
  files: CutFile[],
  plan: Plan,
): Promise<EncodedChunk[]> {
  const chunks = new Map<string, EncodedChunk>();
  for (const { id, raw } of files.flatMap((file) => file.pieces)) {
    if (chunks.has(id)) continue;
    chunks.set(id, { id, raw, codec: 'store', payload: raw, payloadSha256: id });
  }
  if (chunks.size > PACK_LIMITS.chunks) refuse(LIMIT, 'too many chunks to write');
  if (plan.compression !== 'store') {
    await overlapInOrder(chunks.values(), (chunk) => ({
      bytes: chunk.raw.length + ENCODER_BYTES,
      done: compress(primitives, chunk, plan),
    }));
  }
  return [...chunks.values()];
}

/** About what a zlib encoder holds while it runs. */
const ENCODER_BYTES = 2 ** 18;

async function compress(primitives: Primitives, chunk: EncodedChunk, plan: Plan): Promise<void> {
  const payload = await primitives.deflate(chunk.raw, plan.deflate_level);
  if (plan.compression === 'auto' && payload.length + AUTO_MARGIN_BYTES >= chunk.raw.length) return;
  chunk.codec = 'deflate';
  chunk.payload = payload;
  chunk.payloadSha256 = await primitives.sha256(payload);
}
