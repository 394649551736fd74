import type { CheckedAnswer } from '../model/check-answer.ts';
import type { Column, Failure } from '../model/column.ts';
import type { Corpus } from '../model/corpus.ts';
import { messageOf } from '../model/errors.ts';
import {
  DEFAULT_TIMEOUTS,
  type EvaluateOptions,
  type Evaluation,
  type Evaluator,
  type Timeouts,
} from '../engine/evaluator.ts';
import { WorkerLost, type Channel } from './channel.ts';
import type { EvaluateRequest } from './worker/protocol.ts';

const BATCH_VECTORS = 1000;
const BATCH_BYTES = 2 * 1024 * 1024;
/**
 * Answers travel in groups, so a silence does not say which vector is at fault. After this long
 * the group is run again with each answer sent at once, and only then does the timeout apply.
 */
const STALL_MS = 2000;
/** A module that has never answered is given up after this many lost workers. */
const HOPELESS_LOSSES = 5;

export interface ModuleSetup {
  /** The evaluator closes it. Several may share one if they do not run at the same time. */
  channel: Channel;
  name: string;
  fields: readonly string[];
  timeouts?: Timeouts;
}

export function moduleEvaluator(setup: ModuleSetup): Evaluator {
  return {
    evaluate: (corpus, column, options = {}) => new ModuleRun(setup, corpus, column, options).run(),
    close: () => setup.channel.close(),
  };
}

class ModuleRun {
  private readonly setup: ModuleSetup;
  private readonly timeouts: Timeouts;
  private readonly corpus: Corpus;
  private readonly column: Column;
  private readonly options: EvaluateOptions;
  private readonly rows: number[];
  /** The index in `rows` of the next one to get an answer. */
  private next = 0;
  /** Each answer is sent at once, so that a hang is pinned on the right vector. */
  private eager: boolean;
  private losses = 0;
  /** A crash in a group, until running it again finds the vector that causes it. */
  private unexplained: { row: number; crash: string } | undefined;

  constructor(setup: ModuleSetup, corpus: Corpus, column: Column, options: EvaluateOptions) {
    this.setup = setup;
    this.timeouts = setup.timeouts ?? DEFAULT_TIMEOUTS;
    this.corpus = corpus;
    this.column = column;
    this.options = options;
    this.rows = column.pendingRows();
    this.eager = this.rows.length === 1;
  }

  async run(): Promise<Evaluation> {
    const { repeats, signal } = this.options;
    const timed = repeats === undefined ? undefined : await this.time(repeats);
    let loaded = false;
    while (this.next < this.rows.length && !signal?.aborted) {
      loaded = loaded ? await this.runBatch() : await this.load();
    }
    if (this.unexplained && !signal?.aborted) {
      const { row, crash } = this.unexplained;
      this.column.setError(row, `${crash} (near this vector; it did not happen again)`, 'crash');
    }
    return timed ?? {};
  }

  private async load(): Promise<boolean> {
    const { channel, name } = this.setup;
    const { signal } = this.options;
    try {
      await channel.call('load', { name }, { timeoutMs: this.timeouts.firstAnswerMs, signal });
      return true;
    } catch (error) {
      if (!signal?.aborted) this.failRest(`cannot start: ${messageOf(error)}`, 'unstartable');
      return false;
    }
  }

  /** Undefined if the timed walk failed. The ordinary one then finds out where. */
  private async time(repeats: number): Promise<Evaluation | undefined> {
    if (!(await this.load())) return undefined;
    const call = { timeoutMs: this.timeouts.answerMs, signal: this.options.signal };
    try {
      const request = { ...this.request(this.rows), repeats };
      const { answers, seconds } = await this.setup.channel.call('time', request, call);
      this.store(answers);
      return { seconds };
    } catch {
      return undefined;
    }
  }

  /** Says whether the worker is still there. */
  private async runBatch(): Promise<boolean> {
    const run = (rows: number[]): Promise<void> => this.evaluate(rows);
    try {
      const batch = this.nextBatch();
      await (this.options.aroundBatch?.(batch, run) ?? run(batch));
      return true;
    } catch (error) {
      if (!this.options.signal?.aborted) this.blame(error);
      return false;
    }
  }

  private async evaluate(rows: number[]): Promise<void> {
    const { answerMs } = this.timeouts;
    const { eager } = this;
    await this.setup.channel.call(
      'evaluate',
      { ...this.request(rows), eager },
      {
        timeoutMs: eager ? answerMs : Math.min(answerMs, STALL_MS),
        signal: this.options.signal,
        onPart: (answers) => this.store(answers),
      },
    );
  }

  private blame(error: unknown): void {
    const cause = messageOf(error);
    const isTimeout = error instanceof WorkerLost && error.how === 'timeout';
    if (this.eager && this.next < this.rows.length) {
      this.unexplained = undefined;
      this.store([{ error: cause, cause: isTimeout ? 'timeout' : 'crash' }]);
      if (++this.losses === HOPELESS_LOSSES && this.losses === this.next) {
        this.failRest(
          `given up after it failed on ${HOPELESS_LOSSES} vectors in a row: ${cause}`,
          'given-up',
        );
      }
    } else if (!isTimeout) {
      this.unexplained = { row: this.rows[this.next] ?? this.rows.at(-1)!, crash: cause };
    }
    this.eager = true;
  }

  private nextBatch(): number[] {
    const batch: number[] = [];
    let bytes = 0;
    for (const row of this.rows.slice(this.next, this.next + BATCH_VECTORS)) {
      const entry = this.corpus.entry(row);
      batch.push(row);
      bytes += typeof entry === 'string' ? entry.length : entry.payload.length;
      if (bytes > BATCH_BYTES) break;
    }
    return batch;
  }

  private request(rows: number[]): EvaluateRequest {
    const { name, fields } = this.setup;
    const entries = rows.map((row) => this.corpus.entry(row));
    return { name, fields, entries, artifacts: this.options.artifacts ?? false };
  }

  private store(answers: CheckedAnswer[]): void {
    for (const answer of answers) {
      const row = this.rows[this.next++]!;
      if ('error' in answer) this.column.setError(row, answer.error, answer.cause);
      else this.column.setValues(row, answer.values, answer.note);
      if ('artifacts' in answer && answer.artifacts)
        this.column.setArtifacts(row, answer.artifacts);
    }
    this.options.onProgress?.(answers.length);
  }

  private failRest(error: string, cause: Failure['cause']): void {
    this.store(this.rows.slice(this.next).map(() => ({ error, cause })));
  }
}
