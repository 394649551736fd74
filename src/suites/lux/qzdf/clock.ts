export const NANOSECONDS_PER_SECOND = 1_000_000_000n;

/** The evaluator's clock in Unix nanoseconds. It stands still, so no answer depends on the date. */
export const NOW = 1000n * NANOSECONDS_PER_SECOND;

const MAX_SKEW_SECONDS = 60n;

/** The latest block time, in Unix seconds, that Q and Z allow at `now`. */
export function latestBlockTime(now: bigint): bigint {
  return now / NANOSECONDS_PER_SECOND + MAX_SKEW_SECONDS;
}
