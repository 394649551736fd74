import type { Args, Bytes } from './ops.ts';
import { Unsupported } from './ops.ts';
import { limitOutput } from './limits.ts';

export const FORMATS = ['deflate', 'deflate-raw', 'gzip'] as const;

/** How a chunk is handed over. `gaps` puts an empty chunk before each. */
export const CHUNK_KINDS = ['Uint8Array', 'ArrayBuffer', 'DataView', 'Int8Array', 'gaps'] as const;

const MOST_CHUNKS = 2 ** 16;

/** The pattern repeated, or without one, noise that no compressor can shorten. */
export function plainBytes({ pattern, length }: Args<'compress'>): Bytes {
  limitOutput(length);
  const bytes = new Uint8Array(length);
  for (let at = 0, state = 1; at < length; at++) {
    state = Math.imul(state, 1664525) + 1013904223;
    bytes[at] = pattern.length > 0 ? pattern[at % pattern.length]! : state >>> 24;
  }
  return bytes;
}

/** Views of one buffer, of `size` bytes each. A size of 0 gives one chunk, and no bytes give none. */
export function cut(bytes: Bytes, size: number): Bytes[] {
  const step = size || bytes.length || 1;
  const length = Math.ceil(bytes.length / step);
  if (length > MOST_CHUNKS) throw new Unsupported('the input is past the limit of 65,536 chunks');
  return Array.from({ length }, (_, index) => bytes.subarray(index * step, (index + 1) * step));
}
