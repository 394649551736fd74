import { expect, test } from 'vitest';
import { fromHex, toHex } from '../../../model/bytes.ts';
import { attempt, Refusal } from '../refusal.ts';
import { message, raw } from './codec.ts';
import { blobList, bytes, type Field, fixed, i64, list, struct, u32, u64, u8 } from './fields.ts';

/** Reads the field at the root of a message whose body is `hex`, with `ff` bytes after it. */
function read<T>(field: Field<T>, hex: string, root = 16): T | Refusal {
  const body = hex.replaceAll(' ', '');
  const byte = (value: number): string => toHex(Uint8Array.of(value));
  const header = `5a41500002000000${byte(root)}000000${byte(16 + body.length / 2)}000000`;
  return attempt(() => message(field).decode(fromHex(header + body + 'ff'.repeat(16))));
}

test('ZAP-WRITE: the writer puts aligned lists before the root, and packed payloads after it', () => {
  const layout = struct(25, { tag: [0, u8], a: [1, bytes], b: [9, list(u32)], c: [17, bytes] });
  const value = { tag: 7, a: fromHex('aa'), b: [5], c: fromHex('cccc') };
  const expected = [
    '5a415000 0200 0000 18000000 34000000',
    '05000000 00000000',
    '07 18000000 01000000 efffffff 01000000 09000000 02000000',
    'aa cccc',
  ];
  expect(toHex(message(layout).encode(value))).toBe(expected.join('').replaceAll(' ', ''));
});

test('integers keep their whole range', () => {
  expect(read(u32, 'feffffff')).toBe(2 ** 32 - 2);
  expect(read(u64, 'feffffffffffffff')).toBe(2n ** 64n - 2n);
  expect(read(i64, 'feffffffffffffff')).toBe(-2n);
});

test('ZAP-VALUES: a value that does not wholly fit the declared size reads as zero', () => {
  expect(read(u32, '010203')).toBe(0);
  expect(read(u64, '01020304050607')).toBe(0n);
  expect(read(fixed(4), '010203')).toEqual(new Uint8Array(4));
});

test('ZAP-BYTES: bytes point only forward, and never into the header or past the size', () => {
  expect(read(bytes, '08000000 01000000 aa')).toEqual(fromHex('aa'));
  expect(read(bytes, '08000000 02000000 aa')).toHaveLength(0);
  expect(read(bytes, 'aa ffffffff 01000000', 17)).toHaveLength(0);
  // At offset 4 the distance is the version, 2, and the length is the root, 4.
  expect(read(bytes, 'aaaaaaaa', 4)).toHaveLength(0);
});

test('ZAP-LIST: a list points either way, and is empty unless all of it fits', () => {
  expect(read(list(u8), 'aa ffffffff 01000000', 17)).toEqual([0xaa]);
  expect(read(list(u8), '08000000 02000000 0102')).toEqual([1, 2]);
  expect(read(list(u8), '08000000 03000000 0102')).toEqual([]);
  expect(read(list(u8), 'ffffffff 01000000')).toEqual([]);
  expect(read(list(u8), 'aa ffffffff 010000', 17)).toEqual([]);
});

test('ZAP-BLOB: a blob list may leave bytes over unless it is exact, and may never overrun', () => {
  const holding = (length: string): string => `10000000 01000000 0c000000 02000000 ${length} aabb`;
  expect(read(blobList(raw), holding('01000000'))).toEqual([fromHex('aa')]);
  expect(read(blobList(raw, { exact: true }), holding('01000000'))).toBeInstanceOf(Refusal);
  expect(read(blobList(raw), holding('03000000'))).toBeInstanceOf(Refusal);
});
