import { expect, test } from 'vitest';
import { sha256Hex } from '../../model/bytes.ts';
import { comparisonOf } from '../../testing/comparison.ts';
import { excerpt } from '../../model/excerpt.ts';
import { injectFault } from './fault.ts';

test('a fault fails the copy, with a hash that fits its bytes, and leaves the original', () => {
  const bytes = new Uint8Array(100);
  const hash = sha256Hex(bytes);
  const real = comparisonOf({ plain: { a: '1', rec: '1' }, hashed: { a: hash, rec: hash } });
  real.column('a')!.setArtifacts(1, { f: bytes });
  const copy = excerpt(real, [0, 1]);

  expect(injectFault(copy)).toMatchObject({ row: 1, column: 'a' });
  const damaged = copy.column('a')!;
  expect(damaged.cell(1)).toMatchObject({ values: [sha256Hex(damaged.artifact(1, 'f')!)] });
  expect(copy.column('rec')!.artifact(1, 'f')).toEqual(bytes);
  expect([copy.status(1), real.status(1)]).toEqual(['fail', 'pass']);
  expect(sha256Hex(real.column('a')!.artifact(1, 'f')!)).toBe(hash);
});

test('recordings are never damaged', () => {
  expect(injectFault(comparisonOf({ row: { rec1: '1', rec2: '1' } }))).toBeUndefined();
});

test('a fault can be shown where the platform declines everything', () => {
  const comparison = comparisonOf({ row: { native: 'SKIPPED', a: '1', rec: '1' } });
  expect(comparison.status(0)).toBe('open');
  injectFault(comparison);
  expect(comparison.status(0)).toBe('fail');
});
