import type { Answer, Vector } from '../../../model/vector.ts';
import { answerWith } from '../answer.ts';
import type { Session } from '../runtime/session.ts';
import type { Block } from '../syntax/ast.ts';
import { compile } from './compiler.ts';
import { execute } from './machine.ts';

export function compileAndExecute(program: Block, session: Session): void {
  execute(compile(program), session);
}

export function evaluate(vector: Vector): Answer {
  return answerWith(compileAndExecute, vector);
}
