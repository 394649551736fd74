import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson } from './canonical.ts';
import { parseJson } from './parse.ts';
import { Float, isObject, type Json } from './value.ts';

function plain(value: Json): unknown {
  if (value instanceof Float) return value.value + 0;
  if (Array.isArray(value)) return value.map(plain);
  return isObject(value) ? Object.fromEntries([...value].map(([k, v]) => [k, plain(v)])) : value;
}

function outcome(parse: () => unknown): string {
  try {
    return JSON.stringify(parse());
  } catch (error) {
    return (error as Error).name;
  }
}

test('accepts and refuses what JSON.parse does, with the same values', () => {
  const noise = fc.constantFrom('', ...'{}[],:"\\01-+.eE \n\f\0u'.split(''), 'true', '\ufeff');
  const edit = fc.tuple(fc.json({ stringUnit: 'binary' }), fc.nat(), noise, fc.nat(1));
  fc.assert(
    fc.property(edit, ([json, place, inserted, removed]) => {
      const at = place % json.length;
      const text = json.slice(0, at) + inserted + json.slice(at + removed);
      expect(outcome(() => plain(parseJson(text)))).toBe(outcome(() => JSON.parse(text)));
    }),
    { numRuns: 5000, seed: 1 },
  );
});

test('keeps the order of keys and the spelling of numbers', () => {
  expect([...(parseJson('{"b":1,"7":1.0,"b":-0}') as Map<string, Json>)]).toStrictEqual([
    ['b', 0],
    ['7', new Float(1)],
  ]);
});

test('writes keys by code point, with the shortest escapes', () => {
  const value = parseJson(
    '{"\\ud83d\\ude00":[], "\\uff5e":{}, "9":"\\u001F\\/\\u007f", "10":true}',
  );
  expect(canonicalJson(value)).toBe('{"10":true,"9":"\\u001f/\x7f","\uff5e":{},"\u{1f600}":[]}');
});

test.each(['null', '1.0', '9007199254740992', '"\\ud800"', '{"\\udc00":1}'])(
  'refuses to write %s',
  (text) => expect(() => canonicalJson(parseJson(text))).toThrow(/cannot hold|surrogate/),
);

test('reads and writes any depth', () => {
  const text = '[{"a":'.repeat(100_000) + 1 + '}]'.repeat(100_000);
  expect(canonicalJson(parseJson(text))).toBe(text);
});
