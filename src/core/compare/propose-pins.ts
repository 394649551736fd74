import { InputError } from '../errors.ts';
import { SKIPPED } from '../vector.ts';
import { quote } from '../words.ts';
import type { Comparison } from './comparison.ts';
import type { FieldVerdict } from './judge.ts';
import { NOT_ANSWERED, type Pin } from './pins.ts';
import { failsRun } from './status.ts';

export interface Proposal {
  /** The exceptions that still hold, with their reasons, and then new ones without. */
  pins: Pin[];
  /** The ids that no exception can help, because too few columns answer them. */
  beyondHelp: string[];
}

/** The exceptions that would make a run pass. `suspect` is pinned where there is no majority. */
export function proposePins(comparison: Comparison, suspect?: string): Proposal {
  const rows = comparison.corpus.ids.flatMap((id, row) =>
    comparison.plainlyPasses(row) ? [] : [{ id, row, verdict: comparison.verdict(row)! }],
  );
  const broken = new Set(rows.flatMap(({ verdict }) => verdict.stale.map(({ pin }) => pin)));
  const pins = comparison.pins.filter(
    (pin) => !broken.has(pin) && !comparison.unmatchedPins.includes(pin),
  );
  const beyondHelp: string[] = [];
  for (const { id, row, verdict } of rows) {
    // A glob that broke elsewhere is kept for the rows where it holds.
    pins.push(...verdict.applied.filter((pin) => broken.has(pin)).map((pin) => ({ ...pin, id })));
    if (!failsRun(verdict.status)) continue;

    const { errors, fields } = comparison.verdictUnder(row, verdict.applied);
    const wanted = [
      ...errors
        .filter(({ pinned }) => !pinned)
        .map(({ column }) => ({ implementation: column, field: '*', value: NOT_ANSWERED })),
      ...fields.flatMap((field) => answersToPin(field, id, suspect)),
    ].map((pin) => ({ ...pin, id, reason: '' }));
    pins.push(...wanted);
    const outcome = comparison.verdictUnder(row, [...verdict.applied, ...wanted]);
    if (failsRun(outcome.status)) beyondHelp.push(id);
  }
  return { pins, beyondHelp };
}

function answersToPin(
  { field, camps, odd, declined, pinned, shortfall }: FieldVerdict,
  id: string,
  suspect: string | undefined,
): Pick<Pin, 'implementation' | 'field' | 'value'>[] {
  const skippers = shortfall ? declined.filter((name) => !pinned.includes(name)) : [];
  const skips = skippers.map((implementation) => ({ implementation, field, value: SKIPPED }));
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
