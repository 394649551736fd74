/** One test input. An implementation reads `op` and `payload`, and never `id`. */
export interface Vector {
  id: string;
  group: string;
  op: string;
  payload: Uint8Array;
}

export interface Answer {
  /** One value for each of the suite's fields: never empty, and without tabs or line breaks. */
  fields: Record<string, string>;
  /** Shown and never compared. */
  note?: string;
  /** The bytes behind hashed fields, by field name. */
  artifacts?: Record<string, Uint8Array>;
}

/** What a module implementation exports. */
export interface Implementation {
  evaluate: (vector: Vector) => Answer | Promise<Answer>;
}

/** Declines a field. */
export const SKIPPED = 'SKIPPED';

/** In a recording: the specification allows any answer for this field. */
export const ANY = 'ANY';

/** As an expected verdict: the vector may be refused, and if it is accepted the rest must be right. */
export const EITHER = 'EITHER';
