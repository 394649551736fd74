import { answersTo, type Column } from '../../model/column.ts';
import { Comparison } from '../../model/comparison.ts';
import { placeOf } from '../../model/environments.ts';
import { excerpt } from '../../model/excerpt.ts';

/**
 * One row, among the columns that `column` was judged with. A row's own verdict says nothing of a
 * run from elsewhere, so here that run is the one that decides.
 */
export function asJudged(source: Comparison, row: number, { info }: Column): Comparison {
  const one = excerpt(source, [row]);
  const place = placeOf(info);
  if (place === undefined) return one;
  const columns = one.columns.filter(({ info: other }) =>
    other.implementation ? placeOf(other) === place : !info.aside || other.kind === 'recorded',
  );
  for (const column of columns) column.info = { ...column.info, aside: false };
  const pins = one.pins.filter((pin) =>
    columns.some((it) => answersTo(it.info, pin.implementation)),
  );
  const withheld = info.aside ? undefined : one.withheld;
  return new Comparison({ ...one.setup, columns, pins, withheld, statuses: undefined });
}
