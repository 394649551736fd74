import type { Answer, Vector } from '../../../model/vector.ts';
import { answerWith } from '../answer.ts';
import { walk } from './walker.ts';

export function evaluate(vector: Vector): Answer {
  return answerWith(walk, vector);
}
