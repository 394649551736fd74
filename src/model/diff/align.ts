import { diffArrays } from 'diff';
import { firstDifference } from '../bytes.ts';

/** A stretch of each input, laid side by side from their starts. The shorter ends in a gap. */
interface Block {
  starts: [number, number];
  lengths: [number, number];
}

export type Side = 0 | 1;

/** The offset in each input that one slot shows; undefined in a gap. */
export type Slot = [number | undefined, number | undefined];

/** Larger stretches are first split at a run of bytes that both share. */
const EXACT_BYTES = 256;
const UNSPLIT_EXACT_BYTES = 8192;
const MAX_EDITS = 160;
const ANCHOR_BYTES = 12;
const ANCHOR_PLACES = [0.5, 0.25, 0.75, 0.375, 0.625, 0.125, 0.875, 0, 1];
/** In differing bytes. It keeps chance matches, as between two hashes, from opening gaps. */
const GAP_COST = 3;
/** In byte comparisons. Once it is spent, what is left is laid side by side as it is. */
const SEARCH_BUDGET = 8_000_000;

/** Two byte strings in a row of slots, with gaps so that an insertion shifts nothing after it. */
export class Alignment {
  readonly slots: number;
  private readonly inputs: [Uint8Array, Uint8Array];
  private readonly blocks: Block[];
  private readonly firstSlots: number[] = [];

  constructor(a: Uint8Array, b: Uint8Array) {
    this.inputs = [a, b];
    this.blocks = new Aligner(a, b).align({ starts: [0, 0], lengths: [a.length, b.length] });
    let slots = 0;
    for (const { lengths } of this.blocks) {
      this.firstSlots.push(slots);
      slots += Math.max(...lengths);
    }
    this.slots = slots;
  }

  at(slot: number): Slot {
    const index = this.lastBlock((candidate) => this.firstSlots[candidate]! <= slot);
    const { starts, lengths } = this.blocks[index]!;
    const step = slot - this.firstSlots[index]!;
    const offset = (side: Side): number | undefined =>
      step < lengths[side] ? starts[side] + step : undefined;
    return [offset(0), offset(1)];
  }

  slotOf(side: Side, offset: number): number {
    const index = this.lastBlock((candidate) => this.blocks[candidate]!.starts[side] <= offset);
    return this.firstSlots[index]! + offset - this.blocks[index]!.starts[side];
  }

  differs(slot: number): boolean {
    const [a, b] = this.at(slot);
    return this.inputs[0][a ?? -1] !== this.inputs[1][b ?? -1];
  }

  /** The first slots of the first `most` runs of differing slots. */
  changes(most: number): number[] {
    const [a, b] = this.inputs;
    const found: number[] = [];
    let inRun = false;
    for (const [index, { starts, lengths }] of this.blocks.entries()) {
      const shared = Math.min(...lengths);
      const steps = lengths[0] === lengths[1] ? shared : shared + 1;
      for (let step = 0; step < steps && found.length < most; step++) {
        const differs = step === shared || a[starts[0] + step] !== b[starts[1] + step];
        if (differs && !inRun) found.push(this.firstSlots[index]! + step);
        inRun = differs;
      }
    }
    return found;
  }

  private lastBlock(startsInTime: (index: number) => boolean): number {
    let [low, high] = [0, this.blocks.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (startsInTime(middle)) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

class Aligner {
  private readonly a: Uint8Array;
  private readonly b: Uint8Array;
  private budget = SEARCH_BUDGET;

  constructor(a: Uint8Array, b: Uint8Array) {
    this.a = a;
    this.b = b;
  }

  align(block: Block): Block[] {
    const [a, b] = this.bytesOf(block);
    const head = firstDifference(a, b);
    if (head < 0) return [block];
    let tail = 0;
    const room = Math.min(a.length, b.length) - head;
    while (tail < room && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;

    const [before, rest] = split(block, head, head);
    const [middle, after] = split(rest, a.length - head - tail, b.length - head - tail);
    return [before, ...this.alignChanged(middle), after];
  }

  private alignChanged(block: Block): Block[] {
    const longest = Math.max(...block.lengths);
    if (Math.min(...block.lengths) === 0 || this.budget <= 0) return [block];
    const anchor = longest > EXACT_BYTES ? this.findAnchor(block) : undefined;
    const shifted = anchor
      ? split(block, ...anchor).flatMap((half) => this.align(half))
      : longest <= UNSPLIT_EXACT_BYTES && this.alignExactly(block);
    return shifted && this.cost(shifted) < this.cost([block]) ? shifted : [block];
  }

  /** A place in each input where the same bytes start, as near to unshifted as can be. */
  private findAnchor(block: Block): [number, number] | undefined {
    const [a, b] = this.bytesOf(block);
    const [short, long] = a.length <= b.length ? [a, b] : [b, a];
    if (short.length < ANCHOR_BYTES) return undefined;
    // The shift that an insertion explains is tried at every place before any that wanders off.
    for (const slack of [64, 4096, 262_144]) {
      for (const place of ANCHOR_PLACES) {
        const from = Math.floor((short.length - ANCHOR_BYTES) * place);
        const probe = short.subarray(from, from + ANCHOR_BYTES);
        const found = this.search(long, probe, from, long.length - short.length + slack);
        if (found === undefined) continue;
        const middle = ANCHOR_BYTES / 2;
        return short === a ? [from + middle, found + middle] : [found + middle, from + middle];
      }
    }
    return undefined;
  }

  private search(
    bytes: Uint8Array,
    probe: Uint8Array,
    near: number,
    reach: number,
  ): number | undefined {
    const matches = (at: number): boolean =>
      at >= 0 && bytes[at] === probe[0] && probe.every((byte, step) => bytes[at + step] === byte);
    const limit = Math.min(reach, bytes.length);
    for (let distance = 0; distance <= limit && (this.budget -= 2) > 0; distance++) {
      if (matches(near + distance)) return near + distance;
      if (matches(near - distance)) return near - distance;
    }
    return undefined;
  }

  private alignExactly(block: Block): Block[] | undefined {
    const [a, b] = this.bytesOf(block);
    const changes = diffArrays([...a], [...b], { maxEditLength: MAX_EDITS });
    // An edit path costs the library about as much as twenty of our comparisons.
    this.budget -= 20 * Math.min(MAX_EDITS, a.length + b.length) ** 2;
    if (!changes) return undefined;

    const blocks: Block[] = [];
    let open: Block = { starts: block.starts, lengths: [0, 0] };
    for (const { added, removed, count } of changes) {
      const [lengthA, lengthB] = open.lengths;
      if (!added && !removed && lengthA !== lengthB) {
        blocks.push(open);
        open = { starts: [open.starts[0] + lengthA, open.starts[1] + lengthB], lengths: [0, 0] };
      }
      if (!added) open.lengths[0] += count;
      if (!removed) open.lengths[1] += count;
    }
    return [...blocks, open];
  }

  private cost(blocks: Block[]): number {
    let cost = 0;
    for (const block of blocks) {
      const [a, b] = this.bytesOf(block);
      const shared = Math.min(a.length, b.length);
      if (a.length !== b.length) cost += GAP_COST + Math.abs(a.length - b.length);
      for (let offset = 0; offset < shared; offset++) if (a[offset] !== b[offset]) cost++;
    }
    return cost;
  }

  private bytesOf({ starts, lengths }: Block): [Uint8Array, Uint8Array] {
    return [
      this.a.subarray(starts[0], starts[0] + lengths[0]),
      this.b.subarray(starts[1], starts[1] + lengths[1]),
    ];
  }
}

function split({ starts, lengths }: Block, a: number, b: number): [Block, Block] {
  return [
    { starts, lengths: [a, b] },
    { starts: [starts[0] + a, starts[1] + b], lengths: [lengths[0] - a, lengths[1] - b] },
  ];
}
