// A run keeps no artifacts, so the vector in view is evaluated once more to get its bytes.
import type { Column } from '../../model/column.ts';
import type { Comparison } from '../../model/comparison.ts';
import type { Loaded } from '../load/load.ts';
import { excerpt } from '../../model/excerpt.ts';
import { evaluateNow } from './workers.ts';

let latest:
  { loaded: Loaded; row: number; stop: AbortController; result: Promise<Comparison> } | undefined;

/** Whether a second evaluation is worth it: one that hung or crashed would only do so again. */
export function isRepeatable(column: Column, row: number): boolean {
  return column.info.kind === 'live' && ['pending', 'answered'].includes(column.state(row));
}

/** One row, evaluated afresh and ahead of any queue. Asking for another row abandons it. */
export function inspect(loaded: Loaded, row: number): Promise<Comparison> {
  if (latest?.loaded === loaded && latest.row === row) return latest.result;
  latest?.stop.abort();
  const stop = new AbortController();
  const fresh = excerpt(loaded.comparison, [row], isRepeatable);
  const result = evaluateNow(loaded, fresh, stop.signal).then(() => fresh);
  latest = { loaded, row, stop, result };
  return result;
}

/** A row that is withheld because it crashes this engine. Its answers never reach the run. */
export async function runWithheld(loaded: Loaded, row: number): Promise<Comparison> {
  const fresh = excerpt(loaded.comparison, [row], ({ info }) => info.kind === 'live');
  await evaluateNow(loaded, fresh);
  return fresh;
}

export interface Specimen {
  /** Of one row. */
  comparison: Comparison;
  /** The columns whose second answer was not their first. */
  unsteady: string[];
}

/** The run's own answers for a row, completed from `fresh`. Where they differ, the run's stand. */
export function specimenOf(source: Comparison, row: number, fresh?: Comparison): Specimen {
  const comparison = excerpt(source, [row]);
  const unsteady: string[] = [];
  fresh?.columns.forEach((again, index) => {
    const column = comparison.columns[index]!;
    if (column.state(0) === 'pending' || column.packedValues(0) === again.packedValues(0)) {
      column.setCell(0, again.cell(0), again.artifacts(0));
    } else if (again.state(0) !== 'pending') unsteady.push(column.name);
  });
  return { comparison, unsteady };
}
