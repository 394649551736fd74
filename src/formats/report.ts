import type { Accepts } from '../model/accepts.ts';
import type { ColumnInfo, Failure } from '../model/column.ts';
import type { Pin } from '../model/pins.ts';
import type { Score } from '../model/scores.ts';
import type { Selection } from '../model/select.ts';
import type { Counts, Status } from '../model/status.ts';
import type { Typing } from '../model/types.ts';

export const REPORT_FORMAT = 1;

export interface Environment {
  lockstep: string;
  runtime: string;
}

/** The JSON report. Readers should ignore members that they do not know. */
export interface Report {
  format: typeof REPORT_FORMAT;
  environment: Environment;
  /** From `--subject`. */
  title?: string;
  suites: SuiteReport[];
}

export interface SuiteReport extends Typing {
  id: string;
  title?: string;
  /** Of the whole corpus's V lines in clean form, before any filter or shard. */
  corpusSha256: string;
  fields: string[];
  implementations: ImplementationReport[];
  /** Only these columns decided whether the run failed. */
  gate?: string[];
  allowSkips?: boolean;
  counts: Counts;
  /** The filter and the shard. */
  selection?: Selection;
  /** How long a shard took. Other reports leave it out, so that equal runs give equal files. */
  seconds?: number;
  minLive?: number;
  /** The X lines in force. An `unmatched` one names no vector, and fails the run. */
  exceptions?: (Omit<Pin, 'place'> & { unmatched?: boolean })[];
  notices?: string[];
  /** Why the run fails whatever its rows say. */
  faults?: string[];
  accepts?: Accepts;
  rows: RowReport[];
}

/** Scores are worked out from the rows at each writing. Older reports have none. */
export interface ImplementationReport extends ColumnInfo {
  score?: Score;
  scoreByGroup?: Record<string, Score>;
}

export interface RowReport {
  id: string;
  group: string;
  status: Status;
  /** By column name. A column that is absent for this vector is left out. */
  answers: Record<string, AnswerReport>;
  /** Why the vector was not run. */
  withheld?: string;
  /** In a run of several environments: the columns that did not run it, and why. */
  withheldFrom?: Record<string, string>;
  /** In a detailed report: its V line after the group. */
  input?: string;
}

export type AnswerReport =
  | {
      fields: Record<string, string>;
      note: string;
      /** In a detailed report: the bytes behind hashed fields, in base64. */
      artifacts?: Record<string, string>;
    }
  | { error: string; cause?: Failure['cause'] };
