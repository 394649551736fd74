// What a difference is made of. Every report and the page draw these same lines.

export interface Span {
  text: string;
  /** The other side has something else here. */
  marked?: boolean;
  /** It stands for a character that cannot be seen, or for what was left out. */
  symbol?: boolean;
}

export interface DiffLine {
  /** `-` is the value that is compared against, `+` the other, and a space is both. */
  sign: '-' | '+' | ' ';
  /** A line number, an offset or a path. */
  place: string;
  spans: Span[];
}

export interface Difference {
  /** How the values differ, as a clause: "first difference at line 2, column 7". */
  summary: string;
  lines: DiffLine[];
}

/** How much of a difference is shown. */
export interface Room {
  lines: number;
  /** Of one line. */
  characters: number;
  /** On one line of hex. */
  bytes: number;
}

export const BRIEF: Room = { lines: 8, characters: 100, bytes: 16 };

export function omission(text = '…'): DiffLine {
  return { sign: ' ', place: '', spans: [{ text, symbol: true }] };
}

export function plainText(spans: readonly Span[]): string {
  return spans.map(({ text }) => text).join('');
}
