import { equalBytes, fromUtf8, utf8 } from '../../model/bytes.ts';
import { SKIPPED, type Answer, type Vector } from '../../model/vector.ts';
import { admit } from './front-end.ts';
import { BUDGETS, OverBudget } from './runtime/budgets.ts';
import { RunTimeError, TRAILER } from './runtime/language.ts';
import { Session } from './runtime/session.ts';
import { stdoutAnswer } from './runtime/stdout.ts';
import type { Block } from './syntax/ast.ts';
import { Rejection } from './syntax/rejection.ts';

export type Backend = (program: Block, session: Session) => void;

/** Takes a vector through the front end and a backend, as `rz` takes a file. */
export function answerWith(
  backend: Backend,
  { op, payload }: Vector,
  session = new Session(),
): Answer {
  if (op !== 'run') return declined('the only op is `run`');
  if (payload.length > BUDGETS.source.limit) return declined(new OverBudget('source').message);
  const source = fromUtf8(payload);
  if (!equalBytes(utf8(source), payload)) return ended(1, '', 'the source is not UTF-8');

  try {
    backend(admit(source), session);
    return ended(0, session.output + TRAILER, '');
  } catch (error) {
    if (error instanceof Rejection) return ended(1, '', error.locatedIn(source));
    if (error instanceof OverBudget) return declined(error.message);
    if (!(error instanceof RunTimeError)) throw error;
    return ended(1, session.output, `run-time error: ${error.message}`);
  }
}

function ended(exit: 0 | 1, output: string, note: string): Answer {
  const { fields, artifacts } = stdoutAnswer(output);
  return { fields: { exit: String(exit), ...fields }, note, artifacts };
}

function declined(note: string): Answer {
  return { fields: { exit: SKIPPED, stdout: SKIPPED }, note };
}
