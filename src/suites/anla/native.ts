import { SKIPPED, type Answer, type Vector } from '../../model/vector.ts';
import { answer } from './ops/answer.ts';
import { missingPrimitive, platform } from './primitives/platform.ts';

export async function evaluate(vector: Vector): Promise<Answer> {
  const note = missingPrimitive();
  if (note) return { fields: { verdict: SKIPPED, archive: SKIPPED, tree: SKIPPED }, note };
  return answer(platform, vector);
}
