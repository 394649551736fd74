import { functionsOf, type Block, type Call, type FunctionDeclaration } from '../syntax/ast.ts';
import { Rejection } from '../syntax/rejection.ts';
import type { Part } from '../syntax/walk.ts';
import { checkAliases } from './aliases.ts';
import {
  borrowsOf,
  callsIn,
  conflict,
  nameOf,
  rejectOverlap,
  searchedParts,
  type CalleeOf,
} from './references.ts';

/** The five region rules. They look at top-level functions only. */
export function checkRegions(program: Block): void {
  const functions = functionsOf(program);
  const regions = new Set(
    program.statements.flatMap((statement) => (statement.kind === 'region' ? statement.name : [])),
  );
  const borrowers = functions.filter(({ parameters }) => parameters.some((p) => p.reference));
  if (borrowers.length === 0) return;
  for (const declaration of borrowers) checkSignature(declaration, regions);

  const plain = calleesAmong(borrowers.filter(({ generics }) => generics.length === 0));
  const generic = calleesAmong(functions.filter(({ generics }) => generics.length > 0));
  for (const caller of functions) {
    for (const call of callsIn(caller.body, searchedParts)) checkRepeatedName(call, plain);
    checkAliases(caller, plain);
    for (const call of callsIn(caller.body, outsideMatch)) checkInstance(call, caller, generic);
  }
}

function calleesAmong(functions: FunctionDeclaration[]): CalleeOf {
  const byName = new Map(functions.map((declaration) => [declaration.name, declaration]));
  return ({ callee, args }) => {
    const declaration = byName.get(nameOf(callee) ?? '');
    return declaration?.parameters.length === args.length ? declaration : undefined;
  };
}

function outsideMatch(part: Part): Part[] {
  return part.kind === 'match' ? [] : searchedParts(part);
}

/** R1 and R2. */
function checkSignature(declaration: FunctionDeclaration, regions: Set<string>): void {
  const { name, generics, offset } = declaration;
  const context = `in \`${name}\``;
  const labelled = borrowsOf(declaration, ({ label }) => label);
  for (const { reference } of labelled) {
    const label = reference.label!;
    if (!regions.has(label) && !generics.includes(label)) {
      throw new Rejection(offset, `E: ${context}: the region \`${label}\` is not declared`);
    }
  }
  rejectOverlap(labelled, offset, context);

  // A reference with no label may be in any region.
  const mutable = labelled.find(({ reference }) => reference.mutable);
  for (const unlabelled of borrowsOf(declaration, ({ label }) => (label ? undefined : 'any'))) {
    const rival = unlabelled.reference.mutable ? labelled[0] : mutable;
    if (rival) throw conflict(rival, unlabelled, offset, context);
  }
}

/** R3. */
function checkRepeatedName(call: Call, calleeOf: CalleeOf): void {
  const callee = calleeOf(call);
  if (!callee) return;
  const borrows = borrowsOf(callee, (_, index) => nameOf(call.args[index]));
  rejectOverlap(borrows, call.offset, `one variable is passed twice to \`${callee.name}\``);
}

/** R5. */
function checkInstance(call: Call, caller: FunctionDeclaration, calleeOf: CalleeOf): void {
  const callee = calleeOf(call);
  if (!callee) return;
  const bound = new Map<string, string>();
  for (const [index, { reference }] of callee.parameters.entries()) {
    const variable = reference?.label;
    if (variable === undefined || !callee.generics.includes(variable)) continue;
    const argument = nameOf(call.args[index]);
    const label = caller.parameters.findLast((p) => p.name === argument)?.reference?.label;
    if (label === undefined) continue;
    if ((bound.get(variable) ?? label) !== label) return;
    bound.set(variable, label);
  }
  const borrows = borrowsOf(callee, ({ label }) => label && (bound.get(label) ?? label));
  rejectOverlap(borrows, call.offset, `this call gives \`${callee.name}\` one region twice`);
}
