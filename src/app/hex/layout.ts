import { Alignment, type Side, type Slot } from '../../model/diff/align.ts';
import type { Label } from '../../model/tools.ts';

export interface Pane {
  name: string;
  bytes: Uint8Array;
  labels: Label[];
}

/** A byte of one pane. */
export interface Cursor {
  side: Side;
  offset: number;
}

export type Layout = Pick<Alignment, 'slots' | 'at' | 'slotOf' | 'differs' | 'changes'>;

export function layOut(a: Uint8Array, b?: Uint8Array): Layout {
  if (b) return new Alignment(a, b);
  return {
    slots: a.length,
    at: (slot): Slot => [slot < a.length ? slot : undefined, undefined],
    slotOf: (_, offset) => offset,
    differs: () => false,
    changes: () => [],
  };
}

/** The byte in a slot, on the preferred side unless that has a gap there. */
export function cursorAt(layout: Layout, slot: number, preferred: Side = 0): Cursor {
  const offsets = layout.at(slot);
  const side = offsets[preferred] === undefined ? ((1 - preferred) as Side) : preferred;
  return { side, offset: offsets[side] ?? 0 };
}

/** A suite's labels as a pane wants them: by their start, and the outer before the inner. */
export function inOrder(labels: Label[] = []): Label[] {
  return labels
    .filter(({ start, end }) => end > start)
    .sort((a, b) => a.start - b.start || b.end - a.end);
}

export function describeOffset(offset: number): string {
  return `offset ${offset} (0x${offset.toString(16)})`;
}
