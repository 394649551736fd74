import { sha256Hex } from '../../../model/bytes.ts';
import { Column } from '../../../model/column.ts';
import { Corpus } from '../../../model/corpus.ts';
import type { EvaluateOptions, Evaluation, Evaluator } from '../../../engine/evaluator.ts';
import { isSameColumn, isSameVector, keysOf, without, type Batch } from './blame.ts';
import { mark, unmark } from './marker.ts';
import { reasonFor, revise, useCrashes } from './record.ts';
import { Turns } from './turns.ts';

/** A larger batch is first narrowed down in parts. A program has to start anew for each. */
const MOST_ONE_AT_A_TIME = { module: 1000, program: 100 };

type AroundBatch = NonNullable<EvaluateOptions['aroundBatch']>;

interface Watched extends Pick<Batch, 'run' | 'corpusSha256'> {
  /** The run's own vectors. An evaluator may also be given others. */
  own: Corpus;
  /** A WASI program takes all its rows at once, and never calls `aroundBatch`. */
  isProgram: boolean;
  isGuest: boolean;
}

const turns = new Turns();

/** Marks each batch, runs suspects alone, and keeps out the vectors that have crashed the tab. */
export function guarded(evaluator: Evaluator, watched: Watched): Evaluator {
  const { run, corpusSha256, own, isProgram, isGuest } = watched;
  return {
    close: evaluator.close,
    async evaluate(corpus, column, options = {}) {
      const areOwn = column.pendingRows().every((row) => isOwn(own, corpus, row));
      const batchOf = (rows: number[]): Batch => ({
        run,
        corpusSha256,
        column: column.name,
        ids: rows.map((row) => corpus.id(row)),
        payloadSha256s: areOwn ? undefined : rows.map((it) => sha256Hex(corpus.vector(it).payload)),
      });
      if (!areOwn) withholdEdited(corpus, column, batchOf);
      const suspects = suspectRows(
        column,
        batchOf,
        MOST_ONE_AT_A_TIME[isProgram ? 'program' : 'module'],
      );

      // Loading can crash too, so it takes a turn, which ends at the first batch.
      const loading = batchOf([]);
      const endTurn = await turns.take(false);
      if (isGuest) await mark(loading);
      const endLoading = (): void => {
        unmark(loading);
        endTurn();
      };
      const aroundBatch: AroundBatch = async (rows, evaluate) => {
        endLoading();
        const first = rows.findIndex((row) => suspects.has(row));
        const part = first < 0 ? rows : rows.slice(0, first || partSize(rows, suspects));
        const batch = batchOf(part);
        const end = await turns.take(first === 0);
        await mark(batch);
        await evaluate(part).finally(() => {
          unmark(batch);
          end();
        });
      };
      const evaluation = await (
        isProgram && options.repeats === undefined
          ? inBatches(evaluator, corpus, column, options, aroundBatch)
          : evaluator.evaluate(corpus, column, { ...options, aroundBatch })
      ).finally(endLoading);

      const cleared = [...suspects.keys()].filter((row) => column.state(row) !== 'pending');
      if (cleared.length > 0) {
        void revise((old) => ({ suspects: without(old.suspects, batchOf(cleared)) }));
      }
      return evaluation;
    },
  };
}

function isOwn(own: Corpus, corpus: Corpus, row: number): boolean {
  if (corpus === own || corpus.opaque) return true;
  const ownRow = own.rowOf(corpus.id(row));
  return ownRow !== undefined && own.entry(ownRow) === corpus.entry(row);
}

/** A run withholds its own culprits. An edited one comes back with the link that crashed. */
function withholdEdited(corpus: Corpus, column: Column, batchOf: (rows: number[]) => Batch): void {
  for (const culprit of useCrashes.getState().culprits) {
    const row = corpus.rowOf(culprit.ids[0]!);
    if (row === undefined || column.state(row) !== 'pending') continue;
    if (!isSameVector(culprit, batchOf([row]))) continue;
    column.setError(row, `withheld. ${reasonFor(culprit)} The overview can put it back.`, 'crash');
  }
}

/** The pending rows that were running at a crash, each with how many may now run together. */
function suspectRows(
  column: Column,
  batchOf: (rows: number[]) => Batch,
  most: number,
): Map<number, number> {
  const sizes = new Map<string, number>();
  for (const batch of useCrashes.getState().suspects) {
    if (!isSameColumn(batch, batchOf([]))) continue;
    const { length } = batch.ids;
    const size = length > most ? Math.ceil(Math.sqrt(length)) : 1;
    for (const key of keysOf(batch)) sizes.set(key, Math.min(size, sizes.get(key) ?? size));
  }
  const rows = sizes.size > 0 ? column.pendingRows() : [];
  return new Map(
    keysOf(batchOf(rows)).flatMap((key, at) =>
      sizes.has(key) ? [[rows[at]!, sizes.get(key)!] as const] : [],
    ),
  );
}

/** How many of `rows` run next. A part ends before a row that is to run in a smaller one. */
function partSize(rows: number[], suspects: Map<number, number>): number {
  const size = suspects.get(rows[0]!)!;
  const other = rows.slice(0, size).findIndex((row) => suspects.get(row) !== size);
  return other < 0 ? size : other;
}

async function inBatches(
  evaluator: Evaluator,
  corpus: Corpus,
  column: Column,
  options: EvaluateOptions,
  aroundBatch: AroundBatch,
): Promise<Evaluation> {
  let rest = column.pendingRows();
  const run = async (rows: number[]): Promise<void> => {
    rest = rest.slice(rows.length);
    if (rest.length === 0) {
      await evaluator.evaluate(corpus, column, options);
      return;
    }
    const part = new Corpus({ opaque: corpus.opaque });
    for (const row of rows) part.add(corpus.id(row), corpus.entry(row));
    const answers = new Column(column.info, part.size);
    await evaluator.evaluate(part, answers, options);
    rows.forEach((row, at) => column.setCell(row, answers.cell(at), answers.artifacts(at)));
  };
  while (rest.length > 0 && !options.signal?.aborted) await aroundBatch(rest, run);
  return {};
}
