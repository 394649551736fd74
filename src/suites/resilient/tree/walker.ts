import { OverBudget } from '../runtime/budgets.ts';
import {
  BUILTINS,
  FAULTS,
  MAX_CALL_DEPTH,
  MAX_CONDITION_TESTS,
  RunTimeError,
} from '../runtime/language.ts';
import type { Session } from '../runtime/session.ts';
import type * as ast from '../syntax/ast.ts';
import { callBuiltin } from './builtins.ts';
import { Frame, IN_BODY } from './frame.ts';
import { applyBinary, applyLogical, applyUnary } from './operators.ts';
import { Builtin, Closure, Scope, isTruthy, textOf, typeOf, type Value } from './values.ts';

/** As many frames as the memory budget would hold. */
const MAX_FRAMES = 2_000_000;

export function walk(program: ast.Block, session: Session): void {
  const globals = new Scope();
  for (const name of BUILTINS) globals.define(name, new Builtin(name));
  const statements: ast.Node[] = [];
  for (const statement of program.statements) {
    if (statement.kind !== 'function') statements.push(statement);
    else globals.define(statement.name, new Closure(statement, globals));
  }
  new Walker(session).run({ kind: 'block', statements, declared: new Set() }, globals);
}

/**
 * Walks the tree with a stack of its own: 256 calls, each inside a deep expression, would not fit
 * on the engine's. A node that needs a child's value enters the child, and is resumed with it.
 */
class Walker {
  private readonly session: Session;
  private top: Frame | undefined = undefined;
  /** The value of the node that finished last. */
  private value: Value = null;
  private activeCalls = 0;

  constructor(session: Session) {
    this.session = session;
  }

  run(node: ast.Node, scope: Scope): void {
    this.enter(node, scope);
    while (this.top) this.resume(this.top);
  }

  /** True if the node's value is there at once. Otherwise the caller waits to be resumed. */
  private enter(node: ast.Node, scope: Scope): boolean {
    const only = node.kind === 'block' ? onlyStatement(node) : node;
    const value = this.shallowValue(only, scope);
    if (value === undefined) this.top = new Frame(only, scope, this.top);
    else this.value = value;
    return value !== undefined;
  }

  /** Runs a leaf, an operator on two leaves, or an assignment of either. These need no frame. */
  private shallowValue(node: ast.Node, scope: Scope): Value | undefined {
    switch (node.kind) {
      case 'binary': {
        const left = leafValue(node.left, scope);
        const right = left === undefined ? undefined : leafValue(node.right, scope);
        return right === undefined
          ? undefined
          : applyBinary(node.operator, left!, right, this.session);
      }
      case 'assign': {
        const value = this.shallowValue(node.value, scope);
        if (value === undefined) return undefined;
        Scope.find(scope, node.name).value = value;
        return null;
      }
      default:
        return leafValue(node, scope);
    }
  }

  private finish(frame: Frame, value: Value): void {
    this.top = frame.parent;
    this.value = value;
  }

  /** Gives the frame's place to a child whose value is the frame's own. */
  private finishAs(frame: Frame, child: ast.Node | undefined, scope = frame.scope): void {
    this.finish(frame, null);
    if (child) this.enter(child, scope);
  }

  /** For a node's first child: enters it on the first visit, and is true once it has a value. */
  private evaluated(frame: Frame, child: ast.Node): boolean {
    return frame.phase++ > 0 || this.enter(child, frame.scope);
  }

  private resume(frame: Frame): void {
    const { node, scope } = frame;
    switch (node.kind) {
      case 'block':
        if (frame.phase === 0 && node.declared.size > 0) frame.scope = new Scope(scope);
        if (frame.phase < node.statements.length - 1) {
          this.enter(node.statements[frame.phase++]!, frame.scope);
        } else this.finishAs(frame, node.statements[frame.phase]);
        return;
      case 'while':
        return this.resumeLoop(frame, node);
      case 'let':
      case 'assign':
        if (!this.evaluated(frame, node.value)) return;
        if (node.kind === 'let') scope.define(node.name, this.value);
        else Scope.find(scope, node.name).value = this.value;
        return this.finish(frame, null);
      case 'call':
        return this.resumeCall(frame, node);
      case 'binary':
      case 'logical':
        return this.resumeOperator(frame, node);
      case 'if':
        if (!this.evaluated(frame, node.condition)) return;
        return this.finishAs(frame, isTruthy(this.value) ? node.consequent : node.alternative);
      case 'return':
        if (!node.value) this.value = null;
        else if (!this.evaluated(frame, node.value)) return;
        this.top = runningBody(frame, 'call');
        return;
      case 'unary':
        if (!this.evaluated(frame, node.operand)) return;
        return this.finish(frame, applyUnary(node.operator, this.value));
      case 'match':
        return this.resumeMatch(frame, node);
      case 'template':
        return this.resumeTemplate(frame, node);
      case 'break':
        return this.finish(runningBody(frame, 'while')!, null);
      case 'continue':
        this.top = runningBody(frame, 'while');
        return;
      case 'function':
        this.session.allocateClosure();
        scope.define(node.name, new Closure(node, scope));
        return this.finish(frame, null);
      case 'unsafe':
        return this.finishAs(frame, node.body);
      default:
        return this.finish(frame, null);
    }
  }

  private resumeOperator(frame: Frame, node: ast.Binary | ast.Logical): void {
    if (!this.evaluated(frame, node.left)) return;
    if (frame.count++ === 0) {
      frame.held = this.value;
      const decided = node.kind === 'logical' && this.value === (node.operator === '||');
      if (decided) return this.finish(frame, this.value);
      if (!this.enter(node.right, frame.scope)) return;
    }
    const result =
      node.kind === 'logical'
        ? applyLogical(node.operator, frame.held, this.value)
        : applyBinary(node.operator, frame.held, this.value, this.session);
    this.finish(frame, result);
  }

  private resumeLoop(frame: Frame, node: ast.While): void {
    const body = onlyStatement(node.body);
    do {
      if (frame.phase !== 1) {
        if (++frame.count > MAX_CONDITION_TESTS) throw new RunTimeError(FAULTS.iterationGuard);
        this.session.spend(node.cost);
        frame.phase = 1;
        if (!this.enter(node.condition, frame.scope)) return;
      }
      if (!isTruthy(this.value)) return this.finish(frame, null);
      frame.phase = IN_BODY;
    } while (this.enter(body, frame.scope));
  }

  private resumeCall(frame: Frame, node: ast.Call): void {
    if (frame.phase === IN_BODY) {
      this.activeCalls--;
      return this.finish(frame, this.value);
    }
    if (!this.evaluated(frame, node.callee)) return;
    if (frame.args) frame.args.push(this.value);
    else frame.held = this.value;
    const args = (frame.args ??= []);
    while (args.length < node.args.length) {
      if (!this.enter(node.args[args.length]!, frame.scope)) return;
      args.push(this.value);
    }
    const callee = frame.held;
    if (callee instanceof Closure) return this.startCall(frame, callee, args);
    if (!(callee instanceof Builtin)) throw new RunTimeError(FAULTS.notCallable(typeOf(callee)));
    this.finish(frame, callBuiltin(callee.name, args, this.session));
  }

  private startCall(frame: Frame, { declaration, scope }: Closure, args: Value[]): void {
    if (++this.activeCalls > MAX_CALL_DEPTH) throw new RunTimeError(FAULTS.callDepth);
    if (frame.height > MAX_FRAMES) throw new OverBudget('memory');
    this.session.spend(declaration.cost);
    const { parameters, body } = declaration;
    const inner = new Scope(scope);
    const bound = Math.min(parameters.length, args.length);
    for (let index = 0; index < bound; index++) inner.define(parameters[index]!.name, args[index]!);
    frame.phase = IN_BODY;
    this.enter(body, inner);
  }

  private resumeMatch(frame: Frame, { subject, arms }: ast.Match): void {
    if (!this.evaluated(frame, subject)) return;
    if (!frame.armScope) frame.held = this.value;
    else if (isTruthy(this.value)) {
      return this.finishAs(frame, arms[frame.count - 1]!.body, frame.armScope);
    }
    const { held } = frame;
    while (frame.count < arms.length) {
      const { literals, catchAll, binding, guard, body } = arms[frame.count++]!;
      const isListed = literals.some((literal) => literal === held);
      if (!isListed && !catchAll) continue;
      frame.armScope = frame.scope;
      if (!isListed && binding !== undefined) {
        frame.armScope = new Scope(frame.scope);
        frame.armScope.define(binding, held);
      }
      if (guard) this.enter(guard, frame.armScope);
      else this.finishAs(frame, body, frame.armScope);
      return;
    }
    this.finish(frame, null);
  }

  private resumeTemplate(frame: Frame, { parts }: ast.Template): void {
    if (frame.phase > 0) {
      const text = textOf(this.value);
      frame.held = typeof frame.held === 'string' ? this.session.join(frame.held, text) : text;
    }
    if (frame.phase < parts.length) this.enter(parts[frame.phase++]!, frame.scope);
    else this.finish(frame, frame.held);
  }
}

/** A block of one statement that declares nothing needs no scope, and is just that statement. */
function onlyStatement(block: ast.Block): ast.Node {
  return block.statements.length === 1 && block.declared.size === 0 ? block.statements[0]! : block;
}

function leafValue(node: ast.Node, scope: Scope): Value | undefined {
  if (node.kind === 'name') return Scope.find(scope, node.name).value;
  return node.kind === 'literal' ? node.value : undefined;
}

/** The innermost call or loop whose body `frame` is part of. */
function runningBody(frame: Frame, kind: 'call' | 'while'): Frame | undefined {
  let outer = frame.parent;
  while (outer && !(outer.phase === IN_BODY && outer.node.kind === kind)) outer = outer.parent;
  return outer;
}
