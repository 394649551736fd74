import type { Vector } from '../../../model/vector.ts';
import { Refusal } from '../format/errors.ts';
import { PACK_LIMITS } from '../format/limits.ts';
import { readEnvelope } from '../ops/envelope.ts';
import { platform } from '../primitives/platform.ts';
import { toByteText } from './json-text.ts';

const LONG_CONTENT = /"length"\s*:\s*(\d{5,})/g;

/** Encoders rightly differ, so an envelope that claims exact bytes must not ask for compression. */
export function admit({ op, payload }: Vector): boolean {
  if (op !== 'pack') return true;
  // Long content is slow, unless it is so long that the envelope is refused at once.
  const lengths = [...toByteText(payload).matchAll(LONG_CONTENT)];
  if (lengths.some(([, length]) => Number(length) <= PACK_LIMITS.contentBytes)) return false;
  try {
    const { plan, isByteExact } = readEnvelope(platform, payload);
    return !isByteExact || plan.compression === 'store';
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}
