import { Column } from '../../model/column.ts';
import type { Comparison, ComparisonSetup } from '../../model/comparison.ts';

/** A visitor's code runs from a URL that spells all of it, and a stack trace quotes that URL. */
const CODE_URL = /data:text\/javascript;charset=utf-8,\S*/g;

const withoutCode = (text: string): string => text.replace(CODE_URL, '(code)');

/** A copy of a finished run that may leave this browser: its statuses stand, and it quotes no code. */
export function asRecorded(run: Comparison): ComparisonSetup {
  const { setup, corpus, corpusSha256, unmatchedPins } = run;
  const statuses = corpus.ids.map((_, row) => run.status(row)!);
  const columns = run.columns.map((column) => {
    const copy = new Column(column.info, column.size);
    copy.setRows(0, column.packRows(0, column.size));
    for (const row of column.info.kind === 'live' ? corpus.ids.keys() : []) {
      const cell = column.cell(row);
      if (cell.state === 'error') copy.setError(row, withoutCode(cell.error), cell.cause);
      if (cell.state === 'answered' && withoutCode(cell.note) !== cell.note)
        copy.setValues(row, cell.values, withoutCode(cell.note));
    }
    return copy;
  });
  return { ...setup, columns, corpusSha256, unmatchedPins, statuses };
}
