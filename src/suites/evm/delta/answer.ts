import { sha256Hex, toHex } from '../../../model/bytes.ts';
import { SKIPPED, type Answer, type Vector } from '../../../model/vector.ts';
import { MalformedCase } from '../case/json-node.ts';
import { readTestCase, type TestCase } from '../case/test-case.ts';
import { Declined } from '../machine/declined.ts';
import { deltaCodec, outcomeOf, type Delta } from './schema.ts';

export interface Extraction {
  delta: Delta;
  /** Why the transaction failed or was rejected, if it did or was. */
  note: string;
}

/** Reads the case, lets `extract` find its delta, and encodes that. */
export async function answer(
  vector: Vector,
  extract: (testCase: TestCase) => Promise<Extraction>,
): Promise<Answer> {
  if (vector.op !== 'tx') return withoutDelta(SKIPPED, SKIPPED, 'the only op is tx');
  const testCase = readTestCase(vector.payload);
  if (testCase instanceof MalformedCase) return withoutDelta('invalid', '-', testCase.message);
  try {
    return encode(await extract(testCase));
  } catch (error) {
    if (error instanceof Declined) return withoutDelta(SKIPPED, SKIPPED, error.message);
    throw error;
  }
}

function encode({ delta, note }: Extraction): Answer {
  const bytes = deltaCodec.encode(delta);
  const fields = {
    outcome: outcomeOf(delta.tx_metadata),
    length: String(bytes.length),
    sha256: sha256Hex(bytes),
    root: toHex(deltaCodec.merkleRoot(delta)),
  };
  return { fields, note, artifacts: { sha256: bytes } };
}

function withoutDelta(outcome: string, rest: string, note: string): Answer {
  return { fields: { outcome, length: rest, sha256: rest, root: rest }, note };
}
