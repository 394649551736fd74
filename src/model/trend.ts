// A suite's scores over time, as a page holds them.
import type { Score } from './scores.ts';
import type { Outcome } from './status.ts';

export interface Step {
  label: string;
  runtime: string;
  /** How many vectors ran. */
  size: number;
  filter?: readonly string[];
  /** Whether the corpus differs from that of the step before. */
  newCorpus: boolean;
  /** The implementations under test. */
  columns: StepColumn[];
}

export interface StepColumn {
  name: string;
  version: string;
  score: Score;
  /** Since the step before. There are none if it was not in that one. */
  moves: Move[];
}

/** The rows that went from one outcome to another. A row that was or is not there has none. */
export interface Move {
  from?: Outcome;
  to?: Outcome;
  count: number;
  /** The first of them. */
  ids: string[];
}
