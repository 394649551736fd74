import type { Random } from '../../../model/random.ts';
import { isObject } from '../json/value.ts';
import { BYTE_ORDER_MARK, replaceSpan, spansOf, type Span } from './json-text.ts';

/** Gives `undefined` where the text has nothing that the edit applies to. */
export type TextEdit = (text: string, random: Random) => string | undefined;

/** Rewrites one of the values that `accepts` allows. */
export function editValue(
  accepts: (span: Span) => boolean,
  rewrite: (source: string, random: Random) => string,
): TextEdit {
  return (text, random) => {
    const spans = spansOf(text).filter(accepts);
    if (spans.length === 0) return undefined;
    const span = random.pick(spans);
    return replaceSpan(text, span, rewrite(text.slice(span.start, span.end), random));
  };
}

/** Accepts values by a pattern for their path, written as in `objects.0.size`. */
export function at(pattern: RegExp): (span: Span) => boolean {
  return ({ path }) => pattern.test(path.join('.'));
}

export function oneOf(choices: readonly string[]): (source: string, random: Random) => string {
  return (_, random) => random.pick(choices);
}

/** Removes a member or an element, with its comma. */
export function remove(accepts: (span: Span) => boolean): TextEdit {
  const marked = editValue(accepts, () => '\u0100');
  return (text, random) =>
    marked(text, random)?.replace(
      /,\s*(?:"[^"]*"\s*:\s*)?\u0100|(?:"[^"]*"\s*:\s*)?\u0100\s*,?/,
      '',
    );
}

export const ODD_PATHS = [
  '../x',
  '/x',
  'C:x',
  'a//b',
  'a/',
  '.',
  '',
  'a\\b',
  '\\\\host\\share',
  'a\0b',
  'a/../b',
  '...',
  'd/C:x',
  '1:x',
  'a\n',
  ' ',
  `${'d/'.repeat(255)}d`,
  `${'d/'.repeat(256)}d`,
  'n'.repeat(4096),
  'n'.repeat(4097),
  'a\ud800',
]
  .map((path) => JSON.stringify(path))
  .concat('"\\ud83d\\ude00"', '"\\uff5e"', '"\\ufeffx"');

const ODD_VALUES = [
  'null',
  'true',
  'false',
  '0',
  '-1',
  '1',
  '0.5',
  '""',
  '"0"',
  '[]',
  '{}',
  '{"toString":0}',
  '"constructor"',
  '"__proto__"',
  'NaN',
  '9007199254740991',
  '9007199254740992',
  '1e400',
  '18446744073709551615',
];

const isAny = ({ path }: Span): boolean => path.length > 0;
const isNumber = ({ value }: Span): boolean => typeof value === 'number';
const isString = ({ value }: Span): boolean => typeof value === 'string' && value !== '';
const hasMembers = ({ value }: Span): boolean => isObject(value) && value.size > 0;

function escapeFirst(quoted: string): string {
  return quoted.replace(/\w/, (first) => `\\u00${first.charCodeAt(0).toString(16)}`);
}

/** The same values, or nearly, in spellings on which JSON parsers differ. */
export const RESPELLINGS: TextEdit[] = [
  editValue(isNumber, (n, random) =>
    random.pick([`${n}.0`, `${n}e0`, `${n}0E-1`, `-${n}`, `0${n}`, `+${n}`, `"${n}"`]),
  ),
  editValue(isString, escapeFirst),
  editValue(hasMembers, escapeFirst),
  editValue(isString, (source, random) => {
    const extras = ['\\ud800', '\\udc00', '\\/', '\\x', '\t', '\x7f', '\xc0\xaf', '\xed\xa0\x80'];
    return `${source.slice(0, -1)}${random.pick(extras)}"`;
  }),
  editValue(isAny, (source, random) => random.pick([' ', '\r\n\t', '\f', '\xc2\xa0']) + source),
  editValue(hasMembers, (source, random) => {
    const key = random.pick([/"[^"]*"/.exec(source)![0], '"7"', '"10"', '"__proto__"', '""']);
    const added = `${key}:${random.pick(ODD_VALUES)}`;
    return random.oneIn(2) ? `{${added},${source.slice(1)}` : `${source.slice(0, -1)},${added}}`;
  }),
  editValue(isAny, (source, random) => {
    const depth = random.pick([1, 1, 1, 2000]);
    return '['.repeat(depth) + source + ']'.repeat(depth);
  }),
  (text, random) =>
    random.pick([
      BYTE_ORDER_MARK + text,
      BYTE_ORDER_MARK + text,
      `${text}\n`,
      `${text}\0`,
      text + '{}',
    ]),
];

/** Damage to any value of any JSON text. */
export const BLIND_EDITS: TextEdit[] = [
  editValue(isAny, oneOf(ODD_VALUES)),
  editValue(isNumber, (n, random) => String(Number(n) + random.pick([-1, 1, 2]))),
  remove(isAny),
];
