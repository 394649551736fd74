import { expect, test } from 'vitest';
import { concatBytes } from '../../../model/bytes.ts';
import { outputEnvelope } from '../utxo/outputs.ts';
import { writeUint } from '../zap/writer.ts';
import { xChain } from './chain.ts';
import { base, locked, output, payment, signed, transfer } from './corpus/samples.ts';
import { signedTx } from './transaction.ts';

/** The prefix, the header and the root of a locked output, which its content follows. */
const LOCK_BYTES = 34;

function lockedManyTimes(core: Uint8Array, depth: number): Uint8Array {
  const lock = outputEnvelope.encode(locked(1n)).subarray(0, LOCK_BYTES);
  const locks = Array.from({ length: depth }, (_, level) => {
    const content = core.length + LOCK_BYTES * (depth - level - 1);
    const copy = lock.slice();
    writeUint(copy, 14, 4, LOCK_BYTES - 2 + content);
    writeUint(copy, 30, 4, content);
    return copy;
  });
  const inner = { type: 'locked', stakeLock: 1n, inner: concatBytes([...locks, core]) } as const;
  const outputs = [output({ type: 'locked', stakeLock: 1n, inner })];
  return signedTx.encode(signed(base({ body: payment({ outputs }) })));
}

test.each([
  ['a transfer', outputEnvelope.encode(transfer(1n)), 'SYNTACTIC'],
  ['no envelope', Uint8Array.of(1), 'MALFORMED'],
])('X-LOCK: 50,000 locks around %s are all parsed', (_, core, verdict) => {
  const { fields } = xChain['tx']!.evaluate(lockedManyTimes(core, 50_000));
  expect(fields['syntactic']).toBe(verdict);
});
