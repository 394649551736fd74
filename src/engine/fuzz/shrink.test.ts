import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromUtf8, utf8 } from '../../model/bytes.ts';
import { shrinking } from './shrink.ts';

function shrink(payload: Uint8Array, shows: (bytes: Uint8Array) => boolean, width = 48) {
  const steps = shrinking(payload, width);
  let step = steps.next([]);
  while (!step.done) step = steps.next(step.value.map((it) => (shows(it) ? it : undefined)));
  return step.value;
}

test('only the bytes that matter are left, at any width', () => {
  const noise = fc.uint8Array({ max: 0xf0, maxLength: 300, size: 'max' });
  const shows = (bytes: Uint8Array) => bytes.includes(0xfe) && bytes.includes(0xff);
  fc.assert(
    fc.property(noise, noise, noise, fc.integer({ min: 1, max: 48 }), (a, b, c, width) => {
      const payload = Uint8Array.of(...a, 0xfe, ...b, 0xff, ...c);
      expect([...shrink(payload, shows, width)]).toEqual([0xfe, 0xff]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('bytes that only take up room become zeros', () => {
  const shows = (bytes: Uint8Array) => bytes[3] === 9;
  expect([...shrink(Uint8Array.of(5, 6, 7, 9, 4), shows)]).toEqual([0, 0, 0, 9]);
});

test('text loses whole lines, where half a line would not do', () => {
  const lines = Array.from({ length: 40 }, (_, index) => `statement(${index * 37});\n`);
  const shows = (bytes: Uint8Array) => {
    const kept = fromUtf8(bytes).split(/(?<=\n)/);
    return kept.every((line) => lines.includes(line)) && kept.includes(lines[17]!);
  };
  expect(fromUtf8(shrink(utf8(lines.join('')), shows))).toBe(lines[17]);
});
