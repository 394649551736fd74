// A `program`: one process for each case.
import { DEFAULT_TIMEOUTS, type Evaluator, type Timeouts } from '../../engine/evaluator.ts';
import type { Pool } from '../../engine/pool.ts';
import { checkAnswer, type CheckedAnswer } from '../../model/check-answer.ts';
import type { Failure } from '../../model/column.ts';
import { VALUE_LIMIT } from '../../model/limits.ts';
import { acceptance, refusal } from '../../model/plain-answer.ts';
import { fieldOf, NO_VALUE, OUTPUT, valueOfBytes, type Layout } from '../../model/types.ts';
import { failureOf } from '../program/program.ts';
import { timedOut } from '../watchdog.ts';
import { Lane, type CaseResult } from './lane.ts';

/** A program that hangs on this many first cases is waiting for something else. */
const HOPELESS_TIMEOUTS = 20;

const STOPPED: Failure = { error: 'stopped', cause: 'given-up' };

export interface CaseSetup {
  name: string;
  argv: readonly string[];
  directory?: string;
  refuses?: readonly number[];
  /** Why it cannot start, if that is known already. */
  failure?: Failure;
  layout: Layout;
  pool: Pool;
  timeouts?: Timeouts;
}

export function caseEvaluator(setup: CaseSetup): Evaluator {
  const { argv, directory, pool, timeouts: { answerMs } = DEFAULT_TIMEOUTS } = setup;
  return {
    close: () => undefined,
    evaluate: async (corpus, column, { signal, repeats, onProgress } = {}) => {
      const rows = column.pendingRows();
      let { failure } = setup;
      let [next, hangs, seconds] = [0, 0, 0];
      const answer = async (row: number, lane: Lane): Promise<CheckedAnswer> => {
        if (failure) return failure;
        if (signal?.aborted) return STOPPED;
        const result = await lane.run(corpus.vector(row));
        seconds += result.seconds;
        return answerOf(result, setup, answerMs);
      };
      const work = async (lane: Lane): Promise<void> => {
        while (next < rows.length * (repeats ?? 1) && !signal?.aborted) {
          const turn = next++;
          const row = rows[turn % rows.length]!;
          if (column.state(row) === 'error') continue;
          const checked = await pool.run(() => answer(row, lane));
          if (signal?.aborted) return;
          if (turn < rows.length) onProgress?.(1);
          if (!('error' in checked)) {
            column.setValues(row, checked.values, checked.note);
            continue;
          }
          column.setError(row, checked.error, checked.cause);
          if (checked.cause === 'unstartable') failure = checked;
          if (checked.cause === 'timeout' && turn < HOPELESS_TIMEOUTS) hangs++;
          if (hangs === HOPELESS_TIMEOUTS) failure ??= givenUp(checked);
        }
      };
      // Cases that are timed do not compete with each other.
      const length = repeats === undefined ? Math.min(pool.size, rows.length) : 1;
      const lanes = Array.from({ length }, () => new Lane(argv, directory, answerMs));
      const stop = (): void => lanes.forEach((lane) => lane.stop());
      signal?.addEventListener('abort', stop);
      await Promise.all(lanes.map((lane) => work(lane).finally(() => lane.close())));
      signal?.removeEventListener('abort', stop);
      // Those that were under way by then must not depend on how many ran at once.
      if (failure?.cause === 'given-up')
        for (const row of rows.slice(HOPELESS_TIMEOUTS))
          column.setError(row, failure.error, failure.cause);
      return repeats === undefined || failure ? {} : { seconds };
    },
  };
}

function givenUp({ error }: Failure): Failure {
  const cause = `given up after it failed on ${HOPELESS_TIMEOUTS} vectors in a row: ${error}`;
  return { error: cause, cause: 'given-up' };
}

function answerOf(
  { ending, stdout, stderr }: CaseResult,
  { name, layout, refuses = [1] }: CaseSetup,
  timeoutMs: number,
): CheckedAnswer {
  if (ending.kind === 'timeout') return { error: timedOut(timeoutMs), cause: 'timeout' };
  if (ending.kind === 'flood')
    return { error: `its ${ending.stream} is past ${VALUE_LIMIT}`, cause: 'malformed' };
  const failure = failureOf(ending);
  if (!failure) {
    const hasOutput = layout.fields.includes(OUTPUT);
    const output = hasOutput ? valueOfBytes(fieldOf(OUTPUT, layout).type, stdout) : NO_VALUE;
    return checkAnswer(acceptance(layout, output, stderr), layout.fields);
  }
  if (ending.kind === 'unstartable') return failure;
  let advice = '';
  if (ending.kind === 'exit') {
    if (refuses.includes(ending.code)) return checkAnswer(refusal(layout, stderr), layout.fields);
    const all = [...refuses, ending.code];
    advice = `. If that is a refusal, say so with "refuses": [${all.join(', ')}] or --refuses ${name}=${all.join()}`;
  }
  const tail = stderr.trim() && `\nstderr:\n${stderr.trimEnd()}`;
  return { ...failure, error: failure.error + advice + tail };
}
