const MIB = 1024 * 1024;

export const MAX_PAYLOAD_BYTES = 128 * MIB;
export const MAX_VALUE_BYTES = 16 * MIB;
export const MAX_VECTORS = { program: 2_000_000, page: 200_000 };

export const PAYLOAD_LIMIT = 'the limit of 128 MiB for one payload or artifact';
export const VALUE_LIMIT = 'the limit of 16 MiB for one value or note';

/** Hex counts as the bytes that it spells. */
export function exceedsValueLimit(text: string): boolean {
  // A UTF-16 unit takes at most three bytes, so nearly every text is cleared without encoding it.
  if (text.length * 3 <= MAX_VALUE_BYTES) return false;
  if (text.length <= 2 * MAX_VALUE_BYTES && !/[^\da-f]/i.test(text)) return false;
  return text.length > MAX_VALUE_BYTES || new TextEncoder().encode(text).length > MAX_VALUE_BYTES;
}
