import { expect, test } from 'vitest';
import { utf8 } from '../../../model/bytes.ts';
import { identify, misfit } from './identify.ts';

const file = (text) => ({ path: 'f', bytes: utf8(text) });

test.each([
  ['vectors', '\ufeff# note\r\n\r\n#F\ta\r\nV\ta\tg\top\t-'],
  ['answers', '#I\tgo\t1\tx\nR\ta\tOK\n'],
  ['answers', `#A\ta\tf\t${'00'.repeat(600_000)}\nR\ta\tOK\n`],
  ['module', '// R\tx\nexport default 1; export async function evaluate() {}'],
  ['module', 'var e=1;export{e as evaluate};'],
  ['wasi', '\0asm\x01\0\0\0wasi_snapshot_preview1'],
  ['report', '{"environment": {"lockstep": "1"}, "suites": [{"corpusSha256": '],
  ['other', '\0asm\x01\0\0\0'],
  ['other', '{"source": "export function evaluate() {}"}'],
  ['other', '<script>export function evaluate() {}</script>'],
  ['other', 'R is a language'],
  ['other', ''],
])('tells %s by content (%#)', (kind, text) => {
  expect(identify(file(text))).toBe(kind);
});

test.each([
  ['#F a\n\nV a g op 00', 'f:3: the columns are separated by spaces'],
  ['"R","a","OK"', 'f:1: the columns are in quotes'],
  ['Results\nR\ta\tOK', 'f:1: expected an answer'],
  ['#F\ta\n', 'f: it holds only comments'],
  ['\0asm\x01\0\0\0', 'not for WASI'],
])('says how a file comes close (%#)', (text, cause) => {
  expect(misfit(file(text)).message).toContain(cause);
});
