import { expect, it } from 'vitest';
import { SKIPPED } from '../../model/vector.ts';
import { program } from './testing/run.ts';
import { evaluate } from './tree/index.ts';

const noteOf = (source: string): string | undefined => evaluate(program(source)).note;

it.each([
  ['println("😀"); let = 1;', '1:19: syntax error: expected a variable name, found `=`'],
  ['if true {\r\n  1', '2:4: syntax error: expected `}`, found the end of the file'],
  ['\n"abc', '2:1: syntax error: expected an expression, found a literal that is never closed'],
  ['1 /* /* */', '1:3: syntax error: expected an expression, found a comment that is never closed'],
  ['\ufeff1', '1:1: syntax error: expected an expression, found the character U+FEFF'],
  ['while true { fn f() { break; } }', '1:23: syntax error: `break` is outside a loop'],
  ['fn f(a: int) { }', '1:7: syntax error: a parameter is written `type name`'],
  ['\n  volatile_read_u8(1);', '2:3: volatile gate: `volatile_read_u8` needs `unsafe`'],
  [
    'region A;\nfn copy(&mut[A] int to, &[A] int from) { }',
    '2:1: E: in `copy`: `to` (&mut[A]) and `from` (&[A]) may alias',
  ],
])('region-diagnostic: locates the fault in %j', (source, note) => {
  expect(noteOf(source)).toBe(note);
});

it.each([
  'let a = [1];',
  'for i in 0..3 { }',
  'let a = 1; a += 1;',
  'let a = (1, 2);',
  'let f = fn() { 1 };',
  'let a: Option<int> = 1;',
  'match 1 { None => 1 }',
  'println(r"raw");',
  'let a = 1; println("{a.b}");',
  'println("{[1]}");',
])('says that %s is outside tier 1', (source) => {
  expect(noteOf(source)).toMatch(/^1:\d+: syntax error: .* is outside tier 1/);
});

it('allows expressions 500 deep and no deeper', () => {
  expect(noteOf(`${'-'.repeat(499)}1`)).toBe('');
  expect(noteOf(`${'-'.repeat(500)}1`)).toContain('nested more than 500 deep');
});

it('refuses a source that is not UTF-8, and declines another op', () => {
  const payload = Uint8Array.of(0x2f, 0x2f, 0xff);
  expect(evaluate({ ...program(''), payload }).fields.exit).toBe('1');
  expect(evaluate({ ...program(''), op: 'parse' }).fields.exit).toBe(SKIPPED);
});
