import { WIDER_WORDS, tokenize, type Token } from './lexer.ts';
import { OutsideTier, Rejection } from './rejection.ts';

const WIDER_SYMBOLS = new Set(
  '& | ^ << >> += -= *= /= %= &= |= ^= <<= >>= .. ... . :: ? ?? ?. |> @ #[ #{ ['.split(' '),
);

/** A position in the tokens of a text. Keywords and symbols are asked for by their spelling. */
export class Cursor {
  private readonly tokens: Token[];
  private readonly end: Token;
  /** How many tokens have been taken. */
  position = 0;

  constructor(text: string) {
    this.tokens = tokenize(text).filter((token) => token.kind !== 'comment');
    this.end = { kind: 'end', text: '', offset: text.length };
  }

  peek(ahead = 0): Token {
    return this.tokens[this.position + ahead] ?? this.end;
  }

  take(): Token {
    return this.tokens[this.position++] ?? this.end;
  }

  sees(text: string): boolean {
    return this.peek().text === text;
  }

  accept(text: string): boolean {
    const seen = this.sees(text);
    if (seen) this.position++;
    return seen;
  }

  expect(text: string): void {
    if (!this.accept(text)) throw this.unexpected(`\`${text}\``);
  }

  name(role: string): string {
    if (this.peek().kind !== 'name') throw this.error(`expected ${role}, found ${this.found()}`);
    return this.take().text;
  }

  error(message: string): Rejection {
    return new Rejection(this.peek().offset, `syntax error: ${message}`);
  }

  outsideTier(what: string): Rejection {
    return new OutsideTier(this.peek().offset, what);
  }

  unexpected(wanted: string): Rejection {
    const { kind, text } = this.peek();
    if (kind === 'foreign' || WIDER_WORDS.has(text) || WIDER_SYMBOLS.has(text)) {
      return this.outsideTier(`this use of \`${text}\``);
    }
    return this.error(`expected ${wanted}, found ${this.found()}`);
  }

  private found(): string {
    const { kind, text } = this.peek();
    switch (kind) {
      case 'end':
        return 'the end of the file';
      case 'unclosed':
        return `a ${text.startsWith('/') ? 'comment' : 'literal'} that is never closed`;
      case 'invalid':
        return `the character U+${text.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
      case 'string':
      case 'bytes':
        return `a ${kind} literal`;
      case 'keyword':
        return `the reserved word \`${text}\``;
      default:
        return `\`${text.slice(0, 40)}\``;
    }
  }
}
