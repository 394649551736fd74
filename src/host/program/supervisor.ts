import type { Failure } from '../../model/column.ts';
import type { Corpus } from '../../model/corpus.ts';
import { type EvaluateOptions, type Evaluation, type Timeouts } from '../../engine/evaluator.ts';
import { Transcript } from '../../formats/lines/transcript.ts';
import { attempt, type Attempt, type Stray } from './attempt.ts';
import type { Program } from './program.ts';

/** How many vectors in a row may each fail alone before the program is suspected of failing all. */
const PATIENCE = { neverAnswered: 2, stopsQuietly: 3, otherwise: 16 };
/** Where the rest of the corpus is sampled before giving up. */
const PROBES = [1, 0.5, 0.25];
const NO_ROW: Failure = { error: 'exited with status 0 and gave no row for it', cause: 'omitted' };

export interface SupervisorOptions extends EvaluateOptions {
  timeouts: Timeouts;
  /** Other programs serve the same name, so leaving vectors out is no fault. */
  partial: boolean;
}

/** Runs one program, and after a failure restarts it until the vectors at fault are known. */
export class Supervisor {
  readonly transcript: Transcript;
  /** By row. An error stands even if the row also has an answer. */
  readonly errors = new Map<number, Failure>();
  /** The first output that belongs to no vector. */
  stray: Stray | undefined;
  timing: Evaluation = {};
  private first: Attempt | undefined;
  private slowestStartMs: number | undefined;
  private readonly program: Program;
  private readonly options: SupervisorOptions;

  constructor(program: Program, corpus: Corpus, options: SupervisorOptions) {
    this.program = program;
    this.options = options;
    this.transcript = new Transcript(corpus, program.label);
  }

  /** Why a row that nothing else explains has no answer. */
  get silence(): Failure {
    return withStderr(NO_ROW, this.first);
  }

  hasAnswered(row: number): boolean {
    return this.transcript.tails[row] !== undefined;
  }

  async start(rows: readonly number[]): Promise<void> {
    this.first = await this.run(rows);
    if (this.first.failure === undefined) this.timing = this.first.timing;
  }

  /** Goes on after `start`. `unanswered` are those of its `rows` that no program has answered. */
  async recover(rows: readonly number[], unanswered: readonly number[]): Promise<void> {
    const first = this.first!;
    const lastAnswered = rows.findLast((row) => this.hasAnswered(row));
    // After a clean exit, only the vectors beyond the last answer can have been cut off.
    const rest = first.failure
      ? unanswered
      : unanswered.filter((row) => row > (lastAnswered ?? -1));
    const failure = this.failureOf(first, rest);
    if (failure === undefined) return;
    if (failure.cause === 'unstartable')
      return rest.forEach((row) => this.errors.set(row, failure));

    if (await this.isolate(rest, first.failure === undefined)) return;
    const culprit = rest[0] ?? lastAnswered ?? rows[0]!;
    const when = rest.length > 0 ? 'here, though not after a restart' : 'after its last answer';
    const { error = 'exited with status 0', cause = 'crash' } = first.failure ?? {};
    this.errors.set(culprit, withStderr({ error: `${error} ${when}`, cause }, first));
  }

  /**
   * A program that buffers its output loses answers when it dies, so the first unanswered vector
   * need not be the culprit. Batches grow from one until one fails, and then start at one again:
   * only a vector that fails alone is blamed. Says whether any did.
   */
  private async isolate(rows: readonly number[], stoppedQuietly: boolean): Promise<boolean> {
    let queue = rows;
    let size = 1;
    let streak = 0;
    let found = false;
    while (queue.length > 0 && !this.options.signal?.aborted) {
      const batch = queue.slice(0, size);
      const failure = await this.tryBatch(batch);
      const left = queue.filter((row) => !this.hasAnswered(row) && !this.errors.has(row));
      const answeredSome = batch.some((row) => this.hasAnswered(row));
      queue = failure === undefined ? left.filter((row) => row > batch.at(-1)!) : left;
      size = failure === undefined ? size * 4 : 1;
      if (answeredSome) streak = 0;
      if (failure === undefined || batch.length > 1) continue;

      found = true;
      if (++streak < this.patience(stoppedQuietly)) continue;
      streak = 0;
      if (!(await this.answersAnyOf(queue))) return this.giveUp(queue, failure);
      queue = queue.filter((row) => !this.hasAnswered(row) && !this.errors.has(row));
    }
    return found;
  }

  private patience(stoppedQuietly: boolean): number {
    if (this.slowestStartMs === undefined) return PATIENCE.neverAnswered;
    return stoppedQuietly ? PATIENCE.stopsQuietly : PATIENCE.otherwise;
  }

  private async answersAnyOf(queue: readonly number[]): Promise<boolean> {
    for (const row of new Set(PROBES.map((at) => queue[Math.floor((queue.length - 1) * at)]))) {
      if (row !== undefined && (await this.tryBatch([row])) === undefined) return true;
    }
    return false;
  }

  private giveUp(queue: readonly number[], failure: Failure): true {
    const error = `given up after it failed on every vector tried: ${failure.error}`;
    for (const row of queue)
      if (!this.errors.has(row)) this.errors.set(row, { error, cause: 'given-up' });
    return true;
  }

  /** Returns the failure, if there is one. A vector that fails alone gets it as its error. */
  private async tryBatch(batch: readonly number[]): Promise<Failure | undefined> {
    const result = await this.run(batch);
    const failure = this.failureOf(
      result,
      batch.filter((row) => !this.hasAnswered(row)),
    );
    if (failure !== undefined && batch.length === 1) this.errors.set(batch[0]!, failure);
    return failure;
  }

  private failureOf(result: Attempt, unanswered: readonly number[]): Failure | undefined {
    if (result.failure !== undefined) return withStderr(result.failure, result);
    if (this.options.partial || unanswered.length === 0) return undefined;
    return withStderr(result.stray?.failure ?? NO_ROW, result);
  }

  private async run(rows: readonly number[]): Promise<Attempt> {
    const { answerMs, firstAnswerMs } = this.options.timeouts;
    // The long first wait is for compiling, which a restart does not repeat.
    const restartMs = Math.min(firstAnswerMs, answerMs + 2 * (this.slowestStartMs ?? 0));
    const result = await attempt(this.program, this.transcript, rows, {
      ...this.options,
      answerMs,
      firstAnswerMs: this.first ? restartMs : firstAnswerMs,
    });
    if (result.firstAnswerMs !== undefined) {
      this.slowestStartMs = Math.max(this.slowestStartMs ?? 0, result.firstAnswerMs);
    }
    for (const row of result.repeatedRows) {
      this.errors.set(
        row,
        withStderr({ error: 'answered this id twice', cause: 'malformed' }, result),
      );
    }
    // What a dying program prints is part of that failure, and not a second fault.
    if (result.stray && result.failure === undefined) {
      this.stray ??= { ...result.stray, failure: withStderr(result.stray.failure, result) };
    }
    return result;
  }
}

function withStderr(failure: Failure, result: Attempt | undefined): Failure {
  return result?.stderr
    ? { ...failure, error: `${failure.error}\nstderr:\n${result.stderr}` }
    : failure;
}
