import type { Failure } from '../../model/column.ts';
import { concatBytes, fromUtf8 } from '../../model/bytes.ts';
import type { EvaluateOptions, Evaluation } from '../../engine/evaluator.ts';
import {
  MAX_PAYLOAD_BYTES,
  MAX_VALUE_BYTES,
  PAYLOAD_LIMIT,
  VALUE_LIMIT,
} from '../../model/limits.ts';
import { LineSplitter } from '../../formats/lines/scan.ts';
import type { Transcript } from '../../formats/lines/transcript.ts';
import { quote } from '../../model/words.ts';
import { timedOut, Watchdog } from '../watchdog.ts';
import { failureOf, type Program } from './program.ts';

const MIB = 1024 * 1024;
/** Room for four values in hex and a note, each at the limit. */
const MAX_LINE_BYTES = 9 * MAX_VALUE_BYTES + MIB;
const MAX_ARTIFACT_LINE_BYTES = 2 * MAX_PAYLOAD_BYTES + MIB;
/** Lines that answer nothing, beyond a few for each vector. */
const MAX_IDLE_LINES = 100_000;
const MAX_STRAY_LINES = 1000;
/** Logging is welcome: the allowance is this, and 1 KiB more for each vector. */
const MAX_STDERR_BYTES = 16 * MIB;
const STDERR_TAIL = { bytes: 2048, lines: 12 };

export interface AttemptOptions extends EvaluateOptions {
  firstAnswerMs: number;
  answerMs: number;
  /** Other programs serve the same name, so leaving vectors out is no fault. */
  partial: boolean;
}

/** Output that belongs to no vector, with the row that was answered next or else last. */
export interface Stray {
  failure: Failure;
  row: number | undefined;
}

export interface Attempt {
  /** How the program failed. Undefined if it exited with status 0. */
  failure: Failure | undefined;
  repeatedRows: number[];
  stray: Stray | undefined;
  firstAnswerMs: number | undefined;
  stderr: string;
  /** From its B line. */
  timing: Evaluation;
}

/** Starts `program` once on `rows`, and adds what it answers to `transcript`. */
export async function attempt(
  program: Program,
  transcript: Transcript,
  rows: readonly number[],
  options: AttemptOptions,
): Promise<Attempt> {
  const killer = new AbortController();
  let killedFor: Failure | undefined;
  const kill = (error: string, cause: Failure['cause'] = 'malformed'): void => {
    killedFor ??= { error, cause };
    killer.abort();
  };
  const stop = (): void => kill('stopped');
  options.signal?.addEventListener('abort', stop);
  const watchdog = new Watchdog(options.firstAnswerMs, (waited) =>
    kill(timedOut(waited), 'timeout'),
  );
  const stdout = new StdoutReader(transcript, rows.length, kill);

  let stderr: Uint8Array = new Uint8Array();
  let stderrBytes = 0;
  const ending = await program
    .run(
      transcript.corpus.text(rows),
      options.repeats === undefined ? [] : [String(options.repeats)],
      {
        stdout: (chunk) => {
          const answered = killedFor ? 0 : stdout.push(chunk);
          if (answered === 0) return;
          watchdog.feed(options.answerMs);
          options.onProgress?.(answered);
        },
        stderr: (chunk) => {
          stderr = concatBytes([stderr, chunk.subarray(-STDERR_TAIL.bytes)]).slice(
            -STDERR_TAIL.bytes,
          );
          stderrBytes += chunk.length;
          if (stderrBytes > MAX_STDERR_BYTES + 1024 * rows.length) kill('flooded stderr');
        },
      },
      killer.signal,
    )
    .finally(() => watchdog.stop());
  const failure = killedFor ?? failureOf(ending);
  // From a program that stopped short, a line without its end may be half of a buffered answer.
  if (failure === undefined && (options.partial || stdout.isAtEndOf(rows))) stdout.finish();
  options.signal?.removeEventListener('abort', stop);

  const tail = fromUtf8(stderr).trimEnd().split(/\r?\n/).slice(-STDERR_TAIL.lines).join('\n');
  return {
    failure,
    repeatedRows: stdout.repeatedRows,
    stray: stdout.stray,
    firstAnswerMs: stdout.firstAnswerMs,
    stderr: tail,
    timing: timingIn(fromUtf8(stderr)),
  };
}

function timingIn(stderr: string): Evaluation {
  const line = /^B\t[^\t]*\t\d+\t(\d+)\t(\d*\.?\d+(?:e[-+]?\d+)?)\s*$/im.exec(stderr);
  return line ? { repeats: Number(line[1]), seconds: Number(line[2]) } : {};
}

class StdoutReader {
  readonly repeatedRows: number[] = [];
  stray: Stray | undefined;
  firstAnswerMs: number | undefined;
  private readonly answered = new Set<number>();
  private readonly splitter = new LineSplitter((line, number, lossy) =>
    this.hear(line, number, lossy),
  );
  private readonly startedAt = performance.now();
  private lastRow: number | undefined;
  private strayAwaitsRow = false;
  private strayLines = 0;
  private idleLinesLeft: number;
  private readonly transcript: Transcript;
  private readonly kill: (why: string) => void;

  constructor(transcript: Transcript, vectors: number, kill: (why: string) => void) {
    this.transcript = transcript;
    this.kill = kill;
    this.idleLinesLeft = MAX_IDLE_LINES + 16 * Math.max(vectors, transcript.corpus.whole.size);
  }

  /** Returns how many answers the chunk held. */
  push(chunk: Uint8Array): number {
    const before = this.answered.size;
    this.splitter.push(chunk);
    const { unfinishedBytes } = this.splitter;
    if (unfinishedBytes > MAX_LINE_BYTES) {
      const isArtifact = this.splitter.unfinishedStart.startsWith('#A\t');
      if (!isArtifact) this.kill(`flooded stdout with one line, far past ${VALUE_LIMIT}`);
      else if (unfinishedBytes > MAX_ARTIFACT_LINE_BYTES) this.kill(`went past ${PAYLOAD_LIMIT}`);
    }
    return this.answered.size - before;
  }

  /** Whether the unfinished line, if there is one, can be the last answer that is due. */
  isAtEndOf(rows: readonly number[]): boolean {
    const lastAnswer = `R\t${this.transcript.corpus.id(rows.at(-1)!)}\t`;
    return (
      this.answered.size >= rows.length - 1 || this.splitter.unfinishedStart.startsWith(lastAnswer)
    );
  }

  finish(): void {
    this.splitter.flush();
  }

  private hear(line: string, number: number, lossy: boolean): void {
    const heard = this.transcript.hear(line, number, lossy);
    if (heard.kind === 'answer') {
      this.firstAnswerMs ??= performance.now() - this.startedAt;
      this.answered.add(heard.row);
      this.lastRow = heard.row;
      if (this.stray && this.strayAwaitsRow) this.stray.row = heard.row;
      this.strayAwaitsRow = false;
    } else if (heard.kind === 'unknown') {
      this.noteStray(`answered the unknown id ${quote(heard.id)}`, line);
    } else if (heard.kind === 'malformed') {
      this.noteStray(`printed a malformed line (stdout line ${number}): ${heard.cause}`, line);
    } else {
      // Repeating what it said before a restart is harmless.
      if (heard.kind === 'repeated' && this.answered.has(heard.row))
        this.repeatedRows.push(heard.row);
      if (--this.idleLinesLeft < 0) this.flooded(line);
    }
  }

  private noteStray(error: string, line: string): void {
    if (!this.stray) {
      this.stray = { failure: { error, cause: 'malformed' }, row: this.lastRow };
      this.strayAwaitsRow = true;
    }
    // Chatter beside every answer is a fault, but no reason to lose the answers.
    if (++this.strayLines > MAX_STRAY_LINES + 4 * this.answered.size) this.flooded(line);
  }

  private flooded(line: string): void {
    this.kill(`flooded stdout with lines such as ${quote(line)}`);
  }
}
