import { choose } from '../ops/arguments.ts';
import { Refusal, type Bytes, type Operations } from '../ops/ops.ts';
import { CHUNK_KINDS, cut, FORMATS, plainBytes } from '../ops/streams.ts';
import { inflaters } from '../portable/inflate.ts';
import { decompress, transform } from './decompress.ts';
import { needing } from './errors.ts';

const HANDED: Record<(typeof CHUNK_KINDS)[number], (chunk: Bytes) => BufferSource[]> = {
  Uint8Array: (chunk) => [chunk],
  ArrayBuffer: (chunk) => [chunk.slice().buffer],
  DataView: (chunk) => [new DataView(chunk.buffer, chunk.byteOffset, chunk.length)],
  Int8Array: (chunk) => [new Int8Array(chunk.buffer, chunk.byteOffset, chunk.length)],
  gaps: (chunk) => [new Uint8Array(), chunk],
};

function chunksOf(bytes: Bytes, size: number, kind: string): BufferSource[] {
  return cut(bytes, size).flatMap(HANDED[choose('kind', kind, CHUNK_KINDS)]);
}

export const streams: Pick<Operations, 'compress' | 'decompress'> = {
  /** pako reads the result first: the engine's own decompressor might share the defect. */
  compress: async (args) => {
    const format = choose('format', args.format, FORMATS);
    const chunks = chunksOf(plainBytes(args), args.chunk, args.kind);
    const stream = needing(`${format} streams`, () => new CompressionStream(format));
    const packed = await transform(stream, chunks);
    const plain = inflatedByPako(format, packed);
    const again = await decompress(format, packed);
    if (again.length === plain.length && again.every((byte, at) => byte === plain[at]))
      return plain;
    throw new Refusal('DecompressionStream and pako read different bytes from this stream');
  },

  decompress: ({ format, chunk, kind, input }) =>
    decompress(choose('format', format, FORMATS), chunksOf(input, chunk, kind)),
};

function inflatedByPako(format: keyof typeof inflaters, input: Bytes): Uint8Array {
  try {
    return inflaters[format]({ input });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`pako refuses what CompressionStream wrote: ${error.message}`);
  }
}
