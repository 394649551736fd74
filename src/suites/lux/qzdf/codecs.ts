import { firstDifference } from '../../../model/bytes.ts';
import { attempt, Refusal, refuse } from '../refusal.ts';
import type { Codec } from '../zap/codec.ts';

/** Accepts only what the writer would make: no other version, flags, gaps, slack or overlap. */
export function canonical<T>(codec: Codec<T>): Codec<T> {
  return {
    decode(bytes, trace) {
      const value = codec.decode(bytes, trace);
      const offset = firstDifference(codec.encode(value), bytes);
      if (offset >= 0) refuse('MALFORMED', `the encoding is not canonical at byte ${offset}`);
      return value;
    },
    encode: (value) => codec.encode(value),
  };
}

/** For tools, which have nothing to do with bytes that do not decode. */
export function tryDecode<T>(codec: Codec<T>, bytes: Uint8Array): T | undefined {
  const value = attempt(() => codec.decode(bytes));
  return value instanceof Refusal ? undefined : value;
}
