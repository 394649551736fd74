import { expect, test } from 'vitest';
import { utf8 } from '../../model/bytes.ts';
import { comparisonOf } from '../../testing/comparison.ts';
import { bytesOfValues, markDifferences, voicesOn } from './values.ts';

function marked(value: string, other: string) {
  return markDifferences(value, other)
    .map(({ text, differs }) => (differs ? `[${text}]` : text))
    .join('');
}

test('the most widely given value comes first, and a declined one last', () => {
  const row = { a: 'SKIPPED', b: 'SKIPPED', c: 'odd', d: 'usual', e: 'usual', f: '!' };
  const voices = voicesOn(comparisonOf({ row }), 0, 'f');
  expect(voices.map(({ columns }) => columns.join(''))).toEqual(['de', 'c', 'ab']);
});

test('hex values stand for their bytes, and a dash for none', () => {
  const bytes = bytesOfValues(['0xff00', 'ab', '-']);
  expect(bytes.map((value) => Array.from(value))).toEqual([[255, 0], [171], []]);
});

test.each([
  ['12', '34'],
  ['ab', 'OK'],
  ['ab', 'AB'],
  ['ab', '0xab'],
])('%s and %s are compared as text', (...values) => {
  expect(bytesOfValues(values)).toEqual(values.map(utf8));
});

test('hex is marked in whole bytes, and text in whole characters', () => {
  expect(marked('aabbccdd', 'aabbc0dd')).toBe('aabb[cc]dd');
  expect(marked('a😀b', 'a😁b')).toBe('a[😀]b');
});

test('an inserted byte leaves the rest unmarked', () => {
  const tail = '445566778899aabbccddeeff';
  expect(marked(`0011ee${tail}`, `0011${tail}`)).toBe(`0011[ee]${tail}`);
});
