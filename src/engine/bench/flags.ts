import { plural } from '../../model/words.ts';
import { nameVectors } from './agreement.ts';
import { formatPercent, formatSeconds } from './format.ts';
import type { Flag, ImplementationTiming } from './result.ts';
import type { Stopwatch } from './stopwatch.ts';

/** Firefox and WebKit round their clocks to 1 ms. */
const SHORTEST_TRUSTED_SECONDS = 0.005;
/** Four walks at the price of one would give 4. */
const SUSPICIOUS_FALL = 3;
/**
 * A module outlives its runs, so only its very first walk shows a cache. That walk also pays for
 * compiling, so the bar is much higher.
 */
const SUSPICIOUS_FALL_FROM_COLD = 50;

/** The seconds of one pass: the first ever, the fastest alone, and the fastest among `repeats`. */
export interface Probe {
  firstWalk: number;
  single: number;
  repeated: number;
  repeats: number;
}

/** What one contender did while it was timed. */
export function* conductFlags(stopwatch: Stopwatch, probe: Probe): Generator<Flag> {
  const { label, changed, misreported } = stopwatch;
  const implementations = [stopwatch.contender.name];
  if (changed.size > 0) {
    const message = `The answers of ${label} change with the repeat count, on ${nameVectors([...changed])}.`;
    yield { kind: 'answers-change', implementations, message };
  }
  if (misreported) {
    const { asked, reported } = misreported;
    const message = `${label} was asked for ${plural(asked, 'repeat')} and reports ${reported}.`;
    yield { kind: 'ignores-repeats', implementations, message };
  }
  const dear = dearPass(probe);
  if (dear !== undefined) {
    const message =
      `The cost of a pass of ${label} falls from ${formatSeconds(dear)} to ` +
      `${formatSeconds(probe.repeated)} at ${probe.repeats} repeats. It may have cached its ` +
      'verdicts, or its runtime may warm up slowly.';
    yield { kind: 'cost-falls', implementations, message };
  }
}

function dearPass({ firstWalk, single, repeated }: Probe): number | undefined {
  // A reading of 0 is below the clock's step, and proves no fall.
  if (repeated > 0 && single >= SUSPICIOUS_FALL * repeated) return single;
  const isCached =
    firstWalk >= SHORTEST_TRUSTED_SECONDS && firstWalk >= SUSPICIOUS_FALL_FROM_COLD * repeated;
  return isCached ? firstWalk : undefined;
}

/** What the figures cannot show. `timings` has the fastest first. */
export function* noiseFlags(timings: readonly ImplementationTiming[]): Generator<Flag> {
  for (const [index, { name, overall }] of timings.entries()) {
    if (overall.fastest < SHORTEST_TRUSTED_SECONDS) {
      const message = `A run of ${name} takes ${formatSeconds(overall.fastest)}, too short to trust. Raise the repeats.`;
      yield { kind: 'too-short', implementations: [name], message };
    }
    const next = timings[index + 1];
    if (!next || overall.fastest === 0) continue;
    const implementations = [name, next.name];
    const gap = next.overall.microsecondsPerVector / overall.microsecondsPerVector - 1;
    const spread = Math.max(overall.spread, next.overall.spread);
    const between = `The difference between ${name} and ${next.name}, ${formatPercent(gap)},`;
    if (overall.seconds.length === 1) {
      const message = `${between} comes from one run, which shows no spread.`;
      yield { kind: 'within-spread', implementations, message };
    } else if (gap <= spread) {
      const message = `${between} is smaller than the spread, ${formatPercent(spread)}.`;
      yield { kind: 'within-spread', implementations, message };
    }
  }
}
