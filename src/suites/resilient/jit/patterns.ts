import type { Arm, Constant } from '../syntax/ast.ts';
import { binary } from './operators.ts';
import { requireKnown, type Typed } from './types.ts';
import type { Values } from './values.ts';
import { WASM, i32, type Code } from './wasm.ts';

/** Leaves 1 if one of the literals equals the subject. One of another type cannot. */
export function literalTest(values: Values, subject: Typed, literals: Constant[]): Code {
  if (literals.length > 0) requireKnown('the subject of a `match`', subject);
  const tests = literals
    .map((literal) => values.literal(literal))
    .filter(({ type }) => type === subject.type)
    .map((literal) => [binary(values, '==', subject, literal).code, WASM.i32.or]);
  return [i32(0), tests];
}

/** The arms that can be reached, and whether one of them is sure to be taken. */
export function reachableArms(subject: Typed, arms: Arm[]): { arms: Arm[]; exhaustive: boolean } {
  const bools = new Set<Constant>();
  for (const [index, { literals, catchAll, guard }] of arms.entries()) {
    if (guard) continue;
    for (const literal of literals) if (typeof literal === 'boolean') bools.add(literal);
    if (catchAll || (subject.type === 'bool' && bools.size === 2)) {
      return { arms: arms.slice(0, index + 1), exhaustive: true };
    }
  }
  return { arms, exhaustive: false };
}
