import { bls12_381 } from '@noble/curves/bls12-381.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairingsCancel } from './pairing.ts';

const { G1, G2, fields, pairingBatch } = bls12_381;
const scalar = fc.bigInt(2n, fields.Fr.ORDER - 2n);

test("e(aP, bQ) · e(cP, Q) is 1 only for c = −ab, as noble's pairing finds too", () => {
  const property = fc.property(scalar, scalar, (a, b) => {
    const ab = fields.Fr.mul(a, b);
    const first = { g1: G1.Point.BASE.multiplyUnsafe(a), g2: G2.Point.BASE.multiplyUnsafe(b) };
    for (const c of [-ab, ab, -2n * ab]) {
      const g1 = G1.Point.BASE.multiplyUnsafe(fields.Fr.create(c));
      const pairs = [first, { g1, g2: G2.Point.BASE }];
      const ours = pairingsCancel(
        pairs.map(({ g1, g2 }) => ({ p: g1.toAffine(), q: g2.toAffine() })),
      );
      expect(ours).toBe(c === -ab);
      expect(ours).toBe(fields.Fp12.eql(pairingBatch(pairs), fields.Fp12.ONE));
    }
  });
  fc.assert(property, { numRuns: 4 });
});
