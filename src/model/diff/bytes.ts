import { firstDifference } from '../bytes.ts';
import { formatCount, formatOffset, plural } from '../words.ts';
import { Alignment } from './align.ts';
import { omission, type Difference, type DiffLine, type Room, type Span } from './lines.ts';
import { readableText } from './spell.ts';
import { textDifference } from './text.ts';

/** Only this many bytes from the first difference on are aligned. */
const WINDOW_BYTES = 1024;
const MOST_ROWS = 3;
const [CR, LF] = [13, 10];

/** Aligned hex, or a diff of text where both are readable and `asText` allows it. */
export function bytesDifference(
  a: Uint8Array,
  b: Uint8Array,
  room: Room,
  asText = true,
): Difference {
  const first = firstDifference(a, b);
  if (first < 0) return { summary: 'the bytes are the same, but the values differ', lines: [] };
  const offset = `offset ${first} (0x${first.toString(16)})`;
  const [textA, textB] = asText ? [a, b].map(readableText) : [];
  if (textA !== undefined && textB !== undefined)
    return textDifference(textA, textB, room, { offset });

  const sizes =
    a.length === b.length
      ? ''
      : `, with ${plural(b.length, 'byte')} against ${formatCount(a.length)}`;
  const remark = asText && differInLineEnds(a, b) ? '; only the line ends differ' : sizes;
  const summary = `first difference at ${offset}${remark}`;
  return { summary, lines: hexLines(a, b, first - (first % room.bytes), room.bytes) };
}

function differInLineEnds(a: Uint8Array, b: Uint8Array): boolean {
  let [atA, atB] = [0, 0];
  for (; atA < a.length && atB < b.length; atA++, atB++) {
    if (a[atA] === CR && a[atA + 1] === LF) atA++;
    if (b[atB] === CR && b[atB + 1] === LF) atB++;
    if (a[atA] !== b[atB]) return false;
  }
  return atA === a.length && atB === b.length;
}

/** The rows from `from` on, for as long as they differ. */
function hexLines(a: Uint8Array, b: Uint8Array, from: number, width: number): DiffLine[] {
  const sides = [a, b].map((bytes) => bytes.subarray(from, from + WINDOW_BYTES));
  const alignment = new Alignment(sides[0]!, sides[1]!);
  const lines: DiffLine[] = [];
  const taken = [0, 0];
  for (let row = 0; row * width < alignment.slots; row++) {
    const length = Math.min(width, alignment.slots - row * width);
    const slots = Array.from({ length }, (_, step) => row * width + step);
    if (row === MOST_ROWS || !slots.some((slot) => alignment.differs(slot)))
      return [...lines, omission()];
    sides.forEach((bytes, side) => {
      const place = formatOffset(from + taken[side]!);
      const spans = slots.flatMap((slot): Span[] => {
        const byte = bytes[alignment.at(slot)[side] ?? -1];
        if (byte !== undefined) taken[side]!++;
        const text = byte?.toString(16).padStart(2, '0') ?? '··';
        return [{ text: ' ' }, { text, marked: alignment.differs(slot) }];
      });
      lines.push({ sign: side === 0 ? '-' : '+', place, spans: spans.slice(1) });
    });
  }
  return lines;
}
