import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excluder } from './patterns.ts';

const AS_EXPRESSION: Record<string, string> = { '**': '.*', '*': '[^/]*', '?': '[^/]' };

test('T-GLB-1: matches what the obvious regular expression matches', () => {
  const text = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
  const letters = ['a', '/', '\n', '\u{1f30a}'];
  fc.assert(
    fc.property(text(...letters, '*', '**', '?'), text(...letters), (pattern, path) => {
      const source = pattern.replace(/\*\*|[*?]/g, (token) => AS_EXPRESSION[token]!);
      return excluder([pattern])(path) === new RegExp(`^${source}$`, 'su').test(path);
    }),
    { numRuns: 20_000, seed: 1 },
  );
});

test('T-GLB-1: a directory is its own path', () => {
  const paths = ['d', 'd/a', 'd/a/b'];
  expect(paths.filter(excluder(['d/**']))).toEqual(['d/a', 'd/a/b']);
  expect(paths.filter(excluder(['d/*']))).toEqual(['d/a']);
});
