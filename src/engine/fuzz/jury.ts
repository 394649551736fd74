import { Column, type ColumnInfo } from '../../model/column.ts';
import { Corpus } from '../../model/corpus.ts';
import { type Evaluator } from '../evaluator.ts';
import { rowMatcher, type RowMatcher } from '../../model/select.ts';
import type { Response } from './grade.ts';
import type { Seeds } from './seeds.ts';

/** A live column. */
export interface Juror {
  info: ColumnInfo;
  evaluator: Pick<Evaluator, 'evaluate'>;
  /** As in `suite.json`. The column is absent for the mutants of other vectors. */
  covers?: readonly string[];
}

/** A payload to try in place of that of the seed vector in `row`. */
export interface Trial {
  /** The same when it is rechecked, for a host that remembers what crashed it. */
  id: string;
  row: number;
  payload: Uint8Array;
}

/** Puts a batch to every column at once. */
export class Jury {
  private readonly jurors: readonly Juror[];
  private readonly seeds: Seeds;
  private readonly covers: (RowMatcher | undefined)[];

  constructor(jurors: readonly Juror[], seeds: Seeds) {
    this.jurors = jurors;
    this.seeds = seeds;
    this.covers = jurors.map(({ covers }) => covers && rowMatcher(covers, seeds.corpus));
  }

  /** The responses to each trial. Throws the signal's reason if it is stopped. */
  async hear(trials: readonly Trial[], signal?: AbortSignal): Promise<Response[][]> {
    const corpus = Corpus.of(
      trials.map(({ id, row, payload }) => {
        const { group, op } = this.seeds.vector(row);
        return { id, group, op, payload };
      }),
    );
    const columns = await Promise.all(
      this.jurors.map(async ({ info, evaluator }, index) => {
        const column = new Column(info, corpus.size);
        const covers = this.covers[index];
        trials.forEach(({ row }, at) => {
          if (covers && !covers(this.seeds.corpus.id(row), row)) column.setAbsent(at);
        });
        if (corpus.size > 0) await evaluator.evaluate(corpus, column, { signal });
        return column;
      }),
    );
    signal?.throwIfAborted();
    return trials.map((_, at) =>
      columns.map((column) => ({ name: column.name, cell: column.cell(at) })),
    );
  }
}

/** A host gives up on a column that fails often enough, which says nothing of the later trials. */
export function wasTried(responses: readonly Response[]): boolean {
  return !responses.some(({ cell }) => cell.state === 'error' && cell.cause === 'given-up');
}
