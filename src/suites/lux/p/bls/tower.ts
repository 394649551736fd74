// The extension fields of BLS12-381, for a pairing. Remainders are most of the cost of BigInt
// arithmetic, so a value here is any integer congruent to the one meant, and only whole products
// are reduced. Nothing is constant-time: all that is checked here is public.
import { bls12_381 } from '@noble/curves/bls12-381.js';

/** `c0 + c1·u`, where u² = −1. */
export interface Fp2 {
  readonly c0: bigint;
  readonly c1: bigint;
}

/** The six coefficients of a polynomial in w, where w⁶ = ξ = 1 + u. */
export type Fp12 = readonly Fp2[];

const { fields } = bls12_381;
const P = fields.Fp.ORDER;

export const ZERO: Fp2 = { c0: 0n, c1: 0n };
export const ONE: Fp2 = { c0: 1n, c1: 0n };

export const add = (a: Fp2, b: Fp2): Fp2 => ({ c0: a.c0 + b.c0, c1: a.c1 + b.c1 });
export const subtract = (a: Fp2, b: Fp2): Fp2 => ({ c0: a.c0 - b.c0, c1: a.c1 - b.c1 });
export const scale = (a: Fp2, factor: bigint): Fp2 => ({ c0: a.c0 * factor, c1: a.c1 * factor });
export const reduce = (a: Fp2): Fp2 => ({ c0: a.c0 % P, c1: a.c1 % P });
export const times = (a: Fp2, b: Fp2): Fp2 => ({
  c0: a.c0 * b.c0 - a.c1 * b.c1,
  c1: a.c0 * b.c1 + a.c1 * b.c0,
});
const squared = ({ c0, c1 }: Fp2): Fp2 => ({ c0: (c0 + c1) * (c0 - c1), c1: (c0 + c0) * c1 });
const timesXi = ({ c0, c1 }: Fp2): Fp2 => ({ c0: c0 - c1, c1: c0 + c1 });

/** Quicker where `b` has `ZERO` for some coefficients, and where it is `a`. */
export function multiply(a: Fp12, b: Fp12): Fp12 {
  const terms = Array.from({ length: 12 }, () => ZERO);
  const isSquare = a === b;
  b.forEach((factor, j) => {
    if (factor === ZERO) return;
    if (isSquare) terms[2 * j] = add(terms[2 * j]!, squared(factor));
    const weighted = isSquare ? add(factor, factor) : factor;
    for (let i = isSquare ? j + 1 : 0; i < 6; i++) {
      terms[i + j] = add(terms[i + j]!, times(a[i]!, weighted));
    }
  });
  return a.map((_, i) => reduce(add(terms[i]!, timesXi(terms[i + 6]!))));
}

/** Granger and Scott's squaring, which holds only in the cyclotomic subgroup. */
export function cyclotomicSquare(f: Fp12): Fp12 {
  const inFp4 = (x: Fp2, y: Fp2): [Fp2, Fp2] => [
    add(squared(x), timesXi(squared(y))),
    times(add(x, x), y),
  ];
  const [a0, a1] = inFp4(f[0]!, f[3]!);
  const [b0, b1] = inFp4(f[1]!, f[4]!);
  const [c0, c1] = inFp4(f[2]!, f[5]!);
  return [a0, timesXi(c1), b0, a1, c0, b1].map((term, i) =>
    reduce(add(scale(term, 3n), scale(f[i]!, i % 2 === 0 ? -2n : 2n))),
  );
}

/** The p⁶-th power. In the cyclotomic subgroup that is the inverse. */
export function conjugate(f: Fp12): Fp12 {
  return f.map((term, i) => (i % 2 === 0 ? term : scale(term, -1n)));
}

let frobeniusFactors: Fp2[] | undefined;

/** The p-th power. */
export function frobenius(f: Fp12): Fp12 {
  if (!frobeniusFactors) {
    const step = fields.Fp2.pow(timesXi(ONE), (P - 1n) / 6n);
    frobeniusFactors = f.map((_, i) => fields.Fp2.pow(step, BigInt(i)));
  }
  return frobeniusFactors.map((factor, i) => reduce(times({ ...f[i]!, c1: -f[i]!.c1 }, factor)));
}

export function invert(f: Fp12): Fp12 {
  const at = (i: number): Fp2 => fields.Fp2.create(f[i]!);
  const { c0: even, c1: odd } = fields.Fp12.inv({
    c0: { c0: at(0), c1: at(2), c2: at(4) },
    c1: { c0: at(1), c1: at(3), c2: at(5) },
  });
  return [even.c0, odd.c0, even.c1, odd.c1, even.c2, odd.c2];
}

export function isOne(f: Fp12): boolean {
  return f.every((term, i) => fields.Fp2.eql(fields.Fp2.create(term), i === 0 ? ONE : ZERO));
}
