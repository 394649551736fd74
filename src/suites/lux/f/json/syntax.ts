import { refuse } from '../../refusal.ts';

/** Where a value lies in its document. Values keep their spelling, which Go's rules depend on. */
export interface Span {
  start: number;
  end: number;
}

export interface JsonMember {
  name: Span;
  value: JsonNode;
}

type Container =
  | (Span & { kind: 'array'; items: JsonNode[] })
  | (Span & { kind: 'object'; members: JsonMember[] });

export type JsonNode = Container | (Span & { kind: 'null' | 'boolean' | 'number' | 'string' });

/** Every fault in a document has one class, so the order in which they are found does not matter. */
export function refuseJson(fault: string, offset: number): never {
  return refuse('SYNTACTIC', `at byte ${offset} of the JSON: ${fault}`);
}

/** How many arrays and objects Go lets be open at once. */
export const MAX_DEPTH = 10_000;

const LITERALS = { n: 'null', t: 'true', f: 'false' };
const SHORT_ESCAPES = '"\\/bfnrt';
const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/** Reads the first RFC 8259 value, and does not look past it. */
export function parseFirstValue(source: Uint8Array): JsonNode {
  const scanner = new Scanner(source);
  const root = scanner.value();
  // A stack of our own, because the depth limit is more than some engines' call stacks hold.
  const open = isContainer(root) ? [root] : [];
  for (let parent = open.at(-1); parent; parent = open.at(-1)) {
    if (scanner.punctuation(parent.kind === 'array' ? ']' : '}')) {
      parent.end = scanner.offset;
      open.pop();
      continue;
    }
    const child = scanner.child(parent);
    if (isContainer(child) && open.push(child) > MAX_DEPTH) {
      refuseJson(`nesting deeper than ${MAX_DEPTH}`, child.start);
    }
  }
  return root;
}

export function skipWhitespace(source: Uint8Array, from: number): number {
  let offset = from;
  while (isWhitespace(source[offset])) offset++;
  return offset;
}

function skipPlainText(source: Uint8Array, from: number): number {
  let offset = from;
  for (; offset < source.length; offset++) {
    const byte = source[offset]!;
    if (byte < 0x20 || byte === QUOTE || byte === BACKSLASH) break;
  }
  return offset;
}

function isWhitespace(byte: number | undefined): boolean {
  return byte === 0x20 || byte === 0x09 || byte === 0x0a || byte === 0x0d;
}

function isContainer(node: JsonNode): node is Container {
  return node.kind === 'array' || node.kind === 'object';
}

class Scanner {
  offset = 0;
  readonly #source: Uint8Array;

  constructor(source: Uint8Array) {
    this.#source = source;
  }

  /** A whole scalar, or the opening of a container. */
  value(): JsonNode {
    const start = this.#skipWhitespace();
    const first = this.#peek();
    switch (first) {
      case '[':
        return { kind: 'array', start, end: ++this.offset, items: [] };
      case '{':
        return { kind: 'object', start, end: ++this.offset, members: [] };
      case '"':
        return { kind: 'string', ...this.#string() };
      case 'n':
      case 't':
      case 'f':
        for (const letter of LITERALS[first]) this.#expect(letter, LITERALS[first]);
        return { kind: first === 'n' ? 'null' : 'boolean', start, end: this.offset };
      default:
        this.#number();
        return { kind: 'number', start, end: this.offset };
    }
  }

  /** Reads the next element or member, with the comma before it, and adds it to `parent`. */
  child(parent: Container): JsonNode {
    const siblings = parent.kind === 'array' ? parent.items : parent.members;
    if (siblings.length > 0 && !this.punctuation(',')) this.#fail('a comma');
    if (parent.kind === 'array') {
      const item = this.value();
      parent.items.push(item);
      return item;
    }
    this.#skipWhitespace();
    const name = this.#string();
    if (!this.punctuation(':')) this.#fail('a colon');
    const value = this.value();
    parent.members.push({ name, value });
    return value;
  }

  punctuation(mark: string): boolean {
    this.#skipWhitespace();
    return this.#take(mark);
  }

  #string(): Span {
    const start = this.offset;
    this.#expect('"', 'a string');
    for (;;) {
      this.offset = skipPlainText(this.#source, this.offset);
      const byte = this.#source[this.offset];
      if (byte === undefined || byte < 0x20) this.#fail('the rest of a string');
      this.offset++;
      if (byte === QUOTE) return { start, end: this.offset };
      if (!this.#take(SHORT_ESCAPES)) {
        this.#expect('u', 'an escape');
        for (let digit = 0; digit < 4; digit++) this.#expect('0123456789abcdefABCDEF', 'hex');
      }
    }
  }

  #number(): void {
    const signed = this.#take('-');
    if (!this.#take('0')) this.#digits(signed ? 'a digit' : 'a value');
    if (this.#take('.')) this.#digits('a fraction');
    if (this.#take('eE')) {
      this.#take('+-');
      this.#digits('an exponent');
    }
  }

  #digits(wanted: string): void {
    const start = this.offset;
    while (this.#take('0123456789'));
    if (this.offset === start) this.#fail(wanted);
  }

  #skipWhitespace(): number {
    this.offset = skipWhitespace(this.#source, this.offset);
    return this.offset;
  }

  /** The end of the input reads as NUL, which is valid nowhere. */
  #peek(): string {
    return String.fromCharCode(this.#source[this.offset] ?? 0);
  }

  #take(anyOf: string): boolean {
    const found = anyOf.includes(this.#peek());
    if (found) this.offset++;
    return found;
  }

  #expect(anyOf: string, wanted: string): void {
    if (!this.#take(anyOf)) this.#fail(wanted);
  }

  #fail(wanted: string): never {
    refuseJson(`expected ${wanted}`, this.offset);
  }
}
