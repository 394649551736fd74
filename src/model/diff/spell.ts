import type { Span } from './lines.ts';

/** Controls, zero-width and bidirectional marks, odd spaces, and our own opening bracket. */
const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{DI}\p{NChar}\u2800⟨]/u;
const NAMES: Record<string, string> = { '\t': 'TAB', '\n': 'LF', '\r': 'CR' };

export interface Spelling {
  marked?: boolean;
  /** Every space is shown as a dot. */
  spaces?: boolean;
  /** Everything outside ASCII is shown as its code point. */
  codePoints?: boolean;
}

/** Text on one line, with a symbol for each character that cannot be seen. */
export function spell(text: string, { marked, spaces, codePoints }: Spelling = {}): Span[] {
  const spans: Span[] = [];
  for (const character of text) {
    // A dot that differs must not pass for a space.
    const isNamed =
      INVISIBLE.test(character) || (codePoints ? character > '~' : marked && character === '·');
    const name = isNamed ? `⟨${NAMES[character] ?? codePoint(character)}⟩` : undefined;
    const symbol = spaces && character === ' ' ? '·' : name;
    const last = spans.at(-1);
    if (last && last.symbol === Boolean(symbol)) last.text += symbol ?? character;
    else spans.push({ text: symbol ?? character, marked, symbol: Boolean(symbol) });
  }
  return spans;
}

export function codePoint(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** `at`, or the place before it if it would split a surrogate pair. */
export function characterStart(text: string, at: number): number {
  return at > 0 && text.codePointAt(at - 1)! > 0xffff ? at - 1 : at;
}

/** Undefined unless the bytes are UTF-8. */
export function textOf(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Undefined unless the bytes are UTF-8 that is meant to be read. */
export function readableText(bytes: Uint8Array): string | undefined {
  const text = textOf(bytes);
  return text === undefined || /[^\P{Cc}\t\n\r]/u.test(text) ? undefined : text;
}
