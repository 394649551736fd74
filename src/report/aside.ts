// Other runs' answers, as columns that stand beside a page's live ones and decide nothing.
import { Column } from '../model/column.ts';
import type { Comparison } from '../model/comparison.ts';
import { placedAt, withhold, type Place } from '../model/environments.ts';
import { InputError } from '../model/errors.ts';
import { quote } from '../model/words.ts';
import { checkAlike, COMPARABLE, placesOf, seatsOf, type Visit } from './join.ts';

/** A column over the page's own corpus, not yet named. */
export interface Aside {
  column: Column;
  place: Place;
}

/** What ran live in a report of the same corpus. `date` stands in where the report has none. */
export function asidesOf(visit: Visit, own: Comparison, date: string): Aside[] {
  checkAlike(visit, own, 'the one that is being built', COMPARABLE);
  const { file, comparison: other } = visit;
  const seats = seatsOf(visit).filter(({ column }) => column.info.kind === 'live');
  if (seats.length === 0)
    throw new InputError(`nothing ran live in its suite ${quote(other.id)}`, { file });
  return seats.map(({ column: source, environment, place }) => {
    withhold(source, other.withheld);
    const column = new Column({ date, ...source.info, environment }, own.corpus.size);
    own.corpus.ids.forEach((id, row) => {
      const at = other.corpus.rowOf(id);
      if (at === undefined) column.setAbsent(row);
      else column.setCell(row, source.cell(at));
    });
    return { column, place: { ...place, label: place.label ?? column.info.date } };
  });
}

/** Names them. An answer that the suite's recordings give too loses its note, to save room. */
export function asideColumns(asides: Aside[], own: Comparison): Column[] {
  const places = placesOf(asides);
  const recorded = own.columns.filter(({ info }) => info.kind === 'recorded');
  const names = new Set<string>();
  return asides.map((aside) => {
    const { column } = aside;
    column.info = { ...placedAt(column.info, places.get(aside)!), kind: 'recorded', aside: true };
    if (names.has(column.name))
      throw new InputError(`--with: two runs give ${column.name}: tell them apart by --subject`);
    names.add(column.name);
    for (let row = 0; row < column.size; row++) {
      const values = column.packedValues(row);
      if (values !== undefined && recorded.some((it) => it.packedValues(row) === values))
        column.setValues(row, [values], '');
    }
    return column;
  });
}
