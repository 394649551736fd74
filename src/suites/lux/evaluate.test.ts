import { expect, test } from 'vitest';
import { NONE } from './corpus/kit.ts';
import { evaluate } from './evaluate.ts';
import { attempt } from './refusal.ts';
import { seamOp } from './utxo/ops.ts';

test.each([
  ['P', 'mint', 'INTERNAL - - INTERNAL INTERNAL'],
  ['P', 'identity', 'INTERNAL - - INTERNAL INTERNAL'],
  ['P', 'constructor', 'INTERNAL - - INTERNAL INTERNAL'],
  ['__proto__', 'toString', 'INTERNAL - - INTERNAL INTERNAL'],
  ['Q', 'seam', 'ok Block.Reject - - INTERNAL'],
])('ROW-UNKNOWN: chain %s has no op %s', (group, op, expected) => {
  const { fields } = evaluate({ id: 'any', group, op, payload: NONE });
  expect(Object.values(fields).join(' ')).toBe(expected);
});

test('ROW-SEAM: a seam whose probe fails is not reported as present', () => {
  expect(seamOp(() => false, 'does nothing').evaluate(NONE).fields['exec']).toBe('ABSENT');
});

test('a crash is never taken for a refusal', () => {
  expect(() => attempt(() => new Uint8Array(-1))).toThrow(RangeError);
});
