import type { Comparison } from '../model/comparison.ts';
import type { Outcome } from '../model/status.ts';
import type { Move, Step } from '../model/trend.ts';
import { standingsOf } from './standings.ts';

/** Keeps a page small when a step changes a whole corpus. The counts stay exact. */
export const MOST_IDS = 200;

/** One suite's steps, from its runs in order. It holds only the last run. */
export class Trend {
  readonly steps: Step[] = [];
  private last: Comparison | undefined;

  add(comparison: Comparison, label: string, runtime: string): void {
    const { last } = this;
    this.steps.push({
      label,
      runtime,
      size: comparison.corpus.size,
      filter: comparison.setup.selection?.filter,
      newCorpus: last !== undefined && last.corpusSha256 !== comparison.corpusSha256,
      columns: standingsOf(comparison).ranking.map(({ column: { name, info }, score }) => ({
        name,
        version: info.version,
        score,
        moves: last?.column(name) ? movesOf(name, last, comparison) : [],
      })),
    });
    this.last = comparison;
  }

  /** As `add`, unless the last step says the same. */
  addIfChanged(comparison: Comparison, label: string, runtime: string): void {
    this.add(comparison, label, runtime);
    const [before, now] = [this.steps.at(-2), this.steps.at(-1)!];
    const isSame =
      before?.columns.length === now.columns.length &&
      !now.newCorpus &&
      now.columns.every(
        ({ name, version, moves }) =>
          moves.length === 0 &&
          before.columns.some((it) => it.name === name && it.version === version),
      );
    if (isSame) this.steps.pop();
  }
}

function movesOf(name: string, older: Comparison, newer: Comparison): Move[] {
  const moves = new Map<string, Move>();
  const note = (id: string, from?: Outcome, to?: Outcome): void => {
    if (from === to) return;
    const move = moves.get(`${from} ${to}`) ?? { from, to, count: 0, ids: [] };
    moves.set(`${from} ${to}`, move);
    if (move.count++ < MOST_IDS) move.ids.push(id);
  };
  const [was, is] = [older.column(name)!, newer.column(name)!];
  newer.corpus.ids.forEach((id, row) => {
    const earlier = older.corpus.rowOf(id);
    const from = earlier === undefined ? undefined : older.outcome(earlier, was);
    note(id, from, newer.outcome(row, is));
  });
  older.corpus.ids.forEach((id, row) => {
    if (newer.corpus.rowOf(id) === undefined) note(id, older.outcome(row, was));
  });
  return [...moves.values()];
}
