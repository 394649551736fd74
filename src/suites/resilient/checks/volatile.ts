import { VOLATILE_BUILTINS } from '../runtime/language.ts';
import type { Block } from '../syntax/ast.ts';
import { Rejection } from '../syntax/rejection.ts';
import { childrenOf, descendants, type Part } from '../syntax/walk.ts';

/** Upstream's gate is blind inside `match` and placeholders, and so is this one. */
function gatedParts(part: Part): Part[] {
  const skipped = part.kind === 'unsafe' || part.kind === 'match' || part.kind === 'template';
  return skipped ? [] : childrenOf(part);
}

export function checkVolatileGate(program: Block): void {
  for (const part of descendants(program, gatedParts)) {
    if (part.kind !== 'call' || part.callee.kind !== 'name') continue;
    if (VOLATILE_BUILTINS.has(part.callee.name)) {
      throw new Rejection(part.offset, `volatile gate: \`${part.callee.name}\` needs \`unsafe\``);
    }
  }
}
