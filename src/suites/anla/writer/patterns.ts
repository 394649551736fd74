import { LIMIT, refuse } from '../format/errors.ts';
import { PACK_LIMITS } from '../format/limits.ts';

/**
 * Tells whether any exclusion pattern matches a whole path (SPEC.md §8.3). It follows every way of
 * matching at once, since a regular expression takes exponential time on `*a*a*a*b`.
 */
export function excluder(patterns: readonly string[]): (path: string) => boolean {
  // Any run of two or more stars matches just what `**` does.
  const compiled = patterns.map((pattern) =>
    (pattern.match(/\*+|[^]/gu) ?? []).map((token) => (token.startsWith('**') ? '**' : token)),
  );
  let steps = 0;

  function matches(tokens: string[], path: string): boolean {
    let places: number[] = [];
    reach(places, tokens, 0);
    for (const character of path) {
      steps += places.length;
      if (steps > PACK_LIMITS.patternSteps) refuse(LIMIT, 'the patterns take too long to match');
      const next: number[] = [];
      for (const place of places) {
        const token = tokens[place];
        if (token === '**' || token === '*') {
          if (token === '**' || character !== '/') reach(next, tokens, place);
        } else if (token === '?' ? character !== '/' : token === character) {
          reach(next, tokens, place + 1);
        }
      }
      if (next.length === 0) return false;
      places = next;
    }
    return places.at(-1) === tokens.length;
  }

  return (path) => compiled.some((tokens) => matches(tokens, path));
}

/** Keeps `places` ascending and free of repeats. A star may match nothing, so it is passed too. */
function reach(places: number[], tokens: string[], place: number): void {
  if (place > (places.at(-1) ?? -1)) places.push(place);
  const token = tokens[place];
  if ((token === '*' || token === '**') && place === places.at(-1)) places.push(place + 1);
}
