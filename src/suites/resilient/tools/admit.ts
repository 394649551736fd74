import { SKIPPED, type Vector } from '../../../model/vector.ts';
import { answerWith } from '../answer.ts';
import { Session } from '../runtime/session.ts';
import { walk } from '../tree/walker.ts';
import { compileAndExecute } from '../vm/index.ts';

/** An endless loop takes seconds to spend the whole budget, and only to be declined. */
const SHARE_OF_BUDGETS = 1 / 500;

/** Whether the program ends soon. One backend's word is enough, since the other may be wrong. */
export function admit(vector: Vector): boolean {
  return [compileAndExecute, walk].some(
    (backend) => answerWith(backend, vector, new Session(SHARE_OF_BUDGETS)).fields.exit !== SKIPPED,
  );
}
