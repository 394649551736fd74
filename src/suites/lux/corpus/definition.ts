import type { RefusalClass } from '../refusal.ts';

/** The answer that a vector is written to get, stated without running the evaluator. */
export interface Intent {
  parse: string;
  syntactic: string;
  exec: string;
}

export interface Definition {
  /** The whole id, such as `P_BASE`. */
  id: string;
  op: string;
  payload: Uint8Array;
  intent: Intent;
  /**
   * Whether the decoder is meant to ignore bytes after the payload, so that the derived `TRAIL`
   * vectors keep this intent. All other derived damage is meant to be malformed.
   */
  ignoresTrailingBytes?: boolean;
  /** Set where the payload parses but is not what our writer makes of the decoded value. */
  nonCanonical?: boolean;
}

/** One chain's definitions. Only `buildVectors` and tests import these. */
export type Corpus = () => Definition[];

export const ACCEPTED: Intent = { parse: 'ok', syntactic: 'OK', exec: 'OK' };
export const MALFORMED: Intent = { parse: 'MALFORMED', syntactic: 'MALFORMED', exec: 'MALFORMED' };

/** Parses, and is refused before the chain's state is read. */
export function illFormed(verdict: RefusalClass = 'SYNTACTIC'): Intent {
  return { parse: 'ok', syntactic: verdict, exec: verdict };
}

/** Is well formed, and is refused in execution. */
export function refusedLater(verdict: RefusalClass): Intent {
  return { parse: 'ok', syntactic: 'OK', exec: verdict };
}

export const ILL_FORMED = illFormed();

// The usual refusals in execution.
export const REFUSED = refusedLater('SYNTACTIC');
export const UNAUTHORISED = refusedLater('AUTH');
export const LEDGER = refusedLater('LEDGER');
export const UNSUPPORTED = refusedLater('UNSUPPORTED');
