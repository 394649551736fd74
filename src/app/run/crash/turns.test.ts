import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns.ts';

test('jobs run side by side, except for one that asks to be alone', async () => {
  const turns = new Turns();
  const events = [];
  const job = async (name, alone) => {
    const end = await turns.take(alone);
    events.push(`+${name}`);
    await sleep(5);
    events.push(`-${name}`);
    end();
  };
  await Promise.all('abCDef'.split('').map((name) => job(name, name < 'a')));
  expect(events.join(' ')).toBe('+a +b -a -b +C -C +D -D +e +f -e -f');
});
