import { Float, type Json, type JsonObject } from './value.ts';

export class JsonError extends SyntaxError {
  readonly at: number;

  constructor(cause: string, at: number) {
    super(`${cause} at character ${at}`);
    this.at = at;
  }
}

export type JsonPath = readonly (string | number)[];

/** Hears of each value once it is complete. `path` is reused, so copy it to keep it. */
export type Visitor = (path: JsonPath, start: number, end: number, value: Json) => void;

/**
 * RFC 8259, to any depth. `JSON.parse` cannot serve: it hides how a number was spelled and moves
 * integer keys to the front. A repeated key keeps its first place and its last value.
 * Throws a `JsonError`.
 */
export function parseJson(text: string, visit?: Visitor): Json {
  const scanner = new Scanner(text);
  const open: (Json[] | JsonObject)[] = [];
  const starts: number[] = [];
  const path: (string | number)[] = [];
  for (;;) {
    const first = scanner.peek();
    let start = scanner.at;
    let value: Json;
    if (first === OPEN_OBJECT || first === OPEN_ARRAY) {
      scanner.at++;
      value = first === OPEN_OBJECT ? new Map() : [];
      if (!scanner.take(first === OPEN_OBJECT ? CLOSE_OBJECT : CLOSE_ARRAY)) {
        open.push(value);
        starts.push(start);
        path.push(first === OPEN_OBJECT ? scanner.key() : 0);
        continue;
      }
    } else {
      value = first === QUOTE ? scanner.string() : scanner.atom();
    }

    // Hand the value to its parent, and close every parent that ends here.
    for (;;) {
      visit?.(path, start, scanner.at, value);
      const top = open.length - 1;
      if (top < 0) return Number.isNaN(scanner.peek()) ? value : scanner.fail();
      const parent = open[top]!;
      const isArray = Array.isArray(parent);
      if (isArray) parent.push(value);
      else parent.set(path[top] as string, value);
      if (scanner.take(COMMA)) {
        path[top] = isArray ? parent.length : scanner.key();
        break;
      }
      if (!scanner.take(isArray ? CLOSE_ARRAY : CLOSE_OBJECT)) scanner.fail();
      value = parent;
      start = starts.pop()!;
      open.pop();
      path.pop();
    }
  }
}

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

const INTEGER = /-?(?:0|[1-9][0-9]*)(?![.eE0-9])/y;
const NUMBER = /-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?/y;
const LITERAL = /true|false|null/y;
/** Matches a backslash or a control character, by naming everything else. */
const SPECIAL = /[^ -[\]-\uffff]/g;

class Scanner {
  at = 0;
  private readonly text: string;
  /** Where the next backslash or control character is. A string that ends before it is a slice. */
  private special = -1;

  constructor(text: string) {
    this.text = text;
  }

  /** Skips white space and gives the next code unit, or NaN at the end. */
  peek(): number {
    for (;;) {
      const code = this.text.charCodeAt(this.at);
      if (code !== 0x20 && code !== 0x0a && code !== 0x0d && code !== 0x09) return code;
      this.at++;
    }
  }

  take(code: number): boolean {
    if (this.peek() !== code) return false;
    this.at++;
    return true;
  }

  key(): string {
    if (this.peek() !== QUOTE) this.fail();
    const key = this.string();
    return this.take(COLON) ? key : this.fail();
  }

  string(): string {
    const { text, at: start } = this;
    if (this.special < start) {
      SPECIAL.lastIndex = start;
      this.special = SPECIAL.test(text) ? SPECIAL.lastIndex - 1 : text.length;
    }
    const end = text.indexOf('"', start + 1);
    if (end < 0 || end > this.special) return this.escapedString();
    this.at = end + 1;
    return text.slice(start + 1, end);
  }

  atom(): Json {
    let token = this.match(INTEGER);
    if (token) return Number(token) + 0; // Adding zero turns -0 into 0.
    if ((token = this.match(NUMBER))) return new Float(Number(token));
    if ((token = this.match(LITERAL))) return token === 'null' ? null : token === 'true';
    return this.fail();
  }

  fail(): never {
    const found = this.at < this.text.length ? 'unexpected text' : 'unexpected end';
    throw new JsonError(found, this.at);
  }

  private escapedString(): string {
    const { text, at: start } = this;
    let end = start + 1;
    while (end < text.length && text[end] !== '"') end += text[end] === '\\' ? 2 : 1;
    this.at = end + 1;
    try {
      return JSON.parse(text.slice(start, end + 1)) as string;
    } catch {
      throw new JsonError('bad string', start);
    }
  }

  private match(pattern: RegExp): string | undefined {
    const start = this.at;
    pattern.lastIndex = start;
    if (!pattern.test(this.text)) return undefined;
    this.at = pattern.lastIndex;
    return this.text.slice(start, this.at);
  }
}
