import { Refusal } from './ops.ts';

export const NUMBER_METHODS = ['toString', 'toFixed', 'toPrecision', 'toExponential'] as const;
export const NUMBER_READERS = ['Number', 'parseFloat', 'parseInt'] as const;
export const BIGINT_CALLS = ['BigInt', 'toString', 'Number'] as const;

/** Doubles travel as their bits, so that formatting does not lean on the engine's parser. */
export function readDoubles(bytes: Uint8Array): number[] {
  if (bytes.length % 8 !== 0) throw new Refusal("the payload's values are not 8 bytes each");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length / 8 }, (_, index) => view.getFloat64(index * 8));
}

export function writeDoubles(values: readonly number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(values.length * 8));
  values.forEach((value, index) => {
    // Engines differ in the bits that they give a NaN.
    if (Number.isNaN(value)) view.setUint16(index * 8, 0x7ff8);
    else view.setFloat64(index * 8, value);
  });
  return new Uint8Array(view.buffer);
}
