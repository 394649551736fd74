// noble's pairing reduces after every operation, and was the largest single cost of the page.
// Points are still decoded, checked and hashed by noble, and a test compares the two pairings.
import {
  add,
  conjugate,
  cyclotomicSquare,
  frobenius,
  invert,
  isOne,
  multiply,
  ONE,
  reduce,
  scale,
  subtract,
  times,
  ZERO,
  type Fp12,
  type Fp2,
} from './tower.ts';

/** Affine points of G1 and G2. Neither may be the point at infinity. */
export interface Pair {
  p: { x: bigint; y: bigint };
  q: { x: Fp2; y: Fp2 };
}

/** A pair, and the multiple of its `q` that the Miller loop has reached: (x/z, y/z). */
interface Walk extends Pair {
  x: Fp2;
  y: Fp2;
  z: Fp2;
}

/** The curve's parameter x is minus this. Its leading bit is left out. */
const X_BITS = Array.from(0xd201000000010000n.toString(2).slice(1), (bit) => bit === '1');

/** Whether the product of the optimal ate pairings is 1. */
export function pairingsCancel(pairs: readonly Pair[]): boolean {
  const walks = pairs.map(({ p, q }): Walk => ({ p, q, x: q.x, y: q.y, z: ONE }));
  let f: Fp12 = [ONE, ZERO, ZERO, ZERO, ZERO, ZERO];
  for (const bit of X_BITS) {
    f = multiply(f, f);
    for (const walk of walks) {
      f = multiply(f, tangent(walk));
      if (bit) f = multiply(f, chord(walk));
    }
  }
  return isOne(finalPower(f));
}

const product = (a: Fp2, b: Fp2): Fp2 => reduce(times(a, b));

function tangent(walk: Walk): Fp12 {
  const { x, y, z } = walk;
  return follow(walk, product(x, scale(x, 3n)), product(add(y, y), z), x);
}

function chord(walk: Walk): Fp12 {
  const { x, y, z, q } = walk;
  const otherX = product(q.x, z);
  return follow(walk, subtract(y, product(q.y, z)), subtract(x, otherX), otherX);
}

/**
 * Adds to the walk the point at `otherX / z` on the line of slope `rise / run`. Gives that line's
 * value at `p`, times a factor that the final power removes.
 */
function follow(walk: Walk, rise: Fp2, run: Fp2, otherX: Fp2): Fp12 {
  const { x, y, z, p } = walk;
  const [riseZ, runZ, runY] = [product(rise, z), product(run, z), product(run, y)];
  const runSquared = product(run, run);
  const nextX = reduce(subtract(times(rise, riseZ), times(add(x, otherX), runSquared)));
  const constant = reduce(subtract(times(rise, x), runY));
  walk.x = product(nextX, run);
  walk.y = reduce(subtract(times(constant, runSquared), times(rise, nextX)));
  walk.z = product(runSquared, runZ);
  return [constant, ZERO, reduce(scale(riseZ, -p.x)), reduce(scale(runZ, p.y)), ZERO, ZERO];
}

/**
 * Raises to 3(p¹² − 1)/r, which gives 1 just when (p¹² − 1)/r does. That exponent is
 * (p⁶ − 1)(p² + 1) times (x − 1)²(x + p)(x² + p² − 1) + 3.
 */
function finalPower(f: Fp12): Fp12 {
  const unitary = multiply(conjugate(f), invert(f));
  const base = multiply(frobenius(frobenius(unitary)), unitary);
  const toXMinusOne = (g: Fp12): Fp12 => multiply(toX(g), conjugate(g));
  const first = toXMinusOne(toXMinusOne(base));
  const second = multiply(toX(first), frobenius(first));
  const third = [toX(toX(second)), frobenius(frobenius(second)), conjugate(second)];
  return [...third, cyclotomicSquare(base), base].reduce(multiply);
}

function toX(base: Fp12): Fp12 {
  let power = base;
  for (const bit of X_BITS) {
    power = cyclotomicSquare(power);
    if (bit) power = multiply(power, base);
  }
  return conjugate(power);
}
