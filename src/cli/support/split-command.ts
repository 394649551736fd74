import { split } from 'shlex';

/** A word in single quotes, any other word, or a double quote that is never closed. */
const WINDOWS_WORD = /'([^']*)'(?!\S)|((?:"(?:\\.|[^"\\])*"|\\[\\"]|[^\s"])+)|"/gs;

/** Splits as a POSIX shell does. On Windows, a backslash is special only before a double quote. */
export function splitCommand(text: string, platform: string = process.platform): string[] {
  if (platform !== 'win32') return split(text);
  return Array.from(text.matchAll(WINDOWS_WORD), ([, literal, word]) => {
    if (literal !== undefined) return literal;
    if (word === undefined) throw new Error('A double quote is not closed');
    return word.replace(
      /(\\*)"/g,
      (_, { length }: string) => '\\'.repeat(length >> 1) + '"'.repeat(length % 2),
    );
  });
}
