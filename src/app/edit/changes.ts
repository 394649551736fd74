import { concatBytes } from '../../model/bytes.ts';

/** What one action makes of some bytes, at the chosen one. */
export type Change = (bytes: Uint8Array, offset: number) => Uint8Array;

export const truncate: Change = (bytes, offset) => bytes.slice(0, offset);

export const remove: Change = (bytes, offset) =>
  concatBytes([bytes.subarray(0, offset), bytes.subarray(offset + 1)]);

export const insertZero: Change = (bytes, offset) =>
  concatBytes([bytes.subarray(0, offset), Uint8Array.of(0), bytes.subarray(offset)]);

export function extendWith(byte: number): Change {
  return (bytes) => concatBytes([bytes, Uint8Array.of(byte)]);
}

export function flipBit(bit: number): Change {
  return (bytes, offset) => bytes.with(offset, bytes[offset]! ^ (1 << bit));
}

export function setByte(byte: number): Change {
  return (bytes, offset) => bytes.with(offset, byte);
}
