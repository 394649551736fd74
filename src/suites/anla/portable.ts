import type { Answer, Vector } from '../../model/vector.ts';
import { answer } from './ops/answer.ts';
import { libraries } from './primitives/libraries.ts';

export function evaluate(vector: Vector): Promise<Answer> {
  return answer(libraries, vector);
}
