import * as zlib from 'node:zlib';
import { expect, test } from 'vitest';
import { expectCaught, patch } from './testing/plant.ts';

const ZLIB = {
  CompressionStream: {
    deflate: zlib.deflateSync,
    'deflate-raw': zlib.deflateRawSync,
    gzip: zlib.gzipSync,
  },
  DecompressionStream: {
    deflate: zlib.inflateSync,
    'deflate-raw': zlib.inflateRawSync,
    gzip: zlib.gunzipSync,
  },
};

const bytesOf = (chunk) =>
  ArrayBuffer.isView(chunk)
    ? Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength)
    : Buffer.from(chunk);

/** A stream that gathers its chunks, and writes what `change` makes of them with zlib's help. */
const stream = (name, change, read = bytesOf) =>
  patch(
    globalThis,
    name,
    () =>
      function (format) {
        const chunks = [];
        return new TransformStream({
          transform: (chunk) => void chunks.push(read(chunk)),
          flush: (to) =>
            to.enqueue(change(ZLIB[name][format], Buffer.concat(chunks), format, chunks)),
        });
      },
  );
const compressing = (...how) => stream('CompressionStream', ...how);
const inflating = (...how) => stream('DecompressionStream', ...how);
const both = (first, second) => () => {
  const restores = [first(), second()];
  return () => restores.forEach((restore) => restore());
};
const plainly = (real, input) => real(input);
const flipLast = (bytes, format) =>
  format === 'deflate' ? bytes.with(-1, bytes.at(-1) ^ 1) : bytes;

test('a sound compressor of the same build turns no row red', async () => {
  await expect(expectCaught(/^compress\./, compressing(plainly))).rejects.toThrow('no passing row');
});

test.each([
  [
    'writes nothing for no input',
    compressing((real, input) => (input.length > 0 ? real(input) : input)),
  ],
  [
    'stops at an empty chunk',
    compressing((real, input, _, chunks) => real(chunks[0]?.length === 0 ? chunks[0] : input)),
  ],
  [
    'ignores the offset of a view',
    compressing(plainly, (chunk) => Buffer.from(chunk.buffer ?? chunk, 0, chunk.byteLength)),
  ],
  ['counts its input in 16 bits', compressing((real, input) => real(input.subarray(0, 65_535)))],
  [
    'writes a gzip member for each chunk',
    compressing((real, input, format, chunks) =>
      format === 'gzip' && chunks.length > 1
        ? Buffer.concat(chunks.map((chunk) => real(chunk)))
        : real(input),
    ),
  ],
  [
    'has a wrong Adler-32, as its decompressor has',
    both(
      compressing((real, input, format) => flipLast(real(input), format)),
      inflating((real, input, format) => real(flipLast(input, format))),
    ),
  ],
  [
    'writes deflate without its wrapping, as its decompressor reads it',
    both(
      compressing((real, input, format) =>
        (format === 'deflate' ? zlib.deflateRawSync : real)(input),
      ),
      inflating((real, input, format) =>
        (format === 'deflate' ? zlib.inflateRawSync : real)(input),
      ),
    ),
  ],
])('CompressionStream %s', async (_, defect) => {
  await expectCaught(/^compress\./, defect);
});

test.each([
  [
    'takes a stream that is cut short',
    /truncated/,
    inflating((real, input) => real(input, { finishFlush: zlib.constants.Z_SYNC_FLUSH })),
  ],
  [
    'skips the Adler-32',
    /zlib\.(good|bad-adler)/,
    inflating((_, input) => zlib.inflateRawSync(input.subarray(2))),
  ],
  ['guesses the wrapping', /given-gzip|given-zlib/, inflating((_, input) => zlib.unzipSync(input))],
  [
    'ignores the offset of a view',
    /chunks\.data-view/,
    inflating(plainly, (chunk) => Buffer.from(chunk.buffer, 0, chunk.byteLength)),
  ],
])('DecompressionStream %s', async (_, rows, defect) => {
  await expectCaught(rows, defect);
});
