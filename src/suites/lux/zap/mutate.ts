import type { Random } from '../../../model/random.ts';
import type { Codec } from './codec.ts';
import { spansOf } from './inspect.ts';
import { HEADER_SIZE, readUint } from './reader.ts';
import type { Span } from './trace.ts';
import { writeUint } from './writer.ts';

/** Rewrites one to three of the pointers, lengths and values that the codec reads. */
export function mutateFields(
  codec: Codec<unknown>,
  payload: Uint8Array,
  random: Random,
): Uint8Array | undefined {
  const spans = spansOf(codec, payload).filter(({ start, end }) => start < end);
  if (spans.length === 0) return undefined;
  // Not `slice`, which shares memory when the payload is a Node buffer.
  const mutant = new Uint8Array(payload);
  for (let edits = random.oneIn(3) ? random.between(2, 3) : 1; edits > 0; edits--) {
    editSpan(mutant, random.pick(spans), spans, random);
  }
  return mutant;
}

function editSpan(mutant: Uint8Array, span: Span, spans: Span[], random: Random): void {
  const field = mutant.subarray(span.start, span.end);
  if (span.role === 'pointer' || span.role === 'length') {
    const edges = span.role === 'pointer' ? pointerEdges : lengthEdges;
    const word = random.pick(edges(readUint(field, 0, 4), span, mutant.length));
    const elsewhere = random.pick(spans).start - span.start;
    writeUint(field, 0, 4, span.role === 'pointer' && random.oneIn(3) ? elsewhere : word);
    return;
  }
  switch (random.below(5)) {
    case 0:
      field.fill(0);
      break;
    case 1:
      field.fill(0xff);
      break;
    case 2:
      field[0]! += random.pick([-1, 1]);
      break;
    case 3: {
      // Equal values trip the rules on order and repetition.
      const twin = random.pick(spans.filter(({ start, end }) => end - start === field.length));
      mutant.copyWithin(span.start, twin.start, twin.end);
      break;
    }
    default:
      field[random.below(field.length)]! ^= 1 << random.below(8);
  }
}

/** Null, near misses, the header, the last byte and the end, and both ends of the signed range. */
function pointerEdges(old: number, { start }: Span, size: number): number[] {
  const targets = [0, HEADER_SIZE - 1, HEADER_SIZE, size - 1, size];
  const distances = targets.map((target) => target - start);
  return [0, old - 1, old + 1, old - 8, old + 8, -old, ...distances, 2 ** 31 - 1, 2 ** 31];
}

/** The large counts wrap to small ones in a reader that multiplies or adds in 32 bits. */
function lengthEdges(old: number, { start }: Span, size: number): number[] {
  const wrapping = [2 ** 29 + old, 2 ** 30 + old, 2 ** 31, 2 ** 32 - 1];
  return [0, 1, old - 1, old + 1, old * 2, old >>> 1, size - start, size, ...wrapping];
}
