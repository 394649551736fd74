const UNSAFE_PATH = /^[A-Za-z]:|(?:^|[/\\])\.{0,2}(?:[/\\]|$)/;

/** Both separators count, because a writer turns `\` into `/`. */
export function isSafePath(path: string): boolean {
  return !UNSAFE_PATH.test(path) && !path.includes('\0');
}

export function hasLoneSurrogate(text: string): boolean {
  return /\p{Surrogate}/u.test(text);
}

export function isDecimal(value: unknown): value is string {
  return typeof value === 'string' && /^-?[0-9]+$/.test(value);
}

/** The order of UTF-8 bytes. JavaScript's own puts U+1F600 before U+FF5E. */
export function compareCodePoints(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) {
    if (a.charCodeAt(index) !== b.charCodeAt(index)) {
      return a.codePointAt(index)! - b.codePointAt(index)!;
    }
  }
  return a.length - b.length;
}
