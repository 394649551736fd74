import { Column } from './column.ts';
import { Comparison } from './comparison.ts';
import { Corpus } from './corpus.ts';

/** Some rows of a comparison as one of their own, without the answers that `forget` picks. */
export function excerpt(
  source: Comparison,
  rows: readonly number[],
  forget: (column: Column, row: number) => boolean = () => false,
): Comparison {
  const corpus = new Corpus({ opaque: source.corpus.opaque });
  const columns = source.columns.map(({ info }) => new Column(info, rows.length));
  const withheld = new Map<number, string>();
  rows.forEach((row, place) => {
    corpus.add(source.corpus.id(row), source.corpus.entry(row));
    const kept = source.columns.filter((column, index) => {
      if (forget(column, row)) return false;
      columns[index]!.setCell(place, column.cell(row), column.artifacts(row));
      return true;
    });
    const why = source.withheld.get(row);
    if (why !== undefined && kept.length === columns.length) withheld.set(place, why);
  });
  const { statuses } = source.setup;
  return new Comparison({
    ...source.setup,
    corpus,
    columns,
    withheld,
    unmatchedPins: [],
    statuses: statuses && rows.map((row) => statuses[row]!),
  });
}
