import { Z_NO_FLUSH, Z_OK, Z_STREAM_END, zlibInflate, zlibInflateInit2, ZStream } from 'pako';
import { concatBytes } from '../../../model/bytes.ts';
import { limitOutput } from '../ops/limits.ts';
import type { Operations } from '../ops/ops.ts';
import { demand } from './refusal.ts';

const CHUNK_BYTES = 1 << 14;

/** zlib selects the wrapping by the sign and size of its `windowBits`. */
export const inflaters = {
  deflate: ({ input }) => inflate(input, 15),
  'deflate-raw': ({ input }) => inflate(input, -15),
  gzip: ({ input }) => inflate(input, 31),
} satisfies Partial<Operations>;

/** Below pako's own `inflate`, which guesses the wrapping and does not say where the stream ends. */
function inflate(input: Uint8Array, windowBits: number): Uint8Array {
  const stream = Object.assign(new ZStream(), { input, avail_in: input.length });
  const chunks: Uint8Array[] = [];
  let status: number = zlibInflateInit2(stream, windowBits);
  while (status === Z_OK) {
    const output = new Uint8Array(CHUNK_BYTES);
    Object.assign(stream, { output, next_out: 0, avail_out: CHUNK_BYTES });
    status = zlibInflate(stream, Z_NO_FLUSH);
    chunks.push(output.subarray(0, stream.next_out));
    limitOutput(stream.total_out);
  }
  demand(status === Z_STREAM_END, stream.msg || 'the stream needs more input, or a dictionary');
  demand(stream.avail_in === 0, 'there are bytes after the stream');
  return concatBytes(chunks);
}
