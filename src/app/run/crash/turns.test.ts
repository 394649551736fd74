import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns.ts';

test('a job that is alone overlaps no other, even if it fails', async () => {
  const turns = new Turns();
  let log = '';
  const job = (name) => async () => {
    log += `<${name}`;
    await sleep(1);
    log += '>';
    if (name === 'C') throw new Error('C failed');
  };
  const all = await Promise.allSettled(
    ['a', 'b', 'C', 'D', 'e', 'f'].map((name) => turns.take(name < 'a', job(name))),
  );
  expect(log).toBe('<a<b>><C><D><e<f>>');
  expect(all[2].status).toBe('rejected');
});
