import type { FunctionDeclaration, Node } from '../syntax/ast.ts';
import { complete, descend, type Task } from '../syntax/trampoline.ts';
import { childrenOf, descendants, type Part } from '../syntax/walk.ts';
import { borrowsOf, nameOf, rejectOverlap, searchedParts, type CalleeOf } from './references.ts';

/** The class of each name that aliases a reference parameter. It is named after that parameter. */
type Classes = Map<string, string | symbol>;

/** R4: no call may pass two `let` aliases of one reference to conflicting parameters. */
export function checkAliases(caller: FunctionDeclaration, calleeOf: CalleeOf): void {
  const classes: Classes = new Map();
  for (const { name, reference } of caller.parameters) if (reference) classes.set(name, name);
  if (classes.size > 0) complete(checkStatement(caller.body, classes, calleeOf));
}

/** When the parameter itself leaves, its aliases get a new class, which no other path has. */
function leaveClass(name: string, classes: Classes): void {
  const isNamesake = classes.get(name) === name;
  classes.delete(name);
  if (!isNamesake) return;
  const renamed = Symbol(name);
  for (const [alias, current] of classes) if (current === name) classes.set(alias, renamed);
}

function* checkStatement(node: Node, classes: Classes, calleeOf: CalleeOf): Task<void> {
  if (node.kind === 'block') {
    for (const inner of node.statements) yield* descend(checkStatement(inner, classes, calleeOf));
  } else if (node.kind === 'let' || node.kind === 'assign') {
    checkExpression(node.value, classes, calleeOf);
    const inherited = node.kind === 'let' ? classes.get(nameOf(node.value) ?? '') : undefined;
    leaveClass(node.name, classes);
    if (inherited !== undefined && inherited !== node.name) classes.set(node.name, inherited);
  } else if (node.kind === 'while' || (node.kind === 'if' && !node.isOperand)) {
    checkExpression(node.condition, classes, calleeOf);
    const taken = new Map(classes);
    const body = node.kind === 'if' ? node.consequent : node.body;
    yield* descend(checkStatement(body, taken, calleeOf));
    if (node.kind === 'if' && node.alternative) {
      yield* descend(checkStatement(node.alternative, classes, calleeOf));
    }
    for (const [name, current] of classes) if (taken.get(name) !== current) classes.delete(name);
  } else {
    checkExpression(node, classes, calleeOf);
  }
}

function checkExpression(node: Node, classes: Classes, calleeOf: CalleeOf): void {
  // Operands come before the call or the `match` that uses them, from left to right.
  for (const part of descendants(node, (outer) => operandsOf(outer).toReversed()).reverse()) {
    if (part.kind === 'match') {
      for (const inner of part.arms.flatMap((arm) => descendants(arm, statementsOf))) {
        if (inner.kind === 'let' || inner.kind === 'assign') leaveClass(inner.name, classes);
      }
    }
    if (part.kind !== 'call') continue;
    const callee = calleeOf(part);
    if (!callee) continue;
    const borrows = borrowsOf(callee, (_, index) => classes.get(nameOf(part.args[index]) ?? ''));
    rejectOverlap(borrows, part.offset, `two aliases are passed to \`${callee.name}\``);
  }
}

function operandsOf(part: Part): Part[] {
  if (part.kind === 'match') return [part.subject];
  return part.kind === 'if' ? [] : searchedParts(part);
}

const HOLD_STATEMENTS = new Set(['block', 'let', 'assign', 'if', 'while', 'match']);

/** Where upstream looks for the names that an arm changes: not in operands, guards or `return`. */
function statementsOf(part: Part): Part[] {
  if (part.kind === 'arm') return [part.body];
  return HOLD_STATEMENTS.has(part.kind) ? childrenOf(part) : [];
}
