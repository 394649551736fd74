import { diffArrays } from 'diff';
import { relax, type Relaxation } from '../types.ts';
import { formatCount, plural } from '../words.ts';
import { omission, type Difference, type DiffLine, type Room } from './lines.ts';
import { codePoint } from './spell.ts';
import { commonEnd, commonStart, markedLine, markWords, type Mark } from './words.ts';

/** Lines are matched up only this far past the first difference. */
const MOST_LINES = 400;
const MOST_EDITS = 200;

interface Line {
  number: number;
  /** With its line end. */
  text: string;
  /** What is compared. It is as long as `text`. */
  key: string;
}

/** Lines that both texts have, or lines that stand in each other's place. */
interface Hunk {
  same: boolean;
  sides: [Line[], Line[]];
}

/** `offset` names the first differing byte, for text that stands for bytes. */
export function textDifference(
  base: string,
  other: string,
  room: Room,
  { ignore = [], offset }: { ignore?: readonly Relaxation[]; offset?: string } = {},
): Difference {
  const shaping = ignore.filter((relaxation) => relaxation !== 'case');
  const texts = [base, other].map((text) => relax(text, shaping));
  const keys = ignore.includes('case') ? texts.map(foldCase) : texts;
  const [a, b] = keys as [string, string];
  const first = commonStart(a, b);
  const lineStart = startOfLine(a, first);
  let number = 1;
  for (let at = 0; at < lineStart; at++) if (a.charCodeAt(at) === 10) number++;
  const column = countCharacters(a, lineStart, first) + 1;
  const place = `${offset ? `${offset}, ` : ''}line ${formatCount(number)}, column ${formatCount(column)}`;
  const subtlety = subtleDifference(a, b);
  const summary = `first difference at ${place}${subtlety ? `; ${subtlety}` : codePointsAt(a, b, first)}`;

  // One line of context on each side of all that differs.
  const from = lineStart > 0 ? startOfLine(a, lineStart - 1) : 0;
  let tail = commonEnd(a, b, first);
  for (let line = 0; line < 2; line++)
    tail = a.length - (a.indexOf('\n', a.length - tail) + 1 || a.length);
  const [linesA, linesB] = keys.map((key, side) =>
    linesOf(texts[side]!, key, from, key.length - tail, number - Number(lineStart > 0)),
  ) as [Line[], Line[]];
  const hunks = hunksOf(linesA, linesB);
  const isCut = Math.max(linesA.length, linesB.length) === MOST_LINES;
  // The last hunk may differ only because the two were cut at different places.
  if (isCut && hunks.filter(({ same }) => !same).length > 1) hunks.pop();

  const tellsEnds = a !== '' && b !== '' && a.endsWith('\n') !== b.endsWith('\n');
  const lines: DiffLine[] = [];
  for (const hunk of hunks) {
    if (lines.length >= room.lines) return { summary, lines: withOmission(lines) };
    const left = { ...room, lines: Math.max(2, room.lines - lines.length) };
    lines.push(...(hunk.same ? context(hunk.sides[0], room) : changed(hunk, left, tellsEnds)));
  }
  return { summary, lines: isCut ? withOmission(lines) : lines };
}

/** What a reader should hear when a difference is hard to see. */
export function subtleDifference(a: string, b: string): string | undefined {
  const alike = (fold: (text: string) => string): boolean => fold(a) === fold(b);
  if (alike((text) => relax(text, ['line-ends']))) return 'only the line ends differ';
  if (alike((text) => relax(text, ['final-newline']))) return 'only the final newline differs';
  if (alike((text) => text.toLowerCase())) return 'only the case differs';
  if (alike((text) => text.normalize())) return 'only the Unicode normal form differs';
  return differInSpace(a, b) ? 'only white space differs' : undefined;
}

function differInSpace(a: string, b: string): boolean {
  for (let [atA, atB] = [0, 0]; atA < a.length || atB < b.length;) {
    if (a[atA] === b[atB]) {
      atA++;
      atB++;
    } else if (a[atA]?.trim() === '') atA++;
    else if (b[atB]?.trim() === '') atB++;
    else return false;
  }
  return true;
}

/** İ alone grows in lower case, and would shift every mark after it. */
function foldCase(text: string): string {
  return text.replace(/[^İ]+/g, (part) => part.toLowerCase());
}

function startOfLine(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

function countCharacters(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at += text.codePointAt(at)! > 0xffff ? 2 : 1) count++;
  return count;
}

/** Letters of two scripts can look the same. */
function codePointsAt(a: string, b: string, at: number): string {
  const pair = [b, a].map((text) => text.slice(at, at + 2));
  const isNeeded = !pair.includes('') && pair.some((text) => text.charCodeAt(0) > 0x7e);
  return isNeeded ? ` (${pair.map(codePoint).join(' against ')})` : '';
}

function linesOf(text: string, key: string, from: number, to: number, number: number): Line[] {
  const lines: Line[] = [];
  for (let start = from, end; start < to && lines.length < MOST_LINES; start = end) {
    end = key.indexOf('\n', start) + 1 || key.length;
    lines.push({ number: number++, text: text.slice(start, end), key: key.slice(start, end) });
  }
  return lines;
}

function hunksOf(a: Line[], b: Line[]): Hunk[] {
  const keys = (lines: Line[]): string[] => lines.map(({ key }) => key);
  const shared = Number(a.length > 0 && a[0]!.key === b[0]?.key);
  const changes = diffArrays(keys(a), keys(b), { maxEditLength: MOST_EDITS }) ?? [
    { count: shared, added: false, removed: false },
    { count: a.length - shared, added: false, removed: true },
    { count: b.length - shared, added: true, removed: false },
  ];
  const hunks: Hunk[] = [];
  let [atA, atB] = [0, 0];
  for (const { count, added, removed } of changes) {
    const same = !added && !removed;
    if (hunks.at(-1)?.same !== same) hunks.push({ same, sides: [[], []] });
    const { sides } = hunks.at(-1)!;
    if (!added) sides[0].push(...a.slice(atA, (atA += count)));
    if (!removed) sides[1].push(...b.slice(atB, (atB += count)));
  }
  return hunks;
}

function withOmission(lines: DiffLine[]): DiffLine[] {
  return lines.at(-1)?.place === '' ? lines : [...lines, omission()];
}

function context(lines: Line[], { characters }: Room): DiffLine[] {
  const draw = (line: Line): DiffLine => drawLine(' ', line, [], characters);
  if (lines.length <= 3) return lines.map(draw);
  return [draw(lines[0]!), omission(`… ${lines.length - 2} equal lines`), draw(lines.at(-1)!)];
}

function changed({ sides: [a, b] }: Hunk, room: Room, tellsEnds: boolean): DiffLine[] {
  const most = a.length > 0 && b.length > 0 ? room.lines >> 1 : room.lines;
  const [shownA, shownB] = [a.slice(0, most), b.slice(0, most)];
  const draw = (...sides: [Line[], Line[]]): DiffLine[] => {
    const [textA, textB] = sides.map((lines) => lines.map(({ key }) => key).join(''));
    return markWords(textA!, textB!).flatMap((marks, side) => {
      let start = 0;
      return sides[side]!.map((line) => {
        const own = marksWithin(marks, start, (start += line.text.length));
        return drawLine(side === 0 ? '-' : '+', line, own, room.characters, tellsEnds);
      });
    });
  };
  const lines =
    a.length === b.length
      ? shownA.flatMap((line, at) => draw([line], [b[at]!]))
      : draw(shownA, shownB);
  const hidden = a.length + b.length - lines.length;
  if (hidden === 0) return lines;
  const isCounted = Math.max(a.length, b.length) < MOST_EDITS / 2;
  return [...lines, omission(isCounted ? `… ${plural(hidden, 'more line')}` : undefined)];
}

function marksWithin(marks: Mark[], start: number, end: number): Mark[] {
  return marks
    .filter((mark) => mark.start <= end && (mark.end > start || mark.start === start))
    .map((mark) => ({ ...mark, start: Math.max(0, mark.start - start), end: mark.end - start }));
}

function drawLine(
  sign: DiffLine['sign'],
  { number, text }: Line,
  marks: Mark[],
  width: number,
  tellsEnds = false,
): DiffLine {
  const body = text.endsWith('\n') ? text.slice(0, -1) : text;
  const spans = markedLine(body, marks, width);
  const breakDiffers = marks.some(({ start, end }) => start === body.length && end > start);
  if (body !== text && breakDiffers) spans.push({ text: '⟨LF⟩', marked: true, symbol: true });
  if (body === text && tellsEnds)
    spans.push({ text: '⟨no final newline⟩', marked: true, symbol: true });
  return { sign, place: String(number), spans };
}
