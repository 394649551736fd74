import { InputError, type Place } from '../../model/errors.ts';
import { MAX_PAYLOAD_BYTES, PAYLOAD_LIMIT } from '../../model/limits.ts';
import { quote } from '../../model/words.ts';

const LINE_KINDS: Record<string, string> = {
  V: 'a vector',
  R: 'an answer',
  X: 'an exception',
  Q: 'a requirement',
  S: 'a sighting',
  D: 'a derived vector',
};

export function isBlankOrComment(line: string): boolean {
  return line.startsWith('#') || line.trim() === '';
}

/** Spreadsheets pad every row to the widest, so empty columns at the end mean nothing. */
export function splitColumns(line: string): string[] {
  const columns = line.split('\t');
  while (columns.at(-1) === '') columns.pop();
  return columns;
}

/** Why `line` is not a line of the kind that starts with `tag`. */
export function explainWrongLine(line: string, tag: string): string {
  if (line.includes('\0')) return 'NUL bytes: this is binary, or UTF-16 without a byte-order mark';
  if (line.startsWith(`"${tag}"`)) return 'the columns are in quotes, and must be saved without';
  const separator = { ' ': 'spaces', ',': 'commas', ';': 'semicolons' }[line.charAt(1)];
  if (line.startsWith(tag) && separator) {
    return `the columns are separated by ${separator}, and must be separated by tabs`;
  }
  const other = line.charAt(1) === '\t' ? LINE_KINDS[line.charAt(0)] : undefined;
  const found = other ? `${other} (${line.charAt(0)})` : quote(line);
  return `expected ${LINE_KINDS[tag]}, which starts with ${tag} and a tab, but found ${found}`;
}

/** The columns after the tag, one for each of `names` and none of them empty. */
export function parseColumns(
  line: string,
  tag: string,
  names: readonly string[],
  place: Place,
): string[] {
  if (!line.startsWith(`${tag}\t`)) throw new InputError(explainWrongLine(line, tag), place);
  const columns = splitColumns(line).slice(1);
  const empty = names.find((_, index) => (columns[index] ?? '').trim() === '');
  if (columns.length === names.length && empty === undefined) return columns;
  const cause = empty === undefined ? 'too many columns' : `no ${empty}`;
  const count = `expected ${names.length + 1} tab-separated columns (${tag}, ${names.join(', ')})`;
  throw new InputError(`${cause}: ${count}, found ${columns.length + 1}`, place);
}

/** Lower-case hex without a prefix, or `-` for no bytes. */
export function canonicalHex(written: string, place?: Place): string {
  const trimmed = written.trim();
  const hex = /^0x/i.test(trimmed) ? trimmed.slice(2) : trimmed;
  if (hex === '' || hex === '-') return '-';
  if (hex.length > MAX_PAYLOAD_BYTES * 2) throw new InputError(`past ${PAYLOAD_LIMIT}`, place);
  const bad = hex.search(/[^0-9a-fA-F]/);
  if (bad >= 0) {
    throw new InputError(`not hex: ${quote(hex.charAt(bad))} at digit ${bad + 1}`, place);
  }
  if (hex.length % 2 === 1) throw new InputError(`odd-length hex (${hex.length} digits)`, place);
  return hex.toLowerCase();
}

export const NOT_UTF8 = 'bytes that are not UTF-8';

export function hasLostBytes(text: string, lossy: boolean): boolean {
  return lossy && text.includes('\ufffd');
}
