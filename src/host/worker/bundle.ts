import { checkAnswer, type CheckedAnswer } from '../../model/check-answer.ts';
import type { FunctionBundle } from '../function-script.ts';
import { functionSubject } from './function-subject.ts';
import type { EvaluateRequest, SuiteBundle } from './protocol.ts';
import { threw, type Subject } from './subject.ts';

export function suiteBundle(): SuiteBundle {
  const { lockstepSuite } = globalThis as { lockstepSuite?: SuiteBundle };
  if (!lockstepSuite) throw new Error('this worker holds no suite');
  return lockstepSuite;
}

type Wanted = Pick<EvaluateRequest, 'name'> & Partial<EvaluateRequest>;

/** A worker holds one function, or else a suite's modules. */
export function loadSubject(wanted: Wanted): Promise<Subject> {
  const { lockstepFunction } = globalThis as { lockstepFunction?: FunctionBundle };
  return lockstepFunction ? functionSubject(lockstepFunction) : moduleSubject(wanted);
}

async function moduleSubject({ name, fields = [], artifacts }: Wanted): Promise<Subject> {
  const { evaluate } = (await suiteBundle().implementations.get(name)?.()) ?? {};
  if (typeof evaluate !== 'function') throw new Error('the module exports no `evaluate` function');
  const returned = (answer: unknown): CheckedAnswer => {
    const checked = checkAnswer(answer, fields);
    if ('error' in checked || !checked.artifacts) return checked;
    if (!artifacts) return { values: checked.values, note: checked.note };
    // Copied now: a module may reuse its buffer, and a view would drag its whole buffer along.
    const copies = Object.entries(checked.artifacts).map(([field, bytes]) => [
      field,
      new Uint8Array(bytes),
    ]);
    return { ...checked, artifacts: Object.fromEntries(copies) };
  };
  return { input: (vector) => vector, call: evaluate as Subject['call'], returned, threw };
}
