import { sha256Hex, toHex } from '../../../model/bytes.ts';
import { SKIPPED, type Answer, type Vector } from '../../../model/vector.ts';
import { isOp, Refusal, Unsupported, type Op, type Operations, type Result } from './ops.ts';
import { readPayload } from './payload.ts';

/** A longer output is given by its hash. */
const LONGEST_PLAIN_OUTPUT = 64;

export async function answer(
  operations: Partial<Operations>,
  { op, payload }: Vector,
): Promise<Answer> {
  try {
    if (!isOp(op)) throw new Unsupported(`there is no op ${op}`);
    return answerOf(await perform(operations, op, payload));
  } catch (error) {
    if (error instanceof Refusal) return { ...answerOf(false), note: error.message };
    if (!(error instanceof Unsupported)) throw error;
    return { fields: { verdict: SKIPPED, output: SKIPPED }, note: error.message };
  }
}

export function answerOf(result: Result): Answer {
  if (typeof result === 'boolean') {
    return { fields: { verdict: result ? 'OK' : 'REFUSED', output: '-' } };
  }
  if (typeof result === 'string') return { fields: { verdict: 'OK', output: result } };
  if (result.length <= LONGEST_PLAIN_OUTPUT) {
    return { fields: { verdict: 'OK', output: toHex(result) || '-' } };
  }
  const output = `sha256:${sha256Hex(result)}`;
  return { fields: { verdict: 'OK', output }, artifacts: { output: result } };
}

function perform<Name extends Op>(
  operations: Partial<Operations>,
  op: Name,
  payload: Uint8Array,
): Result | Promise<Result> {
  const operation = operations[op];
  if (!operation) throw new Unsupported(`it has no op ${op}`);
  return operation(readPayload(op, payload));
}
