import type { Call, FunctionDeclaration, Reference } from '../syntax/ast.ts';
import { Rejection } from '../syntax/rejection.ts';
import { childrenOf, descendants, type Part } from '../syntax/walk.ts';

/** The top-level function that a call names, if it gives it the right number of arguments. */
export type CalleeOf = (call: Call) => FunctionDeclaration | undefined;

/** A reference parameter, and whatever tells which memory it stands for. */
export interface Borrow {
  parameter: string;
  reference: Reference;
  target: unknown;
}

/** Leaves out the references for which `targetOf` knows no target. */
export function borrowsOf(
  { parameters }: FunctionDeclaration,
  targetOf: (reference: Reference, index: number) => unknown,
): Borrow[] {
  return parameters.flatMap(({ name, reference }, index) => {
    const target = reference && targetOf(reference, index);
    return reference && target !== undefined ? [{ parameter: name, reference, target }] : [];
  });
}

/** Rejects two borrows of one target unless both are shared. */
export function rejectOverlap(borrows: Borrow[], offset: number, context: string): void {
  const firstByTarget = new Map<unknown, Borrow>();
  for (const borrow of borrows) {
    const first = firstByTarget.get(borrow.target);
    if (!first) firstByTarget.set(borrow.target, borrow);
    else if (first.reference.mutable || borrow.reference.mutable) {
      throw conflict(first, borrow, offset, context);
    }
  }
}

export function conflict(a: Borrow, b: Borrow, offset: number, context: string): Rejection {
  return new Rejection(offset, `E: ${context}: ${spell(a)} and ${spell(b)} may alias`);
}

function spell({ parameter, reference: { mutable, label } }: Borrow): string {
  const region = label === undefined ? '' : `[${label}]`;
  return `\`${parameter}\` (&${mutable ? 'mut' : ''}${region})`;
}

export function nameOf(part: Part | undefined): string | undefined {
  return part?.kind === 'name' ? part.name : undefined;
}

/** The parts that the call-site rules look into. */
export function searchedParts(part: Part): Part[] {
  switch (part.kind) {
    case 'unsafe':
    case 'function':
    case 'template':
      return [];
    case 'call':
      return part.args;
    default:
      return childrenOf(part);
  }
}

export function callsIn(root: Part, inside: (part: Part) => Part[]): Call[] {
  return descendants(root, inside).filter((part) => part.kind === 'call');
}
