import type { Vector } from '../../../model/vector.ts';
import { MalformedCase } from '../case/json-node.ts';
import { readTestCase } from '../case/test-case.ts';
import { MAX_MUTANT_GAS } from './mutate.ts';

/** A generic edit can make a loop endless, and then only its gas ends it. */
export function admit({ payload }: Vector): boolean {
  const testCase = readTestCase(payload);
  if (testCase instanceof MalformedCase) return true;
  const { gasLimit } = testCase.transaction;
  return gasLimit <= MAX_MUTANT_GAS || gasLimit > testCase.block.gasLimit;
}
