// SPEC.md §4.3, whole: the chunks are numbered 1 to n in any order, and the manifest is n + 1.
// `at` is the offset of the field.
import { INVALID, refuse } from '../format/errors.ts';

export function checkSequenceStart(sequence: number, at: number): void {
  if (sequence === 0) refuse(INVALID, 'a record has sequence 0', at);
}

export function checkManifestSequence(sequence: number, chunkCount: number, at: number): void {
  if (sequence !== chunkCount + 1) {
    refuse(INVALID, `the manifest has sequence ${sequence} after ${chunkCount} chunks`, at);
  }
}

/** `taken` has one flag for each chunk. */
export function claimChunkSequence(sequence: number, taken: Uint8Array, at: number): void {
  if (sequence > taken.length) refuse(INVALID, `sequence ${sequence} is past the last chunk`, at);
  if (taken[sequence - 1]) refuse(INVALID, `two chunks have sequence ${sequence}`, at);
  taken[sequence - 1] = 1;
}
