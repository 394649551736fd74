import type { Layout } from '../../model/types.ts';
import type { Column, Failure } from '../../model/column.ts';
import { transcribe } from '../../formats/lines/transcribe.ts';
import type { Corpus } from '../../model/corpus.ts';
import {
  DEFAULT_TIMEOUTS,
  type EvaluateOptions,
  type Hearing,
  type Evaluator,
  type Timeouts,
} from '../../engine/evaluator.ts';
import type { Program } from './program.ts';
import { Supervisor } from './supervisor.ts';

export interface ProgramSetup {
  /** Several programs may serve one name, each answering part of the corpus. */
  programs: readonly Program[];
  timeouts?: Timeouts;
  /** The program is the source of a recording, and so may say `ANY`. */
  allowAny?: boolean;
  /** Leaving vectors out is no fault. That goes without saying for several programs. */
  partial?: boolean;
}

const NO_PROGRAM: Failure = { error: 'none of its programs gave a row', cause: 'omitted' };

export function programEvaluator(setup: ProgramSetup, layout: Layout): Evaluator {
  return {
    evaluate: async (corpus, column, options) => {
      const { fill, seconds, repeats } = await hearPrograms(setup, corpus, column, options);
      fill(layout);
      return { seconds, repeats };
    },
    hear: (corpus, column, options) => hearPrograms(setup, corpus, column, options),
    close: () => undefined,
  };
}

async function hearPrograms(
  {
    programs,
    timeouts = DEFAULT_TIMEOUTS,
    allowAny = false,
    partial = programs.length > 1,
  }: ProgramSetup,
  corpus: Corpus,
  column: Column,
  options: EvaluateOptions = {},
): Promise<Hearing> {
  const rows = column.pendingRows();
  if (rows.length === 0) return { transcripts: [], fill: () => undefined };
  const supervisors = programs.map(
    (program) => new Supervisor(program, corpus, { ...options, timeouts, partial }),
  );
  const unanswered = (): number[] =>
    rows.filter((row) => !supervisors.some((supervisor) => supervisor.hasAnswered(row)));

  for (const supervisor of supervisors) if (!options.signal?.aborted) await supervisor.start(rows);
  for (const supervisor of supervisors) {
    if (!options.signal?.aborted) await supervisor.recover(rows, unanswered());
  }

  return {
    transcripts: supervisors.map(({ transcript }) => transcript),
    ...(supervisors.length === 1 && supervisors[0]!.timing),
    fill: (layout) => {
      if (!options.signal?.aborted) fillColumn(column, supervisors, rows, layout, allowAny);
    },
  };
}

function fillColumn(
  column: Column,
  supervisors: Supervisor[],
  rows: readonly number[],
  layout: Layout,
  allowAny: boolean,
): void {
  for (const { transcript, errors } of supervisors) {
    const refuse = (row: number, cause: string): void =>
      column.setError(row, `printed a malformed answer: ${cause}`, 'malformed');
    transcribe(transcript, column, { ...layout, allowAny, refuse });
    for (const [row, { error, cause }] of errors) column.setError(row, error, cause);
  }
  if (supervisors.length > 1) markSharedRows(column, supervisors, rows);

  const silent = column.pendingRows();
  for (const { stray, errors } of supervisors) {
    if (!stray || [...errors.values()].some(({ error }) => error === stray.failure.error)) continue;
    // Stray output most likely stands where a missing answer should. Else a neighbour takes it.
    const blamed = silent.length > 0 ? silent.splice(0) : [stray.row ?? rows[0]!];
    for (const row of blamed) column.setError(row, stray.failure.error, 'malformed');
  }
  const silence = supervisors.length > 1 ? NO_PROGRAM : supervisors[0]!.silence;
  for (const row of silent) column.setError(row, silence.error, silence.cause);
}

function markSharedRows(column: Column, supervisors: Supervisor[], rows: readonly number[]): void {
  for (const row of rows) {
    const answerers = supervisors.filter((supervisor) => supervisor.hasAnswered(row));
    if (answerers.length < 2) continue;
    const labels = answerers.map(({ transcript }) => transcript.origin).join('; ');
    column.setError(
      row,
      `answered this id twice, from different programs (${labels})`,
      'malformed',
    );
  }
}
