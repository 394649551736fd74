import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { concatBytes, firstDifference, fromHex, sha256Hex, utf8 } from '../bytes.ts';
import { Alignment } from './align.ts';

function noise(length: number, seed = 1): Uint8Array {
  let state = seed;
  return Uint8Array.from({ length }, () => (state = (state * 48271) % 0x7fffffff) >> 8);
}

function splice(bytes: Uint8Array, at: number, removed: number, added: Uint8Array): Uint8Array {
  return concatBytes([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
}

function slotsOf(alignment: Alignment): number[] {
  return Array.from({ length: alignment.slots }, (_, slot) => slot);
}

function differingSlots(a: Uint8Array, b: Uint8Array): number {
  const alignment = new Alignment(a, b);
  return slotsOf(alignment).filter((slot) => alignment.differs(slot)).length;
}

describe('Alignment', () => {
  it('shows every byte of both inputs once, in order, and starts at the first difference', () => {
    const bytes = fc.uint8Array({ max: 3, maxLength: 700, size: 'max' });
    fc.assert(
      fc.property(bytes, bytes, bytes, (shared, x, y) => {
        const inputs = [concatBytes([x, shared]), concatBytes([shared, y])] as const;
        const alignment = new Alignment(...inputs);
        for (const side of [0, 1] as const) {
          const shown = slotsOf(alignment).filter((slot) => alignment.at(slot)[side] !== undefined);
          const offsets = [...inputs[side].keys()];
          expect(shown.map((slot) => alignment.at(slot)[side])).toEqual(offsets);
          expect(offsets.map((offset) => alignment.slotOf(side, offset))).toEqual(shown);
        }
        expect(alignment.changes(1)[0] ?? -1).toBe(firstDifference(...inputs));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it.each([40, 3000, 400_000])('marks one slot for each of three edits in %i bytes', (length) => {
    const original = noise(length);
    const flipped = splice(original, length - 3, 1, Uint8Array.of(original[length - 3]! ^ 1));
    const edited = splice(splice(flipped, length / 2, 1, Uint8Array.of()), 5, 0, Uint8Array.of(7));
    expect(differingSlots(original, edited)).toBe(3);
    expect(new Alignment(original, edited).changes(10)).toHaveLength(3);
  });

  it('finds its way back after a long insertion between two changed ends', () => {
    const body = noise(20_000);
    const a = concatBytes([utf8('a'), body, utf8('a')]);
    const b = concatBytes([utf8('b'), splice(body, 9000, 0, noise(5000, 2)), utf8('b')]);
    expect(differingSlots(a, b)).toBe(5002);
  });

  it('opens no gap between two hashes, or for changed bytes among zeros', () => {
    const hash = (text: string): Uint8Array => fromHex(sha256Hex(utf8(text)));
    for (let n = 0; n < 200; n++) expect(new Alignment(hash('a'), hash(`${n}`)).slots).toBe(32);
    const zeros = new Uint8Array(5000);
    expect(differingSlots(zeros, zeros.with(10, 1).with(4000, 1))).toBe(2);
  });

  it('lays unrelated megabytes side by side', () => {
    expect(new Alignment(noise(2e6, 1), noise(2e6 + 5, 2)).slots).toBe(2e6 + 5);
  });
});
