import type { Arm, Node } from './ast.ts';

export type Part = Node | Arm;

/** The parts directly inside `part`, in source order. */
export function childrenOf(part: Part): Part[] {
  switch (part.kind) {
    case 'template':
      return part.parts;
    case 'unary':
      return [part.operand];
    case 'binary':
    case 'logical':
      return [part.left, part.right];
    case 'call':
      return [part.callee, ...part.args];
    case 'if':
      return present(part.condition, part.consequent, part.alternative);
    case 'match':
      return [part.subject, ...part.arms];
    case 'arm':
      return present(part.guard, part.body);
    case 'block':
      return part.statements;
    case 'let':
    case 'assign':
    case 'return':
      return present(part.value);
    case 'while':
      return [part.condition, part.body];
    case 'function':
    case 'unsafe':
      return [part.body];
    default:
      return [];
  }
}

function present(...parts: (Part | undefined)[]): Part[] {
  return parts.filter((part) => part !== undefined);
}

/** `root` and all that `inside` leads to, parents first and without recursion. */
export function descendants(root: Part, inside: (part: Part) => Part[] = childrenOf): Part[] {
  const found: Part[] = [];
  const pending = [root];
  for (let part = pending.pop(); part; part = pending.pop()) {
    found.push(part);
    for (const child of inside(part).toReversed()) pending.push(child);
  }
  return found;
}
