/* oxlint-disable no-control-regex -- JSON's grammar is about control characters. */
import { utf8 } from '../../../model/bytes.ts';
import { Refusal, type Args } from '../ops/ops.ts';
import { decodeText } from './decode.ts';

const SPACE = /[ \t\n\r]*/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const LITERAL = /true|false|null/y;
const PLAIN_CHARACTERS = /[^"\\\0-\x1f]+/y;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/y;
const NEEDS_ESCAPE = /["\\\0-\x1f\p{Surrogate}]/gu;
const [ESCAPE_LETTERS, ESCAPED] = ['"\\bfnrt/', '"\\\b\f\n\r\t/'];
const MAX_ARRAY_INDEX = 2 ** 32 - 2;

/** An open array or object, with the members so far already written out. */
type Container =
  { close: ']'; items: string } | { close: '}'; members: Map<string, string>; key: string };

/** What `JSON.stringify(JSON.parse(text))` must give, with neither of them and no recursion. */
export function json({ input }: Args<'json'>): Uint8Array {
  const scanner = new Scanner(decodeText('utf-8', input, { fatal: true, ignoreBOM: true }));
  const open: Container[] = [];
  for (;;) {
    let value = beginValue(scanner, open);
    while (value !== undefined) {
      const container = open.at(-1);
      if (!container) {
        scanner.expectEnd();
        return utf8(value);
      }
      if (container.close === ']') container.items += container.items ? `,${value}` : value;
      else container.members.set(container.key, value);
      if (scanner.take(',')) {
        if (container.close === '}') container.key = scanner.key();
        break;
      }
      scanner.expect(container.close);
      value = write(open.pop()!);
    }
  }
}

/** Gives a whole value, or opens a container that has members. */
function beginValue(scanner: Scanner, open: Container[]): string | undefined {
  if (scanner.take('[')) {
    if (scanner.take(']')) return '[]';
    open.push({ close: ']', items: '' });
  } else if (scanner.take('{')) {
    if (scanner.take('}')) return '{}';
    open.push({ close: '}', members: new Map(), key: scanner.key() });
  } else {
    const digits = scanner.match(NUMBER);
    if (digits === undefined) return scanner.match(LITERAL) ?? quote(scanner.string());
    return Number.isFinite(Number(digits)) ? `${Number(digits)}` : 'null';
  }
  return undefined;
}

function write(container: Container): string {
  if (container.close === ']') return `[${container.items}]`;
  const members = [...container.members].sort(([a], [b]) => rank(a) - rank(b));
  return `{${members.map(([key, value]) => `${quote(key)}:${value}`).join(',')}}`;
}

/** Array indices come first, in order. The sort is stable, so other keys stay as they came. */
function rank(key: string): number {
  return Math.min(/^(?:0|[1-9]\d*)$/.test(key) ? Number(key) : Infinity, MAX_ARRAY_INDEX + 1);
}

function quote(text: string): string {
  const escaped = text.replace(NEEDS_ESCAPE, (character) => {
    const unit = character.charCodeAt(0).toString(16).padStart(4, '0');
    return `\\${ESCAPE_LETTERS[ESCAPED.indexOf(character)] ?? `u${unit}`}`;
  });
  return `"${escaped}"`;
}

class Scanner {
  private readonly text: string;
  private at = 0;

  constructor(text: string) {
    this.text = text;
  }

  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  /** Skips white space, whether or not the character follows it. */
  take(character: string): boolean {
    this.match(SPACE);
    if (this.text[this.at] !== character) return false;
    this.at++;
    return true;
  }

  expect(character: string): void {
    if (!this.take(character)) this.fail();
  }

  expectEnd(): void {
    this.match(SPACE);
    if (this.at < this.text.length) this.fail();
  }

  key(): string {
    const key = this.string();
    this.expect(':');
    return key;
  }

  string(): string {
    this.expect('"');
    let value = '';
    while (this.text[this.at] !== '"') value += this.match(PLAIN_CHARACTERS) ?? this.escape();
    this.at++;
    return value;
  }

  private escape(): string {
    const escape = this.match(ESCAPE) ?? this.fail();
    const short = ESCAPED[ESCAPE_LETTERS.indexOf(escape[1]!)];
    return short ?? String.fromCharCode(Number.parseInt(escape.slice(2), 16));
  }

  private fail(): never {
    const what = this.at < this.text.length ? 'character' : 'end';
    throw new Refusal(`unexpected ${what} at position ${this.at}`);
  }
}
