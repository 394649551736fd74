import { toHex } from '../../../model/bytes.ts';
import type { Args } from '../ops/ops.ts';
import type { TextOp } from '../ops/text-ops.ts';
import {
  chunksOf,
  decoderOptions,
  rangesOf,
  STRING_METHODS,
  stringOf,
  UNWRITTEN,
} from '../ops/text.ts';

const RANGE =
  'const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);';

/** JSON's own quoting, in ASCII, so that no tracker or clipboard changes a character. */
export function quoted(value: string | string[]): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escape);
}

function decoding(kind: string, encoding: string, options: string): string {
  const { fatal, ignoreBOM } = decoderOptions(options);
  return `new ${kind}(${quoted(encoding)}, { fatal: ${fatal}, ignoreBOM: ${ignoreBOM} })`;
}

function byteChunks(chunks: string): string {
  return `${quoted(chunksOf(chunks).map(toHex))}.map(hex)`;
}

function values(ranges: string, most: number): string {
  const items = rangesOf(ranges, most).map(([first, last]) =>
    first === last
      ? `0x${first.toString(16)}`
      : `...range(0x${first.toString(16)}, 0x${last.toString(16)})`,
  );
  return `[${items.join(', ')}]`;
}

function calls(mappings: string): string {
  const isMethod = (mapping: string): boolean => STRING_METHODS.some((name) => name === mapping);
  return mappings
    .split(' ')
    .map((mapping) => (isMethod(mapping) ? `.${mapping}()` : `.normalize(${quoted(mapping)})`))
    .join('');
}

function piping(chunks: string, stream: string): string[] {
  return [
    `const chunks = ${chunks}, output = [];`,
    'const source = new ReadableStream({ start(c) { chunks.forEach((chunk) => c.enqueue(chunk)); c.close(); } });',
    `await source.pipeThrough(${stream}).pipeTo(new WritableStream({ write(chunk) { output.push(chunk); } }));`,
  ];
}

export const TEXT_LINES: { [Name in TextOp]: (args: Args<Name>) => string[] } = {
  'text-labels': ({ labels }) => [
    'const name = (label) => { try { return new TextDecoder(label).encoding; } catch (error) { return error.name; } };',
    `${quoted(labels.split(','))}.map(name).join();`,
  ],
  'text-decode-each': ({ encoding, ranges }) => [
    RANGE,
    `const places = [${ranges
      .split(' ')
      .map((place) => values(place, 0xff))
      .join(', ')}];`,
    'const sequences = places.reduce((starts, bytes) => starts.flatMap((start) => bytes.map((byte) => [...start, byte])), [[]]);',
    `new TextDecoder(${quoted(encoding)}).decode(Uint8Array.from(sequences.flat()));`,
  ],
  'text-decode-chunks': ({ encoding, options, chunks }) => [
    `const decoder = ${decoding('TextDecoder', encoding, options)};`,
    'const feed = (chunk) => { const text = decoder.decode(chunk, { stream: true }); chunk.fill(0); return text; };',
    `[...${byteChunks(chunks)}.map(feed), decoder.decode()].join("|");`,
  ],
  'text-decode-stream': ({ encoding, options, chunks }) => [
    ...piping(byteChunks(chunks), decoding('TextDecoderStream', encoding, options)),
    'output.join("|");',
  ],
  'text-encode': ({ string }) => [`new TextEncoder().encode(${quoted(stringOf(string))});`],
  'text-encode-into': ({ string, room }) => [
    `const buffer = new Uint8Array(${room + 2}).fill(0x${UNWRITTEN.toString(16)});`,
    `const { read, written } = new TextEncoder().encodeInto(${quoted(stringOf(string))}, buffer.subarray(1, -1));`,
    'Uint8Array.of(read, written, ...buffer);',
  ],
  'text-encode-stream': ({ chunks }) => [
    ...piping(quoted(chunksOf(chunks).map(stringOf)), 'new TextEncoderStream()'),
    'Uint8Array.from(output.flatMap((chunk) => [...chunk]));',
  ],
  'text-atob': ({ string }) => [`atob(${quoted(stringOf(string))});`],
  'text-btoa': ({ string }) => [`btoa(${quoted(stringOf(string))});`],
  'text-map': ({ mappings, string }) => [`${quoted(stringOf(string))}${calls(mappings)};`],
  'text-map-each': ({ mappings, points }) => [
    RANGE,
    `const lines = ${values(points, 0x10ffff)}.map((point) => String.fromCodePoint(point, 10));`,
    `lines.join("")${calls(mappings)};`,
  ],
};
