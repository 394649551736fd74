export const INPUT = 'ANLA_INVALID_INPUT';
export const UNSUPPORTED = 'ANLA_UNSUPPORTED_REQUIRED_CAPABILITY';
export const INVALID = 'ANLA_MANIFEST_INVALID';
export const INTEGRITY = 'ANLA_INTEGRITY_FAILURE';
export const LIMIT = 'ANLA_RESOURCE_LIMIT_EXCEEDED';
export const UNSAFE = 'ANLA_UNSAFE_PATH_OR_OBJECT';
export const FIDELITY = 'ANLA_EXTRACTION_FIDELITY_DEGRADED';

export type Code =
  | typeof INPUT
  | typeof UNSUPPORTED
  | typeof INVALID
  | typeof INTEGRITY
  | typeof LIMIT
  | typeof UNSAFE
  | typeof FIDELITY;

/** An offset in the archive, a path in its manifest, or a stretch of it that should be JSON. */
export type Place = number | readonly (string | number)[] | { start: number; end: number };

/** Not an `Error`: most mutants are refused, and capturing a stack for each slows the fuzzer. */
export class Refusal {
  readonly code: Code;
  readonly message: string;
  /** What is wrong. Without it, the structure that was being read is. */
  readonly place: Place | undefined;

  constructor(code: Code, message: string, place?: Place) {
    this.place = place;
    this.code = code;
    this.message = message;
  }

  toString(): string {
    return this.message;
  }
}

export function refuse(code: Code, message: string, place?: Place): never {
  throw new Refusal(code, message, place);
}

/** Text from the input, made short and safe for a one-line message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}
