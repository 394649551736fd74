import { concatBytes, fromBase64 } from '../../../model/bytes.ts';
import { INPUT, refuse } from '../format/errors.ts';
import { hasLoneSurrogate } from '../format/text.ts';
import { isCount, isInteger, isObject, member, type Json } from '../json/value.ts';
import type { Primitives } from '../primitives/primitives.ts';

/** Content whose length is known before any of it is generated. */
export interface Recipe {
  length: number;
  make: () => Uint8Array;
}

const KINDS = ['text', 'base64', 'repeat', 'lcg', 'concat'];

/** Reads the one content member of a file entry. `concat` may nest to any depth. */
export function readContent(primitives: Primitives, entry: Json): Recipe {
  const parts: Recipe[] = [];
  const pending = [entry];
  while (pending.length > 0) {
    const content = pending.pop();
    const [kind, another] = isObject(content) ? KINDS.filter((key) => content.has(key)) : [];
    if (!kind || another) refuse(INPUT, `content needs exactly one of ${KINDS.join(', ')}`);
    const value = member(content, kind);
    if (kind === 'concat') {
      if (!Array.isArray(value)) refuse(INPUT, 'concat must be an array');
      for (const part of value.toReversed()) pending.push(part);
    } else if (kind === 'repeat' || kind === 'lcg') {
      parts.push(kind === 'repeat' ? repeat(value) : lcg(value));
    } else {
      const bytes = kind === 'text' ? text(primitives, value) : base64(value);
      parts.push({ length: bytes.length, make: () => bytes });
    }
  }
  if (parts.length === 1) return parts[0]!;
  return {
    length: parts.reduce((sum, part) => sum + part.length, 0),
    make: () => concatBytes(parts.map((part) => part.make())),
  };
}

function text(primitives: Primitives, value: Json | undefined): Uint8Array {
  if (typeof value !== 'string' || hasLoneSurrogate(value)) {
    refuse(INPUT, 'text must be a string without lone surrogates');
  }
  return primitives.encodeUtf8(value);
}

function base64(value: Json | undefined): Uint8Array {
  if (typeof value !== 'string' || value.length % 4 || !/^[A-Za-z0-9+/]*={0,2}$/.test(value)) {
    refuse(INPUT, 'base64 must be standard and padded');
  }
  return fromBase64(value);
}

function lengthOf(generator: Json | undefined): number {
  const length = member(generator, 'length');
  return isCount(length) ? length : refuse(INPUT, 'length must be a count');
}

function repeat(generator: Json | undefined): Recipe {
  const length = lengthOf(generator);
  const pattern = base64(member(generator, 'pattern_base64'));
  if (pattern.length === 0 && length > 0) refuse(INPUT, 'an empty pattern cannot be repeated');
  const make = (): Uint8Array => {
    const bytes = new Uint8Array(length);
    bytes.set(pattern.subarray(0, length));
    for (let done = pattern.length; done < length; done *= 2) bytes.copyWithin(done, 0, done);
    return bytes;
  };
  return { length, make };
}

function lcg(generator: Json | undefined): Recipe {
  const length = lengthOf(generator);
  const seed = member(generator, 'seed');
  if (!isInteger(seed)) refuse(INPUT, 'seed must be an integer');
  return { length, make: () => lcgBytes(seed, length) };
}

export function lcgBytes(seed: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let index = 0, state = seed | 0; index < length; index++) {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    bytes[index] = state >>> 16;
  }
  return bytes;
}
