export type RefusalClass =
  'MALFORMED' | 'SYNTACTIC' | 'OVERFLOW' | 'LEDGER' | 'AUTH' | 'WARP' | 'UNSUPPORTED';

/**
 * A rule's "no", thrown to the row that reports it. It is not an `Error`: most vectors are refused,
 * and capturing a stack would cost more than evaluating one.
 */
export class Refusal {
  readonly verdict: RefusalClass;
  readonly words: string;

  constructor(verdict: RefusalClass, words: string) {
    this.verdict = verdict;
    this.words = words;
  }
}

export function refuse(verdict: RefusalClass, words: string): never {
  throw new Refusal(verdict, words);
}

/** Gives the result or the refusal. Any other exception is a defect here, and passes through. */
export function attempt<T>(step: () => T): T | Refusal {
  try {
    return step();
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown;
    throw thrown;
  }
}
