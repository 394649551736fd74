import type { Report } from '../../formats/report.ts';
import type { Comparison } from '../../model/comparison.ts';
import { toJson } from '../../model/escape.ts';
import type { Figures } from './statistics.ts';

const BENCH_FORMAT = 1;

export interface Timing {
  overall: Figures;
  groups: (Figures & { group: string })[];
}

export interface ImplementationTiming extends Timing {
  name: string;
  /** Where several programs share the name. The timing beside them is their sum. */
  programs?: (Timing & { command: string })[];
}

/** Something that makes a comparison unfair or meaningless. */
export interface Flag {
  kind:
    // A column says SKIPPED, and so does less work.
    | 'skips-fields'
    // A column does not answer some vectors, and is timed on the rest.
    | 'fewer-vectors'
    // An exception pins a timed column on some rows, or there are over 100 groups.
    | 'left-out'
    // A field of a timed row has too few answers to be checked.
    | 'not-compared'
    // Two neighbours in the ranking differ by less than the spread of either.
    | 'within-spread'
    // A run takes under 5 ms.
    | 'too-short'
    // A timed answer is not the one that was compared.
    | 'answers-change'
    // A B line gives another number of repeats than was asked for.
    | 'ignores-repeats'
    // Repeated passes cost far less than one, which suggests cached verdicts.
    | 'cost-falls';
  implementations: string[];
  message: string;
}

export interface BenchResult {
  vectors: number;
  repeats: number;
  runs: number;
  /** The fastest for each vector first. */
  implementations: ImplementationTiming[];
  flags: Flag[];
}

/** Nothing can be timed, for the reason in the message. */
export class BenchRefusal extends Error {}

/** In a report, in place of a result. */
export interface Refused {
  refused: string;
  /** The ids of the vectors whose answers differ. */
  differing: string[];
}

/** The JSON document that the program prints and the page exports. */
export function benchReport(
  { id, corpusSha256 }: Comparison,
  { environment, title }: Pick<Report, 'environment' | 'title'>,
  outcome: BenchResult | Refused,
): string {
  const head = { format: BENCH_FORMAT, environment, title, id, corpusSha256 };
  return `${toJson({ ...head, ...outcome }, 2)}\n`;
}
