import type { Codec } from '../zap/codec.ts';
import { spansOf } from '../zap/inspect.ts';
import { readUint } from '../zap/reader.ts';
import { writeUint } from '../zap/writer.ts';

export const NONE = new Uint8Array(0);
export const MAX_U32 = 2 ** 32 - 1;

export function filled(byte: number, length: number): Uint8Array {
  return new Uint8Array(length).fill(byte);
}

/** By label: a new value, or one made from the old. */
export type Patches = Record<string, number | ((old: number) => number)>;

/** Overwrites the start of fields, named as their labels are, to make what the writer never would. */
export function patched(codec: Codec<unknown>, bytes: Uint8Array, patches: Patches): Uint8Array {
  const spans = spansOf(codec, bytes);
  const result = new Uint8Array(bytes);
  for (const [name, patch] of Object.entries(patches)) {
    const span = spans.find((each) => each.name === name);
    if (!span) throw new Error(`no field is labelled ${name}`);
    const width = Math.min(span.end - span.start, 4);
    const value = typeof patch === 'number' ? patch : patch(readUint(bytes, span.start, width));
    writeUint(result, span.start, width, value);
  }
  return result;
}
