import type { Block } from '../syntax/ast.ts';
import { childrenOf, descendants, type Part } from '../syntax/walk.ts';
import type { Layout } from './values.ts';

/** A scope as the compiler sees it. */
export interface Scope {
  /** A shared scope lists all its names from the start. Another gains each one at its `let`. */
  layout: Layout;
  /** Whether its variables are in an environment, and not in the call's frame. */
  shared: boolean;
  parent: Scope | undefined;
}

/**
 * The parts whose scopes need an environment: those around a function, and those around an arm such
 * as `0 | n`, which may leave its name unbound. So whenever a variable is unbound at run time, all
 * the scopes outside its own can be searched by name.
 */
export function sharedParts(program: Block): Set<Part> {
  const shared = new Set<Part>([program]);
  for (const part of descendants(program).reverse()) {
    const mayNotBind = part.kind === 'arm' && part.binding && part.literals.length > 0;
    const holdsOne = childrenOf(part).some(
      (child) => child.kind === 'function' || shared.has(child),
    );
    if (mayNotBind || holdsOne) shared.add(part);
  }
  return shared;
}

export interface Place {
  /** Environments to go up, or `undefined` for a slot of the frame. */
  hops: number | undefined;
  slot: number;
}

/** The innermost variable that the name can mean. */
export function resolve(start: Scope | undefined, name: string): Place | undefined {
  let hops = 0;
  for (let scope = start; scope; scope = scope.parent) {
    const slot = scope.layout.get(name);
    if (slot !== undefined) return { hops: scope.shared ? hops : undefined, slot };
    if (scope.shared) hops++;
  }
  return undefined;
}

export function environmentsBetween(inner: Scope | undefined, outer: Scope | undefined): number {
  let count = 0;
  for (let scope = inner; scope && scope !== outer; scope = scope.parent) {
    if (scope.shared) count++;
  }
  return count;
}
