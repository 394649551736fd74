import type { Transcript } from '../formats/lines/transcript.ts';
import type { Layout } from '../model/types.ts';
import type { Column } from '../model/column.ts';
import type { Corpus } from '../model/corpus.ts';

export interface EvaluateOptions {
  /** Stops the work. Rows that were not reached stay pending. */
  signal?: AbortSignal;
  /** Hears how many more rows have been dealt with. */
  onProgress?: (rows: number) => void;
  /** Keep the bytes behind hashed fields. */
  artifacts?: boolean;
  /** Walk the vectors this many times, keep the last answers, and time the walk. */
  repeats?: number;
  /** Stands around each batch of a module's rows. It must `run` the batch, or its first rows. */
  aroundBatch?: (rows: number[], run: (rows: number[]) => Promise<void>) => Promise<void>;
}

export interface Evaluation {
  /** The time of the implementation's own loop, if it reported one. */
  seconds?: number;
  /** The walks that it says that time is for, where that is its word and not ours. */
  repeats?: number;
}

/** A live implementation, wherever it runs. */
export interface Evaluator {
  /** Fills every pending row of `column`. A failure becomes an error in its row, and never throws. */
  evaluate: (corpus: Corpus, column: Column, options?: EvaluateOptions) => Promise<Evaluation>;
  /** For a command, whose `#F` line may be the only one to name the fields. */
  hear?: (corpus: Corpus, column: Column, options?: EvaluateOptions) => Promise<Hearing>;
  close: () => void;
}

/** What a column's programs printed. `fill` needs the fields, which `transcripts` may name. */
export interface Hearing extends Evaluation {
  transcripts: Transcript[];
  fill: (layout: Layout) => void;
}

export interface Timeouts {
  /** The longest wait for the next answer. */
  answerMs: number;
  /** The longest wait for a command's first answer, which may have to be compiled first. */
  firstAnswerMs: number;
}

export const DEFAULT_TIMEOUTS: Timeouts = { answerMs: 10_000, firstAnswerMs: 120_000 };
