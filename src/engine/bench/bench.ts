import type { Comparison } from '../../model/comparison.ts';
import type { Corpus } from '../../model/corpus.ts';
import type { Agreement } from './agreement.ts';
import { conductFlags, noiseFlags, type Probe } from './flags.ts';
import {
  BenchRefusal,
  type BenchResult,
  type Flag,
  type ImplementationTiming,
  type Timing,
} from './result.ts';
import { figuresOf, sumOf } from './statistics.ts';
import { Stopwatch, type Contender } from './stopwatch.ts';

export const DEFAULT_RUNS = 5;
/** Without a number of repeats, a run of the slowest implementation takes about this long. */
const AIMED_SECONDS = 0.25;
const MOST_CHOSEN_REPEATS = 10_000;
/** Each group costs a command one more start in every run. */
const MOST_GROUPS = 100;
/** The fewest walks that can show a falling cost against a single one. */
const PROBE_REPEATS = 4;

export interface BenchOptions {
  repeats?: number;
  runs: number;
  signal?: AbortSignal;
  /** Hears how many measurements of how many are done. */
  onProgress?: (done: number, total: number) => void;
}

/** The same measurement, once in each run. */
interface Series {
  corpus: Corpus;
  repeats: number;
  seconds: number[];
}

interface Lane {
  stopwatch: Stopwatch;
  firstWalk: number;
  overall: Series;
  groups: Map<string, Series>;
  /** For telling whether a pass gets cheaper. Either may be `overall` itself. */
  single: Series;
  repeated: Series;
}

/** Times the contenders, one at a time, on the rows that `agreement` allows. */
export async function bench(
  comparison: Comparison,
  agreement: Agreement,
  contenders: readonly Contender[],
  { repeats: wanted, runs, signal, onProgress }: BenchOptions,
): Promise<BenchResult> {
  const rows = agreement.rows();
  if (rows.length === 0) throw new BenchRefusal('no vector is left on which they agree');
  const warmed = [];
  for (const contender of contenders) {
    const stopwatch = new Stopwatch(contender, comparison, signal);
    warmed.push({ stopwatch, ...(await stopwatch.warmUp(rows)) });
  }
  const repeats = wanted ?? (await chooseRepeats(warmed));
  const groups = [...new Set(rows.map((row) => comparison.corpus.group(row)))];
  const timedGroups = groups.length > MOST_GROUPS ? [] : groups;
  const lanes = warmed.map((warm) => laneOf(warm, repeats, timedGroups));

  const schedule = interleave(lanes, runs);
  for (const [index, { stopwatch, series }] of schedule.entries()) {
    series.seconds.push(await stopwatch.time(series.corpus, series.repeats));
    onProgress?.(index + 1, schedule.length);
  }

  const implementations = timingsOf(lanes, repeats);
  const message = `Not timed by group: there are more than ${MOST_GROUPS}.`;
  const ungrouped: Flag = { kind: 'left-out', implementations: [], message };
  const flags = [
    ...agreement.flags(),
    ...lanes.flatMap((lane) => [...conductFlags(lane.stopwatch, probeOf(lane))]),
    ...noiseFlags(implementations),
    ...(timedGroups.length === 0 ? [ungrouped] : []),
  ];
  return { vectors: rows.length, repeats, runs, implementations, flags };
}

type Warmed = { stopwatch: Stopwatch; corpus: Corpus; seconds: number };

async function chooseRepeats(warmed: readonly Warmed[]): Promise<number> {
  let slowest = 0;
  // A second walk, because the first includes compiling.
  for (const { stopwatch, corpus } of warmed) {
    slowest = Math.max(slowest, await stopwatch.time(corpus, 1));
  }
  return Math.min(MOST_CHOSEN_REPEATS, Math.ceil(AIMED_SECONDS / slowest));
}

function laneOf({ stopwatch, corpus, seconds }: Warmed, repeats: number, groups: string[]): Lane {
  const overall: Series = { corpus, repeats, seconds: [] };
  const seriesOf = (part: Corpus, walks: number): Series =>
    part.size === corpus.size && walks === repeats
      ? overall
      : { corpus: part, repeats: walks, seconds: [] };
  const byGroup = groups.flatMap((group): [string, Series][] => {
    const part = corpus.select((_, row) => corpus.group(row) === group);
    return part.size > 0 ? [[group, seriesOf(part, repeats)]] : [];
  });
  return {
    stopwatch,
    firstWalk: seconds,
    overall,
    groups: new Map(byGroup),
    single: seriesOf(corpus, 1),
    repeated: seriesOf(corpus, Math.max(repeats, PROBE_REPEATS)),
  };
}

/** Like measurements follow each other, and the lanes take turns to go first. */
function interleave(lanes: Lane[], runs: number): { stopwatch: Stopwatch; series: Series }[] {
  const groups = new Set(lanes.flatMap((lane) => [...lane.groups.keys()]));
  const unlessOverall = (lane: Lane, series?: Series): Series | undefined =>
    series === lane.overall ? undefined : series;
  const steps: ((lane: Lane) => Series | undefined)[] = [
    (lane) => lane.overall,
    ...[...groups].map((group) => (lane: Lane) => unlessOverall(lane, lane.groups.get(group))),
    (lane) => unlessOverall(lane, lane.single),
    (lane) => unlessOverall(lane, lane.repeated),
  ];
  return Array.from({ length: runs }).flatMap((_, run) => {
    const order = lanes.map((__, place) => lanes[(place + run) % lanes.length]!);
    return steps.flatMap((step) =>
      order.flatMap((lane) => {
        const series = step(lane);
        return series ? [{ stopwatch: lane.stopwatch, series }] : [];
      }),
    );
  });
}

function probeOf({ firstWalk, single, repeated }: Lane): Probe {
  return {
    firstWalk,
    single: Math.min(...single.seconds),
    repeats: repeated.repeats,
    repeated: Math.min(...repeated.seconds) / repeated.repeats,
  };
}

function timingsOf(lanes: Lane[], repeats: number): ImplementationTiming[] {
  const names = new Set(lanes.map(({ stopwatch }) => stopwatch.contender.name));
  const timings = [...names].map((name): ImplementationTiming => {
    const programs = lanes
      .filter(({ stopwatch }) => stopwatch.contender.name === name)
      .map((lane) => ({ command: lane.stopwatch.contender.command ?? name, ...timingOf(lane) }));
    const parts = programs.flatMap(({ groups }) => groups);
    const groups = [...new Set(parts.map(({ group }) => group))].map((group) => ({
      group,
      ...sumOf(
        parts.filter((part) => part.group === group),
        repeats,
      ),
    }));
    const overall = sumOf(
      programs.map((program) => program.overall),
      repeats,
    );
    return { name, overall, groups, ...(programs.length > 1 && { programs }) };
  });
  return timings.sort((a, b) => a.overall.microsecondsPerVector - b.overall.microsecondsPerVector);
}

function timingOf({ overall, groups }: Lane): Timing {
  const figures = ({ seconds, corpus, repeats }: Series): Timing['overall'] =>
    figuresOf(seconds, corpus.size, repeats);
  return {
    overall: figures(overall),
    groups: [...groups].map(([group, series]) => ({ group, ...figures(series) })),
  };
}
