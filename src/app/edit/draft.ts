import { equalBytes } from '../../model/bytes.ts';

const MOST_STEPS = 500;
const MOST_BYTES_KEPT = 64 << 20;

/** Bytes under edit, with the way back and forth. In both lists the nearest step is first. */
export interface Draft {
  bytes: Uint8Array;
  past: Uint8Array[];
  future: Uint8Array[];
}

/** The first step back leads to the original, even where the edit came in a link. */
export function draftOf(bytes: Uint8Array, original = bytes): Draft {
  return { bytes, past: equalBytes(bytes, original) ? [] : [original], future: [] };
}

/** A change that `continues` the last one, as typing does, is undone with it. */
export function revise(draft: Draft, bytes: Uint8Array, continues = false): Draft {
  if (equalBytes(bytes, draft.bytes)) return draft;
  const past = continues && draft.past.length > 0 ? draft.past : [draft.bytes, ...draft.past];
  let size = 0;
  const fits = (step: Uint8Array, index: number): boolean =>
    ((size += step.length) <= MOST_BYTES_KEPT && index < MOST_STEPS) || index === 0;
  return { bytes, past: past.filter(fits), future: [] };
}

export function undo(draft: Draft): Draft {
  const [bytes, ...past] = draft.past;
  return bytes ? { bytes, past, future: [draft.bytes, ...draft.future] } : draft;
}

/** The draft as it was at an earlier step, if it ever had these bytes. */
export function undoTo(draft: Draft, bytes: Uint8Array): Draft | undefined {
  const steps = draft.past.findIndex((step) => equalBytes(step, bytes)) + 1;
  return steps > 0 ? draft.past.slice(0, steps).reduce(undo, draft) : undefined;
}

export function redo(draft: Draft): Draft {
  const [bytes, ...future] = draft.future;
  return bytes ? { bytes, future, past: [draft.bytes, ...draft.past] } : draft;
}
