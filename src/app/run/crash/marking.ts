import type { Corpus } from '../../../model/corpus.ts';
import type { EvaluateOptions } from '../../../engine/evaluator.ts';
import { isSameRun, type Batch, type Flight } from './blame.ts';
import { whileMarked } from './marker.ts';
import { revise, useCrashes } from './record.ts';
import { Turns } from './turns.ts';

export type Marking = Required<Pick<EvaluateOptions, 'aroundBatch' | 'onReach'>>;

const turns = new Turns();

/** Keeps one column's place in the marker, and gives each of its suspects the page to itself. */
export function marking(
  corpus: Corpus,
  batchOf: (rows: number[]) => Batch,
  signal: AbortSignal | undefined,
): Marking {
  const lane = batchOf([]);
  const isMine = (flight: Flight): boolean =>
    isSameRun(flight, lane) && flight.column === lane.column;
  const mine = useCrashes.getState().suspects.filter(isMine);
  const suspects = new Set(mine.flatMap(({ ids }) => ids));
  let onReach: EvaluateOptions['onReach'];

  const runMarked: Marking['aroundBatch'] = (rows, run, pace) => {
    const batch = { ...batchOf(rows), isInDoubt: pace !== 'in step' };
    const positions = new Map<string | undefined, number>(batch.ids.map((id, at) => [id, at]));
    return whileMarked(batch, (reach) => {
      onReach = (id) => reach(positions.get(id), !batch.isInDoubt);
      return run(rows);
    });
  };
  return {
    onReach: (id) => onReach?.(id),
    async aroundBatch(rows, run, pace) {
      const first = rows.findIndex((row) => suspects.has(corpus.id(row)));
      const batch = first < 0 ? rows : rows.slice(0, first || 1);
      await turns.take(first === 0, () => runMarked(batch, run, pace));
      if (first > 0 || signal?.aborted || !suspects.delete(corpus.id(batch[0]!))) return;
      if (suspects.size > 0) return;
      void revise(({ suspects }) => ({ suspects: suspects.filter((it) => !isMine(it)) }));
    },
  };
}
