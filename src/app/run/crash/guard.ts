import { sha256Hex } from '../../../model/bytes.ts';
import { Column } from '../../../model/column.ts';
import { Corpus } from '../../../model/corpus.ts';
import type { EvaluateOptions, Evaluation, Evaluator, Pace } from '../../../engine/evaluator.ts';
import { pageIndex } from '../../load/page-index.ts';
import { columnsOf, flightAt, isSameRun, isSameVector, type Batch, type Flight } from './blame.ts';
import { whileMarked } from './marker.ts';
import { marking, type Marking } from './marking.ts';
import { reasonFor, useCrashes } from './record.ts';

/** Waiting for its mark costs a vector 0.1 to 0.3 ms in each column. */
const MOST_IN_STEP = 1000;
/** A message for each answer costs about a fifth of that. */
const MOST_EAGER = 1000;
const PAGE_SIZE = pageIndex.suites.reduce((total, { size }) => total + size, 0);

export interface Watched extends Pick<Flight, 'run' | 'corpusSha256'> {
  /** The run's own vectors. An evaluator may also be given others. */
  own: Corpus;
  /** A WASI program takes all its rows at once, and never calls `aroundBatch`. */
  isProgram: boolean;
  isGuest: boolean;
  /** The run is one that a visitor added. */
  isAdded: boolean;
}

/** Keeps the vector that is running on record, and keeps out those that have crashed the tab. */
export function guarded(evaluator: Evaluator, watched: Watched): Evaluator {
  const { run, corpusSha256, own, isProgram, isGuest } = watched;
  return {
    close: evaluator.close,
    async evaluate(corpus, column, options = {}) {
      const pace = paceOf(watched, corpus, column);
      const lane = { run, corpusSha256, column: column.name, risk: riskOf(watched, column) };
      const batchOf = (rows: number[]): Batch => {
        const batch = { ...lane, ids: rows.map((row) => corpus.id(row)) };
        if (rows.every((row) => isOwn(own, corpus, row))) return batch;
        const payloadSha256s = rows.map((row) => sha256Hex(corpus.vector(row).payload));
        return { ...batch, payloadSha256s };
      };
      refuseStrangers(corpus, column, (row) => flightAt(batchOf([row])));

      const paced = { ...options, pace, ...marking(corpus, batchOf, options.signal) };
      const evaluate = (aroundBatch: Marking['aroundBatch']): Promise<Evaluation> =>
        isProgram && options.repeats === undefined
          ? inBatches(evaluator, corpus, column, { ...paced, aroundBatch }).then(() => ({}))
          : evaluator.evaluate(corpus, column, { ...paced, aroundBatch });
      if (!isGuest) return evaluate(paced.aroundBatch);
      // The loading of a visitor's code has a mark too, which ends at the first batch.
      return whileMarked(batchOf([]), (reach) =>
        evaluate(async (...batch) => {
          await reach(0, true);
          await paced.aroundBatch(...batch);
        }),
      );
    },
  };
}

/** Crashes come from the platform's native code, and from code that nobody has tried. */
function isRisky({ isGuest }: Watched, { info }: Column): boolean {
  return isGuest || info.platform === true;
}

/** An added run outranks the page's own, so that it never costs the verdict on the browser a row. */
function riskOf(watched: Watched, column: Column): number {
  return (watched.isAdded ? 2 : 0) + (isRisky(watched, column) ? 1 : 0);
}

/** In a long run, only the columns that are likely to crash the tab wait for their marks. */
function paceOf(watched: Watched, corpus: Corpus, column: Column): Pace {
  const { culprits, suspects } = useCrashes.getState();
  const hasCrashed = [...culprits, ...suspects].some(
    (flight) => isSameRun(flight, watched) && columnsOf(flight).includes(column.name),
  );
  const size = watched.isAdded ? watched.own.size : PAGE_SIZE;
  if (isRisky(watched, column) || hasCrashed || size <= MOST_IN_STEP) return 'in step';
  return corpus.size <= MOST_EAGER ? 'eager' : 'grouped';
}

function isOwn(own: Corpus, corpus: Corpus, row: number): boolean {
  if (corpus === own || corpus.opaque) return true;
  const ownRow = own.rowOf(corpus.id(row));
  return ownRow !== undefined && own.entry(ownRow) === corpus.entry(row);
}

/** A run withholds its own culprits. An edited one comes back with the link that crashed. */
function refuseStrangers(corpus: Corpus, column: Column, flightOf: (row: number) => Flight): void {
  for (const culprit of useCrashes.getState().culprits) {
    const row = culprit.payloadSha256 ? corpus.rowOf(culprit.ids[0]!) : undefined;
    if (row === undefined || column.state(row) !== 'pending') continue;
    if (!isSameVector(culprit, flightOf(row))) continue;
    column.setError(row, `withheld. ${reasonFor(culprit)} The overview can put it back.`, 'crash');
  }
}

async function inBatches(
  evaluator: Evaluator,
  corpus: Corpus,
  column: Column,
  { aroundBatch, ...options }: EvaluateOptions & Marking,
): Promise<void> {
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
  while (rest.length > 0 && !options.signal?.aborted) await aroundBatch(rest, run, 'eager');
}
