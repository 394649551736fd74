import { InputError } from '../model/errors.ts';
import { SKIPPED } from '../model/vector.ts';
import { quote } from '../model/words.ts';
import type { Comparison } from '../model/comparison.ts';
import type { FieldVerdict } from '../model/judge.ts';
import { NOT_ANSWERED, pinsByRow, rowsMatching, type Pin } from '../model/pins.ts';
import { failsRun } from '../model/status.ts';

export interface Proposal {
  /** The exceptions that still hold, with their reasons, and then new ones without. */
  pins: Pin[];
  /** For each exception that broke, those of `pins` that take its place. */
  heirs: Map<Pin, Pin[]>;
  /** The ids that no exception can help, because too few columns answer them. */
  beyondHelp: string[];
}

/**
 * The exceptions that would make a run pass. `suspect` is pinned where there is no majority.
 * `written` are weighed with the run's own. One about a row or column that did not run stays.
 */
export function proposePins(
  comparison: Comparison,
  suspect?: string,
  written: readonly Pin[] = [],
): Proposal {
  const { corpus } = comparison;
  const known = new Set(written.map(keyOf));
  const earlier = [...written, ...comparison.pins.filter((pin) => !known.has(keyOf(pin)))];
  const judged = earlier.filter(
    ({ implementation, field }) =>
      comparison.column(implementation) && (field === '*' || comparison.fields.includes(field)),
  );
  const rowPins = pinsByRow(judged, corpus);
  const rows = corpus.ids.flatMap((id, row) =>
    comparison.withheld.has(row) || (comparison.plainlyPasses(row) && !rowPins.has(row))
      ? []
      : [{ id, row, verdict: comparison.verdictUnder(row, rowPins.get(row) ?? []) }],
  );
  const heirs = new Map<Pin, Pin[]>(
    rows.flatMap(({ verdict }) => verdict.stale.map(({ pin }) => [pin, []])),
  );
  const isOrphan = (pin: Pin): boolean =>
    corpus.size === corpus.whole.size && rowsMatching(pin.id, corpus).length === 0;
  const orphans = new Set(judged.filter(isOrphan));
  const pins = earlier.filter((pin) => !heirs.has(pin) && !orphans.has(pin));
  // A glob that broke is kept for the rows where it holds, and for those that did not run.
  const narrow = (pin: Pin, id: string): void => {
    const heir = { ...pin, id };
    pins.push(heir);
    heirs.get(pin)!.push(heir);
  };
  for (const pin of heirs.keys()) {
    for (const id of rowsMatching(pin.id, corpus.whole).map((row) => corpus.whole.id(row))) {
      const row = corpus.rowOf(id);
      if (row === undefined || comparison.withheld.has(row)) narrow(pin, id);
    }
  }
  const beyondHelp: string[] = [];
  for (const { id, row, verdict } of rows) {
    for (const pin of verdict.applied) if (heirs.has(pin)) narrow(pin, id);
    if (!failsRun(verdict.status)) continue;

    const { errors, fields } = comparison.verdictUnder(row, verdict.applied);
    const wanted = [
      ...errors
        .filter(({ pinned }) => !pinned)
        .map(({ column }) => ({ implementation: column, field: '*', value: NOT_ANSWERED })),
      ...fields.flatMap((field) => answersToPin(comparison, field, id, suspect)),
    ].map((pin) => ({ ...pin, id, reason: '' }));
    pins.push(...wanted);
    for (const { pin } of verdict.stale)
      heirs.get(pin)!.push(...wanted.filter((heir) => heir.implementation === pin.implementation));
    const outcome = comparison.verdictUnder(row, [...verdict.applied, ...wanted]);
    if (failsRun(outcome.status)) beyondHelp.push(id);
  }
  return { pins, heirs, beyondHelp };
}

function keyOf({ implementation, id, field, value }: Pin): string {
  return [implementation, id, field, value].join('\t');
}

function answersToPin(
  comparison: Comparison,
  { field, camps, odd, declined, pinned, shortfall }: FieldVerdict,
  id: string,
  suspect: string | undefined,
): Pick<Pin, 'implementation' | 'field' | 'value'>[] {
  const skippers = shortfall ? declined.filter((name) => !pinned.includes(name)) : [];
  // A platform or an expected column may skip, so it is pinned only if that alone can help.
  const underTest = skippers.filter((name) => {
    const { platform, role } = comparison.column(name)!.info;
    return !platform && role !== 'expected';
  });
  const skips = (underTest.length > 0 ? underTest : skippers).map((implementation) => ({
    implementation,
    field,
    value: SKIPPED,
  }));
  if (camps.length < 2) return skips;

  const others = camps.filter(({ columns }) => suspect === undefined || !columns.includes(suspect));
  if (odd.length === 0 && others.length !== 1) {
    const remedy = suspect
      ? `pinning ${suspect} would not settle it`
      : 'say whom to pin with --impl NAME';
    throw new InputError(`no majority on ${field} of ${quote(id)}: ${remedy}`);
  }
  const right = odd.length > 0 ? camps[0] : others[0];
  const wrong = camps
    .filter((camp) => camp !== right)
    .flatMap(({ value, columns }) =>
      columns.map((implementation) => ({ implementation, field, value })),
    );
  return [...wrong, ...skips];
}
