import type { Corpus } from './corpus.ts';
import { InputError, type Place } from './errors.ts';
import { globMatcher } from './glob.ts';
import { quote, suggest } from './words.ts';

/** With the field `*`: the column crashes, hangs or gives no row. */
export const NOT_ANSWERED = 'NOT-ANSWERED';
/** With the field `*`: the column fails only sometimes, so whatever it does is `known`. */
export const FLAKY = 'FLAKY';

/** One line of an exceptions file: it pins a column's present behaviour. */
export interface Pin {
  implementation: string;
  /** An id, or a glob with `*`. */
  id: string;
  field: string;
  value: string;
  reason: string;
  place?: Place;
}

export function checkPins(
  pins: readonly Pin[],
  columns: readonly string[],
  fields: readonly string[],
): void {
  for (const { implementation, field, place } of pins) {
    if (!columns.includes(implementation)) {
      const hint = suggest(implementation, columns);
      throw new InputError(`unknown implementation ${quote(implementation)}: ${hint}`, place);
    }
    if (field !== '*' && !fields.includes(field)) {
      throw new InputError(`unknown field ${quote(field)}: ${suggest(field, fields)}`, place);
    }
  }
}

export function pinsByRow(pins: readonly Pin[], corpus: Corpus): Map<number, Pin[]> {
  const byRow = new Map<number, Pin[]>();
  for (const pin of pins) {
    for (const row of rowsMatching(pin.id, corpus))
      byRow.set(row, [...(byRow.get(row) ?? []), pin]);
  }
  return byRow;
}

export function unmatchedPins(pins: readonly Pin[], corpus: Corpus): Pin[] {
  return pins.filter((pin) => rowsMatching(pin.id, corpus.whole).length === 0);
}

export function rowsMatching(glob: string, corpus: Corpus): number[] {
  if (!glob.includes('*')) {
    const row = corpus.rowOf(glob);
    return row === undefined ? [] : [row];
  }
  const matches = globMatcher(glob);
  const rows: number[] = [];
  corpus.ids.forEach((id, row) => matches(id) && rows.push(row));
  return rows;
}
