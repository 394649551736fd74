import type { Answer, Vector } from '../../../model/vector.ts';
import { answerWith } from '../answer.ts';
import type { Block } from '../syntax/ast.ts';
import { compileAndExecute } from '../vm/index.ts';
import { compile, type Compiled } from './compile.ts';
import { hostFunctions } from './host.ts';
import { COMPILED, FELL_BACK, NOT_REACHED } from './notes.ts';
import { Unsupported } from './types.ts';

export function evaluate(vector: Vector): Answer {
  let route = NOT_REACHED;
  const answer = answerWith((program, session) => {
    const compiled = tryToCompile(program);
    if (compiled instanceof Unsupported) {
      route = FELL_BACK + compiled.message;
      return compileAndExecute(program, session);
    }
    // No way back from here: a module that the engine refuses, or that traps, is a crash.
    route = COMPILED;
    const host = hostFunctions(compiled.constants, session);
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(compiled.binary), { host });
    (exports.main as (activeCalls: number) => void)(0);
  }, vector);
  return { ...answer, note: answer.note ? `${route}; ${answer.note}` : route };
}

function tryToCompile(program: Block): Compiled | Unsupported {
  if (typeof WebAssembly === 'undefined') return new Unsupported('this engine has no WebAssembly');
  try {
    return compile(program);
  } catch (error) {
    if (error instanceof Unsupported) return error;
    throw error;
  }
}
