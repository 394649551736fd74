import { stanceOf } from './accepts.ts';
import { SKIPPED } from './vector.ts';
import { quote } from './words.ts';
import { answersTo, type Cell, type ColumnInfo } from './column.ts';
import { judgeField, type Camp, type FieldVerdict, type Rules } from './judge-field.ts';
import { FLAKY, type Pin } from './pins.ts';
import type { Outcome, Status } from './status.ts';

export type { Camp, FieldVerdict };

export interface RowVerdict {
  status: Status;
  /** By column. Undefined where it is absent. */
  outcomes: (Outcome | undefined)[];
  fields: FieldVerdict[];
  /** The columns that did not answer. */
  errors: { column: string; error: string; pinned: boolean }[];
  applied: Pin[];
  stale: { pin: Pin; why: string }[];
}

export interface Entrant {
  info: ColumnInfo;
  cell: Cell;
}

type Findings = Omit<RowVerdict, 'status' | 'outcomes'> & { lacksExpected: boolean };

/** Decides one row, as the list of statuses in the manual says. */
export function judgeRow(entrants: Entrant[], pins: readonly Pin[], rules: Rules): RowVerdict {
  if (entrants.some(({ cell }) => cell.state === 'withheld'))
    return withheldVerdict(entrants, rules);
  // An implementation's exception holds in each of its environments, and is judged in each.
  const own = pins.flatMap((pin) => {
    const entrant = entrants.find(({ info }) => answersTo(info, pin.implementation));
    return entrant ? [{ pin, ...entrant }] : [];
  });
  const applied: Pin[] = [];
  const stale: RowVerdict['stale'] = [];
  for (const { pin, cell } of own) {
    if (cell.state === 'absent' || valueAt(cell, rules.fields.indexOf(pin.field)) === '') continue;
    const why = whyBroken(pin, cell, rules);
    if (why) stale.push({ pin, why });
    else applied.push(pin);
  }

  const errors: RowVerdict['errors'] = [];
  const speakers = entrants.flatMap(({ info, cell }) => {
    const isPinned = (field: string): boolean =>
      applied.some(
        (pin) => answersTo(info, pin.implementation) && [field, '*'].includes(pin.field),
      );
    // A crash that is pinned by its word stays an answer, with its other fields.
    const error =
      isPinned('*') || !isPinned(rules.accepts.field) ? errorIn(cell, rules) : undefined;
    if (error !== undefined) errors.push({ column: info.name, error, pinned: isPinned('*') });
    const values = cell.state === 'answered' && error === undefined ? cell.values : [];
    return values.length > 0 || isPinned('*') ? [{ info, values, isPinned }] : [];
  });
  const fields = rules.fields.map((_, index) => judgeField(index, speakers, rules));
  for (const pin of applied) {
    const camps = fields.find(({ field }) => field === pin.field)?.camps;
    if (camps?.length === 1 && camps[0]!.value === pin.value) {
      stale.push({ pin, why: 'the others give the pinned value too' });
    }
  }

  const holding = applied.filter((pin) => !stale.some((entry) => entry.pin === pin));
  const findings = { fields, errors, applied: holding, stale };
  const lacksExpected = entrants.some(
    ({ info }) =>
      info.role === 'expected' && errors.some((it) => it.column === info.name && !it.pinned),
  );
  const outcomes = entrants.map((entrant) => outcomeOf(entrant, { ...findings, lacksExpected }));
  return { status: statusOf(entrants, outcomes, fields), outcomes, ...findings };
}

export function withheldVerdict(
  entrants: Entrant[],
  { fields }: Pick<Rules, 'fields'>,
): RowVerdict {
  const undecided = { camps: [], odd: [], undecided: [], declined: [], pinned: [], any: false };
  return {
    status: 'open',
    outcomes: entrants.map(({ info, cell }) =>
      cell.state === 'absent' && info.kind === 'recorded' ? undefined : 'open',
    ),
    fields: fields.map((field) => ({ field, ...undecided })),
    errors: [],
    applied: [],
    stale: [],
  };
}

function outcomeOf({ info, cell }: Entrant, findings: Findings): Outcome | undefined {
  const { name } = info;
  const { fields, errors, applied, stale } = findings;
  if (cell.state === 'absent') return undefined;
  const isAmong = (list: 'odd' | 'undecided'): boolean =>
    fields.some((field) => field[list].includes(name));
  if (isAmong('odd') || stale.some(({ pin }) => answersTo(info, pin.implementation))) return 'fail';
  if (errors.some(({ column, pinned }) => column === name && !pinned)) return 'error';
  const skips = ({ declined, pinned, any }: FieldVerdict): boolean =>
    !any && declined.includes(name) && !pinned.includes(name);
  if (fields.some(skips)) return 'skipped';
  if (applied.some(({ implementation }) => answersTo(info, implementation))) return 'known';
  // Without the expected answer, agreeing with another column shows nothing.
  if (info.role !== 'expected' && findings.lacksExpected) return 'open';
  return isAmong('undecided') || fields.some(({ any }) => any) ? 'open' : 'pass';
}

function statusOf(
  entrants: Entrant[],
  outcomes: RowVerdict['outcomes'],
  fields: FieldVerdict[],
): Status {
  const isTied = fields.some(({ camps, undecided }) => camps.length > 1 && undecided.length > 0);
  if (outcomes.includes('fail') || isTied) return 'fail';
  if (outcomes.includes('error')) return 'error';
  if (fields.some(({ shortfall }) => shortfall)) return 'unchecked';
  if (outcomes.includes('known')) return 'known';
  const platformSkips = entrants.some(
    ({ info }, at) => info.platform && outcomes[at] === 'skipped',
  );
  return platformSkips || fields.some(({ any }) => any) ? 'open' : 'pass';
}

/** Why a cell is no answer, if it is none: it failed, or its verdict says that it crashed. */
function errorIn(cell: Cell, { fields, accepts }: Rules): string | undefined {
  if (cell.state === 'error') return cell.error;
  const verdict = valueAt(cell, fields.indexOf(accepts.field));
  if (!verdict || verdict === SKIPPED || stanceOf(verdict, accepts) !== 'crashes') return undefined;
  return verdict.toUpperCase() === SKIPPED
    ? `answered ${quote(verdict)}, and only ${SKIPPED} declines a field`
    : `answered ${quote(verdict)}, and a crash is never a refusal`;
}

function valueAt(cell: Cell, index: number): string | undefined {
  return cell.state === 'answered' ? cell.values[index] : undefined;
}

function whyBroken({ field, value }: Pin, cell: Cell, rules: Rules): string | undefined {
  if (field === '*' && value === FLAKY) return undefined;
  if (field === '*' && value !== SKIPPED)
    return errorIn(cell, rules) === undefined ? 'it now answers' : undefined;
  if (cell.state !== 'answered') return 'it now gives no answer';
  const given = field === '*' ? cell.values : [cell.values[rules.fields.indexOf(field)]!];
  const other = given.find((it) => it !== value && it !== '');
  return other === undefined ? undefined : `it now answers ${quote(other)}`;
}
