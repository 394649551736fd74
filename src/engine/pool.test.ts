import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Pool } from './pool.ts';

test('hurried jobs wait for no others, and the pool then returns to its size', async () => {
  const pool = new Pool(1);
  const ends = new Map();
  for (const name of ['a1', 'a2', 'b1', 'b2', 'a3']) {
    void pool.run(() => new Promise((end) => ends.set(name, end)), name[0]);
  }
  const startedAfter = async (act) => {
    act();
    await setImmediate();
    return [...ends.keys()].join(' ');
  };
  expect(await startedAfter(() => pool.hurry('b'))).toBe('a1 b1');
  expect(await startedAfter(() => pool.hurry('b'))).toBe('a1 b1');
  expect(await startedAfter(ends.get('a1'))).toBe('a1 b1');
  expect(await startedAfter(ends.get('b1'))).toBe('a1 b1 b2');
  expect(await startedAfter(ends.get('b2'))).toBe('a1 b1 b2 a2');
});
