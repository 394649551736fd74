import { expect, test } from 'vitest';
import { utf8 } from '../../model/bytes.ts';
import { labelAt } from '../../model/diff/labels.ts';
import { cursorAt, layOut } from './layout.ts';

const before = utf8('the quick brown fox jumps over the lazy dog');
const after = utf8('the quick brown #fox jumps over the lazy dog');

test('one pane has a slot for each byte and no changes', () => {
  const layout = layOut(before);
  expect(layout.slots).toBe(before.length);
  expect(layout.changes(10)).toEqual([]);
  expect(cursorAt(layout, 3, 1)).toEqual({ side: 0, offset: 3 });
});

test('the cursor changes sides only at a gap', () => {
  const layout = layOut(before, after);
  expect(layout.changes(10)).toEqual([16]);
  expect(cursorAt(layout, 16)).toEqual({ side: 1, offset: 16 });
  expect(cursorAt(layout, 17)).toEqual({ side: 0, offset: 16 });
  expect(cursorAt(layout, 17, 1)).toEqual({ side: 1, offset: 17 });
});

test('a byte is named by the narrowest structure that holds it', () => {
  const labels = [
    { name: 'crc', start: 4, end: 6 },
    { name: 'footer', start: 2, end: 8 },
  ];
  const names = [1, 2, 4, 6, 8].map((offset) => labelAt(labels, offset)?.name);
  expect(names).toEqual([undefined, 'footer', 'crc', 'footer', undefined]);
});
