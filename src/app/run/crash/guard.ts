import { sha256Hex } from '../../../core/bytes.ts';
import { Column } from '../../../core/compare/column.ts';
import { Corpus } from '../../../core/corpus.ts';
import type { EvaluateOptions, Evaluator } from '../../../core/evaluator.ts';
import { isSameRun, isSameVector, type Flight } from './blame.ts';
import { whileMarked } from './marker.ts';
import { reasonFor, revise, useCrashes } from './record.ts';
import { Turns } from './turns.ts';

type AroundBatch = NonNullable<EvaluateOptions['aroundBatch']>;

export interface Watched extends Pick<Flight, 'run' | 'corpusSha256'> {
  /** The run's own vectors. An evaluator may also be given others. */
  own: Corpus;
  /** A WASI program takes all its rows at once, and never calls `aroundBatch`. */
  isProgram: boolean;
  isGuest: boolean;
}

const turns = new Turns();

/** Marks every batch before it runs, and gives each suspect of an earlier crash the page to itself. */
export function guarded(evaluator: Evaluator, watched: Watched): Evaluator {
  const { run, corpusSha256, own } = watched;
  return {
    close: evaluator.close,
    async evaluate(corpus, column, options = {}) {
      const flightOf = (rows: number[]): Flight => {
        const flight = { run, corpusSha256, column: column.name };
        const ids = rows.map((row) => corpus.id(row));
        if (rows.length !== 1 || isOwn(own, corpus, rows[0]!)) return { ...flight, ids };
        return { ...flight, ids, payloadSha256: sha256Hex(corpus.vector(rows[0]!).payload) };
      };
      refuseStrangers(corpus, column, flightOf);

      const isMine = (flight: Flight): boolean =>
        isSameRun(flight, watched) && flight.column === column.name;
      const mine = useCrashes.getState().suspects.filter(isMine);
      const suspects = new Set(mine.flatMap(({ ids }) => ids));
      const aroundBatch: AroundBatch = async (rows, go) => {
        const first = rows.findIndex((row) => suspects.has(corpus.id(row)));
        const batch = first < 0 ? rows : rows.slice(0, first || 1);
        await turns.take(first === 0, () => whileMarked(flightOf(batch), () => go(batch)));
        if (first > 0 || options.signal?.aborted || !suspects.delete(corpus.id(batch[0]!))) return;
        if (suspects.size > 0) return;
        void revise({ suspects: useCrashes.getState().suspects.filter((it) => !isMine(it)) });
      };

      const paced = { ...options, aroundBatch };
      const evaluate = (): ReturnType<Evaluator['evaluate']> =>
        watched.isProgram && options.repeats === undefined
          ? inBatches(evaluator, corpus, column, paced).then(() => ({}))
          : evaluator.evaluate(corpus, column, paced);
      return watched.isGuest ? whileMarked(flightOf([]), evaluate) : evaluate();
    },
  };
}

function isOwn(own: Corpus, corpus: Corpus, row: number): boolean {
  const ownRow = own.rowOf(corpus.id(row));
  return corpus.opaque || (ownRow !== undefined && own.entry(ownRow) === corpus.entry(row));
}

/** A run withholds its own culprits. An edited one comes back with the link that crashed. */
function refuseStrangers(
  corpus: Corpus,
  column: Column,
  flightOf: (rows: number[]) => Flight,
): void {
  for (const culprit of useCrashes.getState().culprits) {
    const row = culprit.payloadSha256 ? corpus.rowOf(culprit.ids[0]!) : undefined;
    if (row === undefined || column.state(row) !== 'pending') continue;
    if (!isSameVector(culprit, flightOf([row]))) continue;
    column.setError(row, `withheld. ${reasonFor(culprit)} The overview can put it back.`);
  }
}

async function inBatches(
  evaluator: Evaluator,
  corpus: Corpus,
  column: Column,
  { aroundBatch, ...options }: EvaluateOptions & { aroundBatch: AroundBatch },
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
  while (rest.length > 0 && !options.signal?.aborted) await aroundBatch(rest, run);
}
