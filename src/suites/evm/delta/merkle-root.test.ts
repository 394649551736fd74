import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merkleRoot } from './merkle-root.ts';
import { deltaCodec, deltaSchema, type Delta, type Shape } from './schema.ts';

function valuesOf({ size, info: { type, fields, inner, N = 0 } }: Shape): fc.Arbitrary<unknown> {
  if (fields) {
    const members = Object.entries(fields).map(([name, field]) => [name, valuesOf(field)]);
    return fc.record(Object.fromEntries(members), { noNullPrototype: true });
  }
  if (!inner) return fc.bigInt(0n, 2n ** BigInt(8 * size!) - 1n);
  if (inner.size !== 1) return fc.array(valuesOf(inner), { maxLength: Math.min(N, 5) });
  return fc.uint8Array(
    type === 'list' ? { maxLength: 130, size: 'max' } : { minLength: N, maxLength: N },
  );
}

test("the root of any delta is the SSZ library's", () => {
  fc.assert(
    fc.property(valuesOf(deltaSchema), (delta) => {
      expect(merkleRoot(deltaSchema, delta)).toEqual(deltaCodec.merkleRoot(delta as Delta));
    }),
    { numRuns: 40 },
  );
});
