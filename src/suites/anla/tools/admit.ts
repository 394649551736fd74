import type { Vector } from '../../../core/vector.ts';
import { Refusal } from '../format/errors.ts';
import { readEnvelope } from '../ops/envelope.ts';
import { platform } from '../primitives/platform.ts';
import { toByteText } from './json-text.ts';

/** From 10,000 bytes up to the limit, past which the envelope is refused at once. */
const SLOW_CONTENT = /"length"\s*:\s*(\d{5,8}|1[0-2]\d{7})\b/;

/** Encoders rightly differ, so an envelope that claims exact bytes must not ask for compression. */
export function admit({ op, payload }: Vector): boolean {
  if (op !== 'pack') return true;
  if (SLOW_CONTENT.test(toByteText(payload))) return false;
  try {
    const { plan, isByteExact } = readEnvelope(platform, payload);
    return !isByteExact || plan.compression === 'store';
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}
