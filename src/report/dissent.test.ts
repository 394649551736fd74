import { expect, test } from 'vitest';
import { comparisonOf } from '../testing/comparison.ts';
import { finish } from '../testing/finish.ts';
import { dissentOf, groupDissent } from './dissent.ts';

const pinOf = (id, value, field = 'f') => ({ implementation: 'c', id, field, value, reason: 'r' });

test('rows are grouped by who differs: failing before known, and the largest first', () => {
  const comparison = comparisonOf(
    {
      agreed: { a: '1', b: '1', c: '1' },
      pinned: { a: '1', b: '1', c: '2' },
      tied: { a: '1', b: '2' },
      odd1: { a: '1', b: '1', c: '2' },
      odd2: { a: '3', b: '3', c: '4' },
      crashed: { a: '1', b: '1', c: '!' },
      declined: { a: '1', b: '1', c: 'SKIPPED' },
      pinnedCrash: { a: '1', b: '1', c: '!' },
      beyond: { a: '9', b: '1', c: '1' },
    },
    {
      pins: [
        pinOf('pinned', '2'),
        pinOf('declined', 'SKIPPED'),
        pinOf('pinnedCrash', 'NOT-ANSWERED', '*'),
      ],
    },
  );
  expect(finish(groupDissent(comparison, 8))).toMatchObject([
    { key: 'c', known: false, rows: [3, 4], fields: new Map([['f', 2]]) },
    { key: 'a ≠ b', known: false, rows: [2] },
    { key: 'c', known: true, rows: [1] },
  ]);
});

test.each([
  [['1 1', '1 2', '2 1', '1 1'], 'b, c'],
  [['1 1', '1 1', '2 2', '2 2'], 'a, b ≠ c, d'],
  [['1 1', '1 1', '2 1', '2 2'], 'a, b ≠ c ≠ d'],
])('over two fields, the answers %j set apart %s', (answers, key) => {
  const rows = { v: { a: '', b: '', c: '', d: '' } };
  const comparison = comparisonOf(rows, { fields: ['f', 'g'] });
  comparison.columns.forEach((column, at) => column.setValues(0, answers[at]!.split(' '), ''));
  expect(dissentOf(comparison, 0)).toMatchObject({ key, fields: ['f', 'g'] });
});
