import type { CheckedAnswer } from '../../model/check-answer.ts';
import { messageOf } from '../../model/errors.ts';
import type { Vector } from '../../model/vector.ts';
import { shorten } from '../../model/words.ts';

/** A module or a function, in steps, so that `call` alone can be timed. */
export interface Subject {
  input: (vector: Vector) => unknown;
  call: (input: unknown) => unknown;
  returned: (value: unknown) => CheckedAnswer;
  threw: (thrown: unknown) => CheckedAnswer;
}

export function threw(thrown: unknown): CheckedAnswer {
  return { error: `threw ${describeThrown(thrown)}`, cause: 'crash' };
}

export function describeThrown(thrown: unknown): string {
  const kind = thrown instanceof Error ? `${thrown.name}: ` : '';
  return kind + shorten(messageOf(thrown), 2000);
}
