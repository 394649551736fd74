import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hrefOf, parseRoute, wholeNumber } from './route.ts';

test('any id and param survive a trip through a URL', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  const punctuation = fc.string({ minLength: 1 });
  fc.assert(
    fc.property(fc.oneof(text, punctuation), fc.oneof(text, punctuation), (vector, q) => {
      const route = { suite: 's', vector, params: { q } };
      expect(parseRoute(new URL(hrefOf(route), 'file:///page.html').hash)).toEqual(route);
    }),
  );
});

test('a link holds nothing that chat or Markdown would cut off', () => {
  expect(hrefOf({ suite: 's', vector: "f(x)*'!." })).toBe('#/s/f%28x%29%2A%27%21%2E');
});

test('empty params are left out, and a lone surrogate does not throw', () => {
  expect(hrefOf({ params: { q: '', tab: undefined } })).toBe('#/');
  expect(hrefOf({ suite: 's', vector: '\ud800' })).toBe('#/s/%EF%BF%BD');
});

test.each([
  ['', undefined, undefined],
  ['#s', 's', undefined],
  ['#/s/', 's', undefined],
  ['#/s/a/b?offset=1', 's', 'a/b'],
  ['#/s/100%', 's', '100%'],
])('a typed link %j is understood', (fragment, suite, vector) => {
  expect(parseRoute(fragment)).toMatchObject({ suite, vector });
});

test('an offset is a whole number, in decimal or hex', () => {
  expect(['0', '12', '0x1F'].map(wholeNumber)).toEqual([0, 12, 31]);
  for (const bad of [undefined, '', '-1', '1.5', '1e3', '0x', '9'.repeat(16)]) {
    expect(wholeNumber(bad)).toBeUndefined();
  }
});
