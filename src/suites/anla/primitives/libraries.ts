import { deflate, Z_FINISH, Z_STREAM_END, zlibInflate, zlibInflateInit, ZStream } from 'pako';
import { sha256Hex } from '../../../model/bytes.ts';
import type { InflateFailure, Primitives } from './primitives.ts';
import { decodeUtf8, encodeUtf8 } from './utf8.ts';

/** DEFLATE cannot expand a byte further, so a short payload never earns a large buffer. */
const MAX_EXPANSION = 1032;

/** Plain JavaScript throughout: noble for hashes and pako for zlib. */
export const libraries: Primitives = {
  sha256: async (bytes) => sha256Hex(bytes),
  deflate: async (bytes, level) => deflate(bytes, { level }),
  inflate: async (payload, limit) => inflate(payload, limit),
  decodeUtf8,
  encodeUtf8,
};

/** pako's own `inflate` has no output limit, and reads on into a second stream. */
function inflate(payload: Uint8Array, limit: number): Uint8Array | InflateFailure {
  const stream = new ZStream();
  zlibInflateInit(stream);
  stream.input = payload;
  stream.avail_in = payload.length;
  stream.output = new Uint8Array(Math.min(limit, payload.length * MAX_EXPANSION) + 1);
  stream.avail_out = stream.output.length;
  const status = zlibInflate(stream, Z_FINISH);
  if (stream.next_out > limit) return 'too long';
  if (status !== Z_STREAM_END || stream.avail_in > 0) return 'malformed';
  return stream.output.subarray(0, stream.next_out);
}
