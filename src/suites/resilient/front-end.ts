import { checkRegions } from './checks/regions.ts';
import { checkVolatileGate } from './checks/volatile.ts';
import type { Block } from './syntax/ast.ts';
import { parse } from './syntax/parser.ts';

/** The program, if it may run. Throws a `Rejection` from the first stage that refuses it. */
export function admit(source: string): Block {
  const program = parse(source);
  checkRegions(program);
  checkVolatileGate(program);
  return program;
}
