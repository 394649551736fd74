import type { FunctionDeclaration, Parameter, Reference } from './ast.ts';
import type { Cursor } from './cursor.ts';
import { descend, type Task } from './trampoline.ts';

type Signature = Pick<FunctionDeclaration, 'name' | 'generics' | 'parameters'>;

/** What stands between `fn` and the body. */
export function* parseSignature(cursor: Cursor): Task<Signature> {
  const leading = parseGenerics(cursor);
  const name = cursor.name('a function name');
  const generics = leading ?? parseGenerics(cursor) ?? [];
  const parameters: Parameter[] = [];
  cursor.expect('(');
  while (!cursor.accept(')')) {
    const reference = yield* parseType(cursor);
    if (cursor.sees(':')) throw cursor.error('a parameter is written `type name`');
    parameters.push({ name: cursor.name('a parameter name'), reference });
    if (!cursor.sees(')')) cursor.expect(',');
  }
  if (cursor.accept('->')) yield* parseType(cursor);
  return { name, generics, parameters };
}

function parseGenerics(cursor: Cursor): string[] | undefined {
  if (!cursor.accept('<')) return undefined;
  const names: string[] = [];
  while (!cursor.accept('>')) {
    names.push(cursor.name('a region or type parameter'));
    if (cursor.sees(':')) throw cursor.outsideTier('a bound');
    if (!cursor.sees('>')) cursor.expect(',');
  }
  return names;
}

/** No type is enforced, so all that is kept is whether it is a reference. */
export function* parseType(cursor: Cursor): Task<Reference | undefined> {
  if (cursor.accept('&')) {
    const mutable = cursor.accept('mut');
    let label: string | undefined;
    if (cursor.accept('[')) {
      label = cursor.name('a region label');
      cursor.expect(']');
    }
    yield* descend(parseType(cursor));
    return { mutable, label };
  }
  if (cursor.accept('fn')) {
    cursor.expect('(');
    while (!cursor.accept(')')) {
      yield* descend(parseType(cursor));
      if (!cursor.sees(')')) cursor.expect(',');
    }
    if (cursor.accept('->')) yield* descend(parseType(cursor));
    return undefined;
  }
  if (cursor.sees('(') || cursor.sees('!') || cursor.peek(1).text === '<') {
    throw cursor.outsideTier('this type');
  }
  if (cursor.peek().kind !== 'name') throw cursor.unexpected('a type');
  cursor.take();
  return undefined;
}
