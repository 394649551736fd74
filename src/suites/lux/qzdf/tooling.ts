import { concatBytes } from '../../../model/bytes.ts';
import type { Random } from '../../../model/random.ts';
import type { Panel } from '../../../model/tools.ts';

/** Values that are not on the wire, but that the rules compute from it. */
export function derivedPanel(rows: [name: string, value: string][]): Panel[] {
  if (rows.length === 0) return [];
  return [{ kind: 'table', title: 'Derived', columns: ['Name', 'Value'], rows }];
}

/** One of the limits, or a neighbour of one. */
export function near(limits: readonly bigint[], random: Random): bigint {
  return random.pick(limits) + BigInt(random.between(-1, 1));
}

/** A copy with a bit flipped, a byte more or fewer, or nothing left. */
export function disturb(bytes: Uint8Array, random: Random): Uint8Array {
  if (bytes.length === 0 || random.oneIn(5)) return concatBytes([bytes, random.bytes(1)]);
  if (random.oneIn(3)) return bytes.slice(0, random.pick([0, bytes.length - 1]));
  const copy = new Uint8Array(bytes);
  copy[random.below(copy.length)]! ^= 1 << random.below(8);
  return copy;
}

/** A copy with one item dropped or repeated, or with `fresh` added. */
export function reshuffle<T>(items: readonly T[], fresh: T, random: Random): T[] {
  if (items.length > 0 && random.oneIn(3)) return items.toSpliced(random.below(items.length), 1);
  return items.toSpliced(random.between(0, items.length), 0, random.pick([fresh, ...items]));
}
