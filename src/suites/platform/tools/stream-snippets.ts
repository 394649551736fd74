import { toHex } from '../../../model/bytes.ts';
import { choose } from '../ops/arguments.ts';
import type { Args } from '../ops/ops.ts';
import { CHUNK_KINDS, FORMATS } from '../ops/streams.ts';

const HANDED = {
  Uint8Array: 'chunk',
  ArrayBuffer: 'chunk.slice().buffer',
  DataView: 'new DataView(chunk.buffer, chunk.byteOffset, chunk.length)',
  Int8Array: 'new Int8Array(chunk.buffer, chunk.byteOffset, chunk.length)',
  gaps: 'new Uint8Array(), chunk',
};

function chunking(size: number, kind: string): string[] {
  return [
    `const size = ${size || 'input.length'}, chunks = [];`,
    `for (let at = 0; at < input.length; at += size) { const chunk = input.subarray(at, at + size); chunks.push(${HANDED[choose('kind', kind, CHUNK_KINDS)]}); }`,
    'async function through(list, { readable, writable }) {',
    '  const writer = writable.getWriter();',
    '  const [output] = await Promise.all([new Response(readable).arrayBuffer(), ...list.map((one) => writer.write(one)), writer.close()]);',
    '  return new Uint8Array(output);',
    '}',
  ];
}

export const streamSnippets = {
  compress: ({ format, pattern, length, chunk, kind }: Args<'compress'>): string[] => [
    ...(pattern.length > 0
      ? [
          `const pattern = hex("${toHex(pattern)}");`,
          `const input = new Uint8Array(${length}).map((_, at) => pattern[at % pattern.length]);`,
        ]
      : [
          'let state = 1;',
          `const input = new Uint8Array(${length}).map(() => (state = Math.imul(state, 1664525) + 1013904223) >>> 24);`,
        ]),
    ...chunking(chunk, kind),
    `const packed = through(chunks, new CompressionStream("${choose('format', format, FORMATS)}"));`,
    '// This must equal input. So must what another inflater, such as zlib, makes of packed.',
    `await through([await packed], new DecompressionStream("${format}"));`,
  ],
  decompress: ({ format, chunk, kind, input }: Args<'decompress'>): string[] => [
    `const input = hex("${toHex(input)}");`,
    ...chunking(chunk, kind),
    `await through(chunks, new DecompressionStream("${choose('format', format, FORMATS)}"));`,
  ],
};
