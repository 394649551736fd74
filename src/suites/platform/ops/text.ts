import { fromHex } from '../../../model/bytes.ts';
import { Refusal, Unsupported, type Bytes } from './ops.ts';

const MOST_SEQUENCES = 2 ** 17;
const LONGEST_SEQUENCE = 16;

/** What fills the buffer of `encodeInto` beforehand. */
export const UNWRITTEN = 0xaa;

/** The mappings that are methods of a string. Any other is a form for `normalize`. */
export const STRING_METHODS = ['toLowerCase', 'toUpperCase', 'normalize'] as const;

export interface DecoderOptions {
  fatal: boolean;
  ignoreBOM: boolean;
}

/** From the words of a `decode` payload's options. */
export function decoderOptions(options: string): DecoderOptions {
  const words = options.split(' ');
  return { fatal: words.includes('fatal'), ignoreBOM: words.includes('ignoreBOM') };
}

/** Big-endian UTF-16, which reads as code points in hex and can show a stray surrogate. */
export function codeUnits(text: string): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at));
  return new Uint8Array(view.buffer);
}

export function stringOf(units: Uint8Array): string {
  if (units.length % 2 === 1) throw new Refusal('the payload has half a code unit');
  let text = '';
  for (let at = 0; at < units.length; at += 2) {
    text += String.fromCharCode((units[at]! << 8) | units[at + 1]!);
  }
  return text;
}

/** From hex, with a bar between two chunks. */
export function chunksOf(chunks: string): Bytes[] {
  return chunks
    .replaceAll(' ', '')
    .split('|')
    .map((digits) => {
      if (/[^\da-f]/i.test(digits) || digits.length % 2 === 1) {
        throw new Refusal('a chunk of the payload is not hex');
      }
      return fromHex(digits) as Bytes;
    });
}

export type Range = [first: number, last: number];

/** From hex such as `40-7e,a1`. */
export function rangesOf(ranges: string, most: number): Range[] {
  return ranges.split(',').map((range) => {
    const [, from = '', to = from] = /^([\da-f]+)(?:-([\da-f]+))?$/i.exec(range) ?? [];
    const [first, last] = [parseInt(from, 16), parseInt(to, 16)];
    if (first <= last && last <= most) return [first, last];
    throw new Refusal(`the payload has a range that is not within 0-${most.toString(16)}`);
  });
}

export function valuesOf(ranges: string, most: number): number[] {
  const values: number[] = [];
  for (const [first, last] of rangesOf(ranges, most)) {
    limit(values.length + last - first + 1);
    for (let value = first; value <= last; value++) values.push(value);
  }
  return values;
}

/** Every sequence that has one byte from the ranges of each place, in order and joined. */
export function sequencesOf(ranges: string): Bytes {
  let count = 1;
  const places = ranges.split(' ').map((place, index) => {
    if (index >= LONGEST_SEQUENCE) throw new Unsupported('the sequences are too long');
    const values = valuesOf(place, 0xff);
    limit((count *= values.length));
    return values;
  });
  const bytes = new Uint8Array(count * places.length);
  let period = count;
  places.forEach((values, place) => {
    period /= values.length;
    for (let index = 0; index < count; index++) {
      bytes[index * places.length + place] = values[Math.floor(index / period) % values.length]!;
    }
  });
  return bytes;
}

function limit(count: number): void {
  if (count > MOST_SEQUENCES) throw new Unsupported('the ranges are too wide');
}
