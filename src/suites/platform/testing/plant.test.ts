import { expect, test } from 'vitest';
import { expectCaught, patch } from './plant.ts';

test('a defect is caught by the rows that it changes, and is then taken out', async () => {
  const { parse } = JSON;
  const emptyIsNull = patch(JSON, 'parse', (real) => (text) => real(text || 'null'));
  expect(await expectCaught(/^json\./, emptyIsNull)).toEqual(['json.text.empty']);
  expect(JSON.parse).toBe(parse);
});

test('a patch that changes nothing is not caught, though some rows may be red already', async () => {
  const harmless = patch(globalThis, 'DecompressionStream', (real) => real);
  await expect(expectCaught(/^inflate\./, harmless)).rejects.toThrow('no passing row');
});
