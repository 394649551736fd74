import { OverBudget, BUDGETS } from '../runtime/budgets.ts';
import type { Arm, Block, If, Match, Node } from './ast.ts';
import { Cursor } from './cursor.ts';
import { interpolate } from './interpolation.ts';
import { constantOf } from './literals.ts';
import { parsePattern } from './patterns.ts';
import { OutsideTier, Rejection } from './rejection.ts';
import { parseSignature, parseType } from './signatures.ts';
import { complete, descend, type Task } from './trampoline.ts';

const MAX_EXPRESSION_DEPTH = 500;

/** From the loosest to the tightest. */
const INFIX = new Map(
  (
    [['||'], ['&&'], ['==', '!='], ['<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']] as const
  ).flatMap((operators, index) =>
    operators.map((operator) => [operator as string, { operator, level: index + 1 }] as const),
  ),
);
const PREFIX_LEVEL = 7;

/** Upstream would go on with the expression, so a placeholder must not just ignore these. */
const WIDER_INFIX = new Set('& | ^ << >> ?? ?. |> . :: [ as ?'.split(' '));

/** An array or a tuple, which upstream would print where a malformed placeholder stays as it is. */
const LOOKS_COMPOUND = /^\s*(\[.*\]|\(\s*\)|\([^,]*,.*\))/s;

export function parse(source: string): Block {
  return complete(new Parser(source).program());
}

class Parser {
  private readonly cursor: Cursor;
  private expressionDepth = 0;
  private blockDepth = 0;
  private inLoop = false;
  /** Tokens that a loop or a function already pays for, less those inside placeholders. */
  private paidTokens = 0;

  constructor(text: string) {
    this.cursor = new Cursor(text);
  }

  *program(): Task<Block> {
    return yield* this.statementsUntil('');
  }

  private *statementsUntil(closer: '}' | ''): Task<Block> {
    const block: Block = { kind: 'block', statements: [], declared: new Set() };
    while (!this.cursor.accept(closer)) {
      if (this.cursor.accept(';')) continue;
      if (this.cursor.peek().kind === 'end') throw this.cursor.unexpected('`}`');
      const statement = yield* this.statement();
      block.statements.push(statement);
      if (statement.kind === 'let' || statement.kind === 'function') {
        block.declared.add(statement.name);
      }
    }
    return block;
  }

  private *block(): Task<Block> {
    this.cursor.expect('{');
    if (++this.blockDepth > BUDGETS.nesting.limit) throw new OverBudget('nesting');
    const block = yield* descend(this.statementsUntil('}'));
    this.blockDepth--;
    return block;
  }

  private *statement(): Task<Node> {
    const { cursor } = this;
    const { kind, text, offset } = cursor.peek();
    if (kind === 'name' && cursor.peek(1).text === '=') {
      cursor.position += 2;
      return { kind: 'assign', name: text, value: yield* this.expression() };
    }
    if (cursor.accept('let')) {
      cursor.accept('mut');
      const name = cursor.name('a variable name');
      if (cursor.accept(':')) yield* parseType(cursor);
      cursor.expect('=');
      return { kind: 'let', name, value: yield* this.expression() };
    }
    if (cursor.accept('fn')) {
      const signature = yield* parseSignature(cursor);
      const start = this.unpaidTokens();
      const body = yield* this.body(false);
      return { kind: 'function', ...signature, body, offset, cost: this.payFrom(start) };
    }
    if (cursor.accept('while')) {
      const start = this.unpaidTokens();
      const condition = yield* this.condition();
      const body = yield* this.body(true);
      return { kind: 'while', condition, body, cost: this.payFrom(start) };
    }
    if (cursor.accept('return')) {
      return { kind: 'return', value: cursor.accept(';') ? undefined : yield* this.expression() };
    }
    if (text === 'break' || text === 'continue') {
      if (!this.inLoop) throw cursor.error(`\`${text}\` is outside a loop`);
      cursor.take();
      cursor.expect(';');
      return { kind: text };
    }
    if (cursor.accept('region')) {
      const name = cursor.name('a region name');
      cursor.expect(';');
      return { kind: 'region', name };
    }
    if (cursor.accept('unsafe')) return { kind: 'unsafe', body: yield* this.block() };
    if (cursor.accept('if')) return yield* this.ifRest();
    return yield* this.expression();
  }

  private *body(ofLoop: boolean): Task<Block> {
    const outer = this.inLoop;
    this.inLoop = ofLoop;
    const body = yield* this.block();
    this.inLoop = outer;
    return body;
  }

  private unpaidTokens(): number {
    return this.cursor.position - this.paidTokens;
  }

  /** A step for each token since `start` that no inner loop or function pays for. */
  private payFrom(start: number): number {
    const tokens = this.unpaidTokens() - start;
    this.paidTokens += tokens;
    return tokens;
  }

  private condition(): Task<Node> {
    return this.cursor.sees('(') ? this.parenthesised() : this.expression();
  }

  private *parenthesised(): Task<Node> {
    const { cursor } = this;
    cursor.expect('(');
    const inner = cursor.sees(')') ? undefined : yield* this.expression();
    if (!inner || cursor.sees(',')) throw cursor.outsideTier('a tuple');
    cursor.expect(')');
    return inner;
  }

  private *ifRest(isOperand = false): Task<If> {
    const condition = yield* this.condition();
    const consequent = yield* this.block();
    let alternative: Block | If | undefined;
    if (this.cursor.accept('else')) {
      alternative = this.cursor.accept('if') ? yield* descend(this.ifRest()) : yield* this.block();
    }
    return { kind: 'if', condition, consequent, alternative, isOperand };
  }

  private *matchRest(): Task<Match> {
    const { cursor } = this;
    const subject = yield* this.expression();
    const arms: Arm[] = [];
    cursor.expect('{');
    while (!cursor.accept('}')) {
      const pattern = parsePattern(cursor);
      const guard = cursor.accept('if') ? yield* this.expression() : undefined;
      cursor.expect('=>');
      const body = cursor.sees('{') ? yield* this.block() : yield* this.expression();
      arms.push({ kind: 'arm', ...pattern, guard, body });
      cursor.accept(',');
    }
    return { kind: 'match', subject, arms };
  }

  /** An expression whose binary operators all bind tighter than `level`. */
  private *expression(level = 0): Task<Node> {
    const { cursor } = this;
    if (++this.expressionDepth > MAX_EXPRESSION_DEPTH) {
      throw cursor.error(`expressions are nested more than ${MAX_EXPRESSION_DEPTH} deep`);
    }
    const { offset } = cursor.peek();
    let left = this.atom() ?? (yield* descend(this.compoundOperand()));
    for (;;) {
      if (cursor.accept('(')) {
        left = { kind: 'call', callee: left, args: yield* descend(this.argumentsRest()), offset };
        continue;
      }
      const infix = INFIX.get(cursor.peek().text);
      if (!infix || infix.level <= level) break;
      cursor.take();
      const { operator } = infix;
      const right = yield* this.expression(infix.level);
      left =
        operator === '&&' || operator === '||'
          ? { kind: 'logical', operator, left, right }
          : { kind: 'binary', operator, left, right };
    }
    this.expressionDepth--;
    return left;
  }

  private *argumentsRest(): Task<Node[]> {
    const args: Node[] = [];
    if (this.cursor.accept(')')) return args;
    do args.push(yield* this.expression());
    while (this.cursor.accept(','));
    this.cursor.expect(')');
    return args;
  }

  private atom(): Node | undefined {
    const token = this.cursor.peek();
    if (token.kind === 'name') return { kind: 'name', name: this.cursor.take().text };
    const value = constantOf(token);
    if (value === undefined) return undefined;
    this.cursor.take();
    if (typeof value !== 'string') return { kind: 'literal', value };
    return interpolate(value, (text) => this.placeholder(text, token.offset));
  }

  private *compoundOperand(): Task<Node> {
    const { cursor } = this;
    const operator = cursor.peek().text;
    if (operator === '-' || operator === '!') {
      cursor.take();
      return { kind: 'unary', operator, operand: yield* this.expression(PREFIX_LEVEL) };
    }
    if (operator === 'fn') throw cursor.outsideTier('an anonymous function');
    if (cursor.sees('(')) return yield* this.parenthesised();
    if (cursor.accept('if')) return yield* this.ifRest(true);
    if (cursor.accept('match')) return yield* this.matchRest();
    throw cursor.unexpected('an expression');
  }

  /** A placeholder holds no `}`, so it cannot hold another: this recursion is one level deep. */
  private placeholder(text: string, offset: number): Node | undefined {
    const inner = new Parser(text);
    let expression: Node;
    try {
      expression = complete(inner.expression());
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      if (!(error instanceof OutsideTier && LOOKS_COMPOUND.test(text))) return undefined;
      throw new OutsideTier(offset, 'the value in this placeholder');
    }
    const next = inner.cursor.peek().text;
    if (WIDER_INFIX.has(next)) {
      if (next !== '?' && inner.cursor.peek(1).kind === 'end') return undefined;
      const isCast = /^(int|float|string)$/i.test(inner.cursor.peek(1).text);
      if (next === 'as' && !isCast) return undefined;
      throw new OutsideTier(offset, `\`${next}\` in a placeholder`);
    }
    this.paidTokens -= inner.cursor.position;
    return expression;
  }
}
