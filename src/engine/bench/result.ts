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
    | 'skips-fields'
    | 'fewer-vectors'
    | 'left-out'
    | 'not-compared'
    | 'within-spread'
    | 'too-short'
    | 'answers-change'
    | 'ignores-repeats'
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
