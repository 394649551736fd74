import type { Answer, Vector } from '../../model/vector.ts';
import { answer } from './ops/answer.ts';
import type { Operations } from './ops/ops.ts';
import { ciphers } from './portable/ciphers.ts';
import { curves } from './portable/curves.ts';
import { decode } from './portable/decode.ts';
import { hashes } from './portable/hashes.ts';
import { inflaters } from './portable/inflate.ts';
import { json } from './portable/json.ts';

const operations: Partial<Operations> = {
  ...hashes,
  ...ciphers,
  ...curves,
  ...inflaters,
  decode,
  json,
};

export function evaluate(vector: Vector): Promise<Answer> {
  return answer(operations, vector);
}
