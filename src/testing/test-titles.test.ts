import { expect, test } from 'vitest';
import { requirementsTestedIn } from './test-titles.ts';

test.each([
  [`test('A-1: x', () => expect(1).toBe(1))`, ['A-1']],
  [`it.each([1])('A-1, b: x', () => expect.soft(1).toBe(1))`, ['A-1', 'b']],
  [`test('é', () => expect(1).toBe(1)); test('A-1: x', () => expect(1).toBe(1))`, ['A-1']],
  [`test('A-1: x', () => {}); test('y', () => expect(1).toBe(1))`, []],
  [`test.skip('A-1: x', () => expect(1).toBe(1))`, []],
  [`// test('A-1: x', () => expect(1).toBe(1))`, []],
])('%s tests %j', (source, ids) => {
  expect(requirementsTestedIn(source)).toEqual(ids);
});
