import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toHex, utf8 } from '../bytes.ts';
import { satisfies, valueOfBytes } from '../types.ts';
import { differenceOf } from './difference.ts';

const field = (type, ignore = []) => ({ name: 'f', type, ignore });
const draw = ({ summary, lines }) => [
  summary,
  ...lines.map(({ sign, place, spans }) => {
    const marked = spans.map(({ text, marked }) => (marked ? `«${text}»` : text)).join('');
    return `${sign}${place} ${marked.replaceAll('»«', '')}`;
  }),
];
const diff = (type, a, b, ignore) => draw(differenceOf(field(type, ignore), a, b));
const text = (a, b, ignore) => diff('text', JSON.stringify(a), JSON.stringify(b), ignore);

describe('text', () => {
  test('is compared by lines and words, with a line of context', () => {
    expect(text('a\nb\nthe cat sat\nc\nd\n', 'a\nb\nthe cut sat\nc\nd\n')).toEqual([
      'first difference at line 3, column 6',
      ' 2 b',
      '-3 the «cat» sat',
      '+3 the «cut» sat',
      ' 4 c',
    ]);
  });

  test('an inserted line shifts nothing, however long the text', () => {
    const lines = Array.from({ length: 2000 }, (_, at) => `line ${at}\n`);
    const other = `${lines.toSpliced(5, 0, 'new\n').join('')}end`;
    expect(text(lines.join(''), other).filter((it) => /^[-+]/.test(it))).toEqual(['+6 «new»']);
  });

  test.each([
    ['a b', 'a\tb', 'only white space differs', '+1 a«⟨TAB⟩»b'],
    ['a\n', 'a  \n', 'only white space differs', '+1 a«··»'],
    ['a b', 'a\u00a0b', 'only white space differs', '+1 a«⟨U+00A0⟩»b'],
    ['a b', 'a·b', 'U+00B7 against U+0020', '+1 a«⟨U+00B7⟩»b'],
    ['a\nb\n', 'a\r\nb\r\n', 'only the line ends differ', '+1 a«⟨CR⟩»'],
    ['a\n', 'a', 'only the final newline differs', '+1 a«⟨no final newline⟩»'],
    ['a\n', 'a\n\n', 'only white space differs', '+2 «⟨LF⟩»'],
    ['a.', 'a.\u200b', 'column 3', '+1 a.«⟨U+200B⟩»'],
    ['.', '\u202e.', 'column 1', '+1 «⟨U+202E⟩».'],
    ['caf\u00e9', 'cafe\u0301', 'only the Unicode normal form differs', '+1 «cafe⟨U+0301⟩»'],
    ['a', '\u0430', 'U+0430 against U+0061', '+1 «\u0430»'],
    ['😀😀', '😀😁', 'column 2', '+1 😀«😁»'],
    ['ab', 'AB', 'only the case differs', '+1 «AB»'],
  ])('%j against %j', (a, b, summary, line) => {
    const drawn = text(a, b);
    expect(drawn[0]).toContain(summary);
    expect(drawn).toContain(line);
  });

  test('what is ignored is not marked', () => {
    expect(text('İ A\r\nB c\r\n', 'İ a\nb d', ['case', 'line-ends', 'final-newline'])).toEqual([
      'first difference at line 2, column 3',
      ' 1 İ A',
      '-2 B «c»',
      '+2 b «d»',
    ]);
  });
});

test.each([
  ['{"a":[1,{"b c":2}],"z":1}', '{"z":1.0,"a":[1,{"b c":3}]}', 'at $.a[1]["b c"]', '«3»'],
  ['[9007199254740993]', '[9007199254740992]', 'at $[0]', '«9007199254740992»'],
  ['{"a":1}', '{}', 'at $.a, which is missing', '⟨absent⟩'],
  ['{}', '{"constructor":1}', 'at $.constructor, which is extra', '«1»'],
  ['[1,2,3]', '[1,0,2,3]', 'at $[1], which is extra', '«0»'],
  ['1', '"1"', 'at $, a string against a number', '«"»1«"»'],
  ['MEMBERS {"a":1}', '{"z":0,"a":2}', 'at $.a', '«2»'],
  ['ANY-OF ["[1]","[2,3]"]', '[2,4]', 'at $[1] (against the nearest of 2 allowed values)', '«4»'],
  ['[]', '5b5d', 'printed the right answer in hex', '5b5d'],
  ['1', valueOfBytes('json', utf8('oops')), 'is not JSON', 'oops'],
  ['1', valueOfBytes('json', utf8('{"a":1,"a":1}')), 'repeats a member', '"a":1,"a":1'],
  ['1', valueOfBytes('json', Uint8Array.of(255)), 'is not UTF-8', 'ff'],
])('JSON: %s against %s', (a, b, summary, line) => {
  expect(diff('json', a, b)).toEqual([
    expect.stringContaining(summary),
    expect.stringMatching(/^-/),
    expect.stringContaining(line),
  ]);
});

test('bytes are aligned hex, unless both are readable', () => {
  expect(diff('bytes', '00010203040506', '000102ee03040506')).toEqual([
    'first difference at offset 3 (0x3), with 8 bytes against 7',
    '-0x0000 00 01 02 «··» 03 04 05 06',
    '+0x0000 00 01 02 «ee» 03 04 05 06',
  ]);
  expect(diff('bytes', 'e90d0a', 'e90a')[0]).toContain('only the line ends differ');
  expect(diff('bytes', toHex(utf8('n: 42')), toHex(utf8('n: 41')))).toContain('+1 n: «41»');
});

test.each([
  ['00ca0304', '0093df04', 'first difference at offset 1 (0x1)'],
  ['0080', '0081', 'first difference at offset 1 (0x1)'],
  ['12345678', '12345679', '12345679 against 12345678'],
  ['ab', 'AB', 'only the case differs'],
  ['a b', 'ab ', 'only white space differs'],
  [`${'x'.repeat(300)}a`, `${'x'.repeat(300)}b`, 'first difference at character 301'],
])('tokens: %s against %s', (a, b, summary) => {
  expect(diff('token', a, b)[0]).toBe(summary);
});

test('whatever differs has a mark, and no line holds a character that cannot be seen', () => {
  const unit = fc.constantFrom(...Array.from('aAb1 \t\r\n\n\u200b😀😁é"'));
  const texts = fc.string({ unit, maxLength: 12 }).map((it) => JSON.stringify(it));
  const cases = fc.oneof(
    fc.tuple(
      fc.constant('text'),
      texts,
      texts,
      fc.subarray(['case', 'line-ends', 'final-newline']),
    ),
    fc.tuple(fc.constant('json'), fc.json(), fc.json()),
    fc.tuple(
      fc.constant('bytes'),
      ...[0, 1].map(() => fc.uint8Array().map((it) => valueOfBytes('bytes', it))),
    ),
  );
  fc.assert(
    fc.property(cases, ([type, a, b, ignore]) => {
      fc.pre(!satisfies(field(type, ignore), a, b));
      const drawn = diff(type, a, b, ignore).join('');
      expect(drawn).toContain('«');
      expect(drawn).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}]/u);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a giant on one line is shown around its difference', () => {
  const half = 'word '.repeat(100_000);
  const drawn = text(`${half}cat ${half}`, `${half}dog ${half}`);
  expect(drawn[2]).toMatch(/^\+1 …[a-z ]{20,30}«dog»[a-z ]{60,80}…$/);
});
