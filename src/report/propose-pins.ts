import { InputError } from '../model/errors.ts';
import { SKIPPED } from '../model/vector.ts';
import { quote } from '../model/words.ts';
import { answersTo, type ColumnInfo } from '../model/column.ts';
import type { Comparison } from '../model/comparison.ts';
import { placeOf } from '../model/environments.ts';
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
      comparison.columns.some(({ info }) => answersTo(info, implementation)) &&
      (field === '*' || comparison.fields.includes(field)),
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
    // One that holds in some environments only gives way to one for each of those.
    const applied = verdict.applied.filter((pin) => !verdict.stale.some((it) => it.pin === pin));
    for (const pin of applied) if (heirs.has(pin)) narrow(pin, id);
    if (!failsRun(verdict.status)) continue;

    const { errors, fields } = comparison.verdictUnder(row, applied);
    const wanted = [
      ...errors
        .filter(({ pinned }) => !pinned)
        .map(({ column }) => ({ implementation: column, field: '*', value: NOT_ANSWERED })),
      ...fields.flatMap((field) => answersToPin(comparison, field, row, suspect)),
    ].map((pin) => ({ ...pin, id, reason: '' }));
    pins.push(...wanted);
    for (const { pin } of verdict.stale) {
      for (const heir of wanted) {
        if (!answersTo(comparison.column(heir.implementation)!.info, pin.implementation)) continue;
        heirs.get(pin)!.push(heir);
        if (verdict.applied.includes(pin) && heir.field === pin.field && heir.value === pin.value)
          heir.reason = pin.reason;
      }
    }
    const outcome = comparison.verdictUnder(row, [...applied, ...wanted]);
    if (failsRun(outcome.status)) beyondHelp.push(id);
  }
  return { pins, heirs, beyondHelp };
}

function keyOf({ implementation, id, field, value }: Pin): string {
  return [implementation, id, field, value].join('\t');
}

function answersToPin(
  comparison: Comparison,
  verdict: FieldVerdict,
  row: number,
  suspect: string | undefined,
): Pick<Pin, 'implementation' | 'field' | 'value'>[] {
  const { field, odd, declined, pinned, shortfall } = verdict;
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
  // Its own spelling, which an exception must match, and which its camp's may not be.
  const wrong = [...odd, ...losersOfTie(comparison, verdict, row, suspect)].map((name) => ({
    implementation: name,
    field,
    value: comparison.column(name)!.answer(row, comparison.fields)!.fields[field]!,
  }));
  return [...wrong, ...skips];
}

/** The suspect's camp, in each environment that has no majority. */
function losersOfTie(
  comparison: Comparison,
  { field, camps, undecided }: FieldVerdict,
  row: number,
  suspect: string | undefined,
): string[] {
  const infoOf = (name: string): ColumnInfo => comparison.column(name)!.info;
  const isSuspect = (name: string): boolean => !!suspect && answersTo(infoOf(name), suspect);
  const places = new Set(undecided.map((name) => placeOf(infoOf(name))));
  const losers = [...places].flatMap((place) => {
    const isTied = (name: string): boolean =>
      undecided.includes(name) && (placeOf(infoOf(name)) ?? place) === place;
    const sides = camps.map(({ columns }) => columns.filter(isTied)).filter((it) => it.length > 0);
    if (sides.length < 2) return [];
    const suspected = sides.filter((columns) => columns.some(isSuspect));
    if (sides.length - suspected.length === 1) return suspected.flat();
    const remedy = suspect
      ? `pinning ${suspect} would not settle it`
      : 'say whom to pin with --impl NAME';
    throw new InputError(
      `no majority on ${field} of ${quote(comparison.corpus.id(row))}: ${remedy}`,
    );
  });
  return [...new Set(losers)];
}
