import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Integer arithmetic only, so that one seed gives one stream in every engine. */
export interface Random {
  /** An integer from 0 to `limit - 1`. */
  below: (limit: number) => number;
  /** An integer from `low` to `high`, both included. */
  between: (low: number, high: number) => number;
  /** True once in `times`, on average. */
  oneIn: (times: number) => boolean;
  pick: <T>(items: readonly T[]) => T;
  bytes: (length: number) => Uint8Array;
}

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(scramble(seed));
  const between = (low: number, high: number): number => uniformInt(generator, low, high);
  const below = (limit: number): number => between(0, limit - 1);
  return {
    below,
    between,
    oneIn: (times) => below(times) === 0,
    pick: (items) => {
      if (items.length === 0) throw new RangeError('cannot pick from an empty list');
      return items[below(items.length)]!;
    },
    bytes: (length) => Uint8Array.from({ length }, () => below(256)),
  };
}

/** The generator's first outputs are alike for neighbouring seeds, so spread the seeds first. */
function scramble(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
