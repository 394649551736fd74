import { diffArrays } from 'diff';
import type { Span } from './lines.ts';
import { characterStart, spell } from './spell.ts';

/** A stretch that the other text lacks. It is empty where only the other has something. */
export interface Mark {
  start: number;
  end: number;
  /** It looks like what the other text has there, in another normal form. */
  lookAlike?: boolean;
}

/** A longer run of letters, such as a hash, is marked from its first differing character. */
const LONGEST_WORD = 20;
const WORDS = new RegExp(`[\\p{L}\\p{M}\\p{N}_]{1,${LONGEST_WORD}}|.`, 'gsu');
const LETTER = /[\p{L}\p{M}\p{N}_]/u;
const MOST_COMPARED = 2000;
const MOST_EDITS = 60;

export function commonStart(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let length = 0;
  while (length < most && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return Math.min(characterStart(a, length), characterStart(b, length));
}

/** It never reaches into the first `start` characters. */
export function commonEnd(a: string, b: string, start: number): number {
  const most = Math.min(a.length, b.length) - start;
  let length = 0;
  while (length < most && a[a.length - 1 - length] === b[b.length - 1 - length]) length++;
  return length > 0 && characterStart(a, a.length - length) < a.length - length
    ? length - 1
    : length;
}

/** The words in which each of two texts differs from the other. */
export function markWords(a: string, b: string): [Mark[], Mark[]] {
  let start = commonStart(a, b);
  let tail = commonEnd(a, b, start);
  const splitsWord = (text: string, at: number): boolean =>
    LETTER.test(text[at - 1] ?? '') && LETTER.test(text[at] ?? '');
  const before = splitsWord(a, start) || splitsWord(b, start) ? letters(a, start - 1, -1) : 0;
  const endsInWord = splitsWord(a, a.length - tail) || splitsWord(b, b.length - tail);
  const after = endsInWord ? letters(a, a.length - tail, 1) : 0;
  if (before + after < LONGEST_WORD) [start, tail] = [start - before, tail - after];

  const middles = [a, b].map((text) => text.slice(start, text.length - tail));
  const [wordsA, wordsB] = middles.map((text) => text.slice(0, MOST_COMPARED).match(WORDS) ?? []);
  const changes = diffArrays<string>(wordsA!, wordsB!, { maxEditLength: MOST_EDITS }) ?? [];
  const marks: [Mark[], Mark[]] = [[{ start, end: start }], [{ start, end: start }]];
  for (const { value, added, removed } of changes) {
    const { length } = value.join('');
    marks.forEach((side, index) => {
      const open = side.at(-1)!;
      if (!added && !removed) side.push({ start: open.end + length, end: open.end + length });
      else if (removed === (index === 0)) open.end += length;
    });
  }
  // What was not compared word by word differs to the common end.
  marks[0].at(-1)!.end = a.length - tail;
  marks[1].at(-1)!.end = b.length - tail;
  marks[0].forEach((mark, index) => {
    const twin = marks[1][index]!;
    mark.lookAlike = twin.lookAlike = normalForm(a, mark) === normalForm(b, twin);
  });
  return marks;
}

function letters(text: string, from: number, step: number): number {
  let count = 0;
  while (count < LONGEST_WORD && LETTER.test(text[from + count * step] ?? '')) count++;
  return count;
}

function normalForm(text: string, { start, end }: Mark): string {
  return text.slice(start, Math.min(end, start + MOST_COMPARED)).normalize('NFKC');
}

/** One line with its marks. A long one is cut to `width` characters around the first. */
export function markedLine(line: string, marks: readonly Mark[], width: number): Span[] {
  const first = marks[0]?.start ?? 0;
  const from = first < width / 2 ? 0 : characterStart(line, first - (width >> 2));
  const to = characterStart(line, Math.min(line.length, from + width));
  let trailing = to;
  if (/^\r?$/.test(line.slice(to, to + 2)))
    while (trailing > from && /\s/.test(line[trailing - 1]!)) trailing--;

  const spans: Span[] = from > 0 ? [{ text: '…', symbol: true }] : [];
  let at = from;
  const takeUpTo = (limit: number, mark?: Mark): void => {
    const end = Math.max(at, Math.min(limit, to));
    const middle = Math.max(at, Math.min(end, trailing));
    const spelling = { marked: Boolean(mark), codePoints: mark?.lookAlike };
    const spaces = Boolean(mark) && line.slice(at, end).trim() === '';
    spans.push(
      ...spell(line.slice(at, middle), { ...spelling, spaces }),
      ...spell(line.slice(middle, end), { ...spelling, spaces: true }),
    );
    at = end;
  };
  for (const mark of marks) {
    takeUpTo(mark.start);
    takeUpTo(mark.end, mark);
  }
  takeUpTo(to);
  return to < line.length ? [...spans, { text: '…', symbol: true }] : spans;
}
