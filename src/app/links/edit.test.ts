import { createHash, randomBytes } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { equalBytes, utf8 } from '../../model/bytes.ts';
import { decodeEdit, editRoute, encodeEdit } from './edit.ts';
import { hrefOf, parseRoute } from './route.ts';

const noise = (length) => new Uint8Array(randomBytes(length));
const vectorOf = (payload) => ({ id: 'a/b', group: 'g', op: 'parse', payload });

/** A param as edit.ts describes it, made without the code under test. */
function paramOf(content, body = deflateRawSync(content)) {
  const check = createHash('sha256').update(body).digest().subarray(0, 4);
  return `1.${Buffer.concat([check, body]).toString('base64url')}`;
}

test('any bytes survive a trip through a link, whatever the vector has become', () => {
  const bytes = fc.uint8Array({ maxLength: 3000, size: 'max' });
  fc.assert(
    fc.property(bytes, bytes, bytes, (original, payload, later) => {
      const route = parseRoute(hrefOf(editRoute('s', vectorOf(original), payload)!));
      expect(route).toMatchObject({ suite: 's', vector: 'a/b' });
      const edit = decodeEdit(route.params!.edit!, later);
      expect(edit.op).toBe('parse');
      expect(equalBytes(edit.payload, payload)).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test('the documented format is read', () => {
  expect(decodeEdit(paramOf('op\nline\n'))).toEqual({ op: 'op', payload: utf8('line\n') });
});

test.each([
  ['a changed byte', (bytes) => bytes.with(70_000, bytes[70_000] ^ 1)],
  ['a cut', (bytes) => bytes.slice(0, 50_000)],
  ['a lost start', (bytes) => bytes.slice(9)],
  ['an extension', (bytes) => Uint8Array.from([...bytes, 0])],
  ['no change', (bytes) => bytes],
])('%s in a large vector gives a short link, which notices another original', (_, change) => {
  const original = noise(100_000);
  const payload = change(original);
  const param = encodeEdit({ op: 'op', payload }, original)!;
  expect(param.length).toBeLessThan(80);
  expect(equalBytes(decodeEdit(param, original).payload, payload)).toBe(true);
  expect(() => decodeEdit(param, original.with(20, original[20]! ^ 1))).toThrow('changed since');
  expect(() => decodeEdit(param)).toThrow('changed since');
});

test('a link that is cut anywhere, or has a wrong character, is refused', () => {
  const param = encodeEdit({ op: 'op', payload: noise(60) }, noise(0))!;
  for (let at = 2; at < param.length - 1; at++) {
    const wrong = param.slice(0, at) + (param[at] === 'A' ? 'B' : 'A') + param.slice(at + 1);
    for (const bad of [param.slice(0, at), wrong]) expect(() => decodeEdit(bad)).toThrow('damaged');
  }
});

test.each([
  ['a later format', '2.AAAA', 'format 2'],
  ['markup', '<script>', 'damaged'],
  ['too many characters', `1.${'A'.repeat(500_000)}`, '500,000 characters'],
  ['too many bytes', paramOf(Buffer.alloc(20 << 20)), '1 MiB'],
  ['no deflate stream', paramOf('', Buffer.of(7, 7, 7)), 'damaged'],
  ['no op', paramOf('bytes'), 'damaged'],
  ['an op that would break a V line', paramOf('a\tb\nbytes'), 'damaged'],
])('a link with %s is refused', (_, param, why) => {
  expect(() => decodeEdit(param)).toThrow(why);
});

test('no link is made that could not be opened', () => {
  for (const payload of [noise(400_000), new Uint8Array(1 << 20)]) {
    expect(editRoute('s', vectorOf(noise(0)), payload)).toBeUndefined();
  }
  const payload = noise(300_000);
  const param = encodeEdit({ op: 'op', payload }, noise(0))!;
  expect(equalBytes(decodeEdit(param).payload, payload)).toBe(true);
});
