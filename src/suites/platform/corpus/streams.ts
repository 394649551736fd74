import { deflate, deflateRaw, gzip } from 'pako';
import type { Vector } from '../../../model/vector.ts';
import { FORMATS } from '../ops/streams.ts';
import { cases, counting, flipped, hex, join, MESSAGE, NONE } from './cases.ts';

const PACKED = {
  deflate: deflate(MESSAGE),
  'deflate-raw': deflateRaw(MESSAGE),
  gzip: gzip(MESSAGE),
};

export function streamCases(): Vector[] {
  const usual = { format: 'gzip', chunk: 0, kind: 'Uint8Array' };
  const text = { ...usual, pattern: MESSAGE, length: 100 };
  return [
    ...FORMATS.flatMap((format) =>
      cases(
        'compress',
        { ...text, format },
        {
          'compress.round-trip': {
            [`${format}-nothing`]: { length: 0 },
            [`${format}-every-byte`]: { pattern: counting(256), length: 600 },
            // Past the window, a stored block, and a length of 16 bits.
            [`${format}-noise`]: { pattern: NONE, length: 66_000 },
          },
          'compress.chunks': {
            [`${format}-bytes`]: { length: 9, chunk: 1 },
            [`${format}-gaps`]: { chunk: 40, kind: 'gaps' },
          },
        },
      ),
    ),
    ...cases('compress', text, {
      'compress.round-trip': {
        'one-zero': { pattern: hex('00'), length: 1 },
        // Adler-32's sums overflow soonest on these.
        'run-of-ff': { format: 'deflate', pattern: hex('ff'), length: 140_000 },
      },
      'compress.chunks': {
        'whole-buffers': { pattern: NONE, length: 49_152, chunk: 16_384 },
        'array-buffer': { chunk: 40, kind: 'ArrayBuffer' },
        'data-view': { chunk: 40, kind: 'DataView' },
        'signed-bytes': { pattern: NONE, chunk: 40, kind: 'Int8Array' },
      },
    }),
    ...FORMATS.flatMap((format) => {
      const input = PACKED[format];
      return cases(
        'decompress',
        { ...usual, format, input },
        {
          'inflate.chunks': {
            [`${format}-bytes`]: { chunk: 1 },
            [`${format}-cut-short`]: { input: input.subarray(0, -1), chunk: 16 },
            [`${format}-trailing-chunk`]: { input: join(input, hex('2a')), chunk: input.length },
          },
        },
      );
    }),
    ...cases(
      'decompress',
      { ...usual, chunk: 16, input: PACKED.gzip },
      {
        'inflate.chunks': {
          gaps: { kind: 'gaps' },
          'array-buffer': { kind: 'ArrayBuffer' },
          'data-view': { kind: 'DataView' },
          'no-chunk': { input: NONE },
          'late-bad-crc-32': { input: flipped(PACKED.gzip, -8), chunk: PACKED.gzip.length - 8 },
          'long-output': { input: gzip(new Uint8Array(140_000)), chunk: 100 },
        },
      },
    ),
  ];
}
