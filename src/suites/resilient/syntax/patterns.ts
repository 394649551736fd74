import type { Arm } from './ast.ts';
import type { Cursor } from './cursor.ts';
import { constantOf } from './literals.ts';

type Pattern = Pick<Arm, 'literals' | 'catchAll' | 'binding'>;

export function parsePattern(cursor: Cursor): Pattern {
  const pattern: Pattern = { literals: [], catchAll: false, binding: undefined };
  do {
    const token = cursor.peek();
    if (token.text === 'None') throw cursor.outsideTier('the pattern `None`');
    const literal = token.kind === 'bytes' ? undefined : constantOf(token);
    const isName = token.kind === 'name';
    if (literal === undefined && !isName && token.text !== '_' && token.text !== 'default') {
      throw cursor.unexpected('a pattern');
    }
    cursor.take();
    if (pattern.catchAll) continue;
    if (literal !== undefined) pattern.literals.push(literal);
    else pattern.catchAll = true;
    if (isName) pattern.binding = token.text;
  } while (cursor.accept('|'));
  return pattern;
}
