/** Limits of this suite and not of the language. Past one, a backend declines to answer. */
export const BUDGETS = {
  /** `fib(30)` takes about 70 million, and the iteration guard a million times its loop's tokens. */
  steps: { limit: 200_000_000, unit: 'tokens run' },
  reading: { limit: 400_000_000, unit: 'characters measured or compared' },
  output: { limit: 16 * 2 ** 20, unit: 'characters printed' },
  memory: { limit: 256 * 2 ** 20, unit: 'bytes allocated' },
  source: { limit: 2 ** 20, unit: 'bytes' },
  nesting: { limit: 4096, unit: 'blocks inside one another' },
};

export class OverBudget extends Error {
  constructor(budget: keyof typeof BUDGETS) {
    const { limit, unit } = BUDGETS[budget];
    super(`over the ${budget} budget of ${limit} ${unit}`);
  }
}
