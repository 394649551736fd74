import { BUILTINS } from '../runtime/language.ts';
import type * as ast from '../syntax/ast.ts';
import { functionsOf } from '../syntax/ast.ts';
import { complete, descend, type Task } from '../syntax/trampoline.ts';
import type { Part } from '../syntax/walk.ts';
import { OP, OPERATORS, type Bytecode } from './bytecode.ts';
import { Emitter } from './emitter.ts';
import { environmentsBetween, sharedParts, type Scope } from './scopes.ts';
import { Native, fromConstant } from './values.ts';

const SHORT_CUTS: Partial<Record<ast.BinaryOperator, number>> = {
  '+': OP.add,
  '-': OP.subtract,
  '<': OP.less,
};

interface Loop {
  start: number;
  exits: number[];
  scope: Scope | undefined;
  waiting: number;
}

export function compile(program: ast.Block): Bytecode {
  return complete(new Compiler(sharedParts(program)).program(program));
}

class Compiler {
  private readonly out = new Emitter();
  private readonly shared: Set<Part>;
  private loop: Loop | undefined = undefined;
  /** Operands that wait on the stack. A jump out of an expression has to drop them. */
  private waiting = 0;

  constructor(shared: Set<Part>) {
    this.shared = shared;
  }

  *program(program: ast.Block): Task<Bytecode> {
    const { out } = this;
    out.openScope(true, [...BUILTINS, ...program.declared]);
    for (const name of BUILTINS) {
      out.push(new Native(name));
      out.bind(name);
    }
    for (const declaration of functionsOf(program)) yield* this.declaration(declaration);
    for (const statement of program.statements) {
      if (statement.kind !== 'function') yield* this.node(statement, false);
    }
    out.emit(OP.return);
    return out.finish();
  }

  /** Leaves the node's value on the stack if it is `wanted`, and nothing otherwise. */
  private node(node: ast.Node | undefined, wanted = true): Task<void> {
    return descend(this.statement(node, wanted));
  }

  private *statement(node: ast.Node | undefined, wanted: boolean): Task<void> {
    const { out } = this;
    switch (node?.kind) {
      case 'block':
        return yield* this.block(node, wanted);
      case 'unsafe':
        return yield* this.block(node.body, wanted);
      case 'if':
        return yield* this.conditional(node, wanted);
      case 'match':
        return yield* this.match(node, wanted);
      case 'let':
        yield* this.node(node.value);
        out.bind(node.name);
        break;
      case 'assign':
        yield* this.node(node.value);
        out.access('set', node.name);
        break;
      case 'function':
        yield* this.declaration(node);
        break;
      case 'while':
        yield* this.whileLoop(node);
        break;
      case 'return':
        yield* this.node(node.value);
        return out.emit(OP.return);
      case 'break':
      case 'continue':
        return this.jumpOut(node.kind, this.loop!);
      case 'region':
      case undefined:
        break;
      default:
        yield* this.expression(node!);
        if (!wanted) out.emit(OP.drop, 1);
        return;
    }
    if (wanted) out.push(null);
  }

  private *expression(
    node: ast.Literal | ast.Name | ast.Unary | ast.Binary | ast.Logical | ast.Call | ast.Template,
  ): Task<void> {
    const { out } = this;
    switch (node.kind) {
      case 'literal':
        return out.push(fromConstant(node.value));
      case 'name':
        return out.access('get', node.name);
      case 'unary':
        yield* this.node(node.operand);
        return out.emit(node.operator === '-' ? OP.negate : OP.not);
      case 'binary': {
        yield* this.node(node.left);
        yield* this.above(1, node.right);
        const shortCut = SHORT_CUTS[node.operator];
        if (shortCut !== undefined) return out.emit(shortCut);
        return out.emit(OP.binary, OPERATORS.indexOf(node.operator));
      }
      case 'logical': {
        const decisive = Number(node.operator === '||');
        yield* this.node(node.left);
        const skip = out.jumpForward(OP.shortCircuit, decisive);
        yield* this.above(1, node.right);
        out.emit(OP.logical, decisive);
        return out.land([skip]);
      }
      case 'call':
        yield* this.node(node.callee);
        for (const [index, argument] of node.args.entries()) yield* this.above(index + 1, argument);
        return out.emit(OP.call, node.args.length);
      case 'template':
        for (const [index, part] of node.parts.entries()) {
          yield* this.node(part);
          out.emit(OP.text);
          if (index > 0) out.emit(OP.add);
        }
    }
  }

  private *above(operands: number, node: ast.Node): Task<void> {
    this.waiting += operands;
    yield* this.node(node);
    this.waiting -= operands;
  }

  private *block(block: ast.Block, wanted: boolean): Task<void> {
    const { statements, declared } = block;
    if (declared.size > 0) this.out.openScope(this.shared.has(block), declared);
    for (const statement of statements.slice(0, -1)) yield* this.node(statement, false);
    yield* this.node(statements.at(-1), wanted);
    if (declared.size > 0) this.out.closeScope();
  }

  private *conditional(node: ast.If, wanted: boolean): Task<void> {
    const { out } = this;
    yield* this.node(node.condition);
    const toAlternative = out.jumpForward(OP.jumpUnless);
    yield* this.node(node.consequent, wanted);
    const toEnd = node.alternative || wanted ? [out.jumpForward(OP.jump)] : [];
    out.land([toAlternative]);
    yield* this.node(node.alternative, wanted);
    out.land(toEnd);
  }

  private *match({ subject, arms }: ast.Match, wanted: boolean): Task<void> {
    const { out } = this;
    const slot = out.newSlot();
    yield* this.node(subject);
    out.emit(OP.bindLocal, slot);
    const toEnd: number[] = [];
    for (const arm of arms) {
      const shared = arm.binding !== undefined && this.shared.has(arm);
      out.openScope(shared, [arm.binding ?? '']);
      const hits = arm.literals.map((literal) =>
        out.jumpForward(OP.jumpIfEqual, slot, out.constantIndex(fromConstant(literal))),
      );
      const misses = arm.catchAll ? [] : [out.jumpForward(OP.jump)];
      if (arm.binding !== undefined) out.bindSlot(slot, arm.binding);
      out.land(hits);
      if (arm.guard) {
        yield* this.node(arm.guard);
        misses.push(out.jumpForward(OP.jumpUnless));
      }
      yield* this.node(arm.body, wanted);
      out.closeScope();
      toEnd.push(out.jumpForward(OP.jump));
      out.land(misses);
      if (shared) out.emit(OP.leave, 1);
    }
    if (wanted) out.push(null);
    out.land(toEnd);
  }

  private *whileLoop({ condition, body, cost }: ast.While): Task<void> {
    const { out, waiting, loop: outer } = this;
    const tests = out.newSlot();
    out.push(0);
    out.emit(OP.bindLocal, tests);
    const start = out.here();
    out.emit(OP.guard, tests, cost);
    yield* this.node(condition);
    const exits = [out.jumpForward(OP.jumpUnless)];
    this.loop = { start, exits, scope: out.scope, waiting };
    yield* this.node(body, false);
    this.loop = outer;
    out.emit(OP.jump, start);
    out.land(exits);
  }

  private jumpOut(kind: 'break' | 'continue', loop: Loop): void {
    const { out } = this;
    const environments = environmentsBetween(out.scope, loop.scope);
    if (environments > 0) out.emit(OP.leave, environments);
    if (this.waiting > loop.waiting) out.emit(OP.drop, this.waiting - loop.waiting);
    if (kind === 'continue') out.emit(OP.jump, loop.start);
    else loop.exits.push(out.jumpForward(OP.jump));
  }

  /** The body is compiled in place, behind a jump. */
  private *declaration(node: ast.FunctionDeclaration): Task<void> {
    const { out } = this;
    const { routine: outer, scope } = out;
    const names = node.parameters.map(({ name }) => name);
    const over = out.jumpForward(OP.jump);
    out.routine = { entry: out.here(), arity: names.length, slots: names.length, cost: node.cost };
    const index = out.routines.push(out.routine) - 1;
    out.receive(names, this.shared.has(node));
    yield* this.node(node.body);
    out.emit(OP.return);
    out.routine = outer;
    out.scope = scope;
    out.land([over]);
    out.emit(OP.closure, index);
    out.bind(node.name);
  }
}
