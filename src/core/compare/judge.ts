import { stanceOf, type Accepts } from '../accepts.ts';
import { ANY, SKIPPED } from '../vector.ts';
import { quote } from '../words.ts';
import type { Cell, ColumnInfo } from './column.ts';
import type { Pin } from './pins.ts';
import type { Status } from './status.ts';

/** The columns that gave one value. */
export interface Camp {
  value: string;
  columns: string[];
}

export interface FieldVerdict {
  field: string;
  /** The compared answers, the largest camp first. More than one camp is a disagreement. */
  camps: Camp[];
  /** The columns outside a camp that is larger than every other; none if there is no such camp. */
  odd: string[];
  /** The columns that said `SKIPPED`. */
  declined: string[];
  /** The columns whose answer an exception pins. */
  pinned: string[];
  /** A recording allows any answer, so nothing was compared. */
  any: boolean;
  /** Why the field is NOT COMPARED, if it is. */
  shortfall?: string;
}

export interface RowVerdict {
  status: Status;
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

export interface Rules {
  fields: readonly string[];
  minLive: number;
}

/** Decides one row, as the table of statuses in docs/comparison.md says. */
export function judgeRow(entrants: Entrant[], pins: readonly Pin[], rules: Rules): RowVerdict {
  const applied: Pin[] = [];
  const stale: RowVerdict['stale'] = [];
  for (const pin of pins) {
    const cell = entrants.find(({ info }) => info.name === pin.implementation)?.cell;
    const index = rules.fields.indexOf(pin.field);
    if (!cell || cell.state === 'absent' || valueAt(cell, index) === '') continue;
    const why = whyBroken(pin, cell, index);
    if (why) stale.push({ pin, why });
    else applied.push(pin);
  }

  const fields = rules.fields.map((_, index) => judgeField(index, entrants, applied, rules));
  for (const pin of applied) {
    const camps = fields.find(({ field }) => field === pin.field)?.camps;
    if (camps?.length === 1 && camps[0]!.value === pin.value) {
      stale.push({ pin, why: 'the others give the pinned value too' });
    }
  }
  const errors = entrants.flatMap(({ info: { name }, cell }) =>
    cell.state === 'error'
      ? [{ column: name, error: cell.error, pinned: isPinned(applied, name, '*') }]
      : [],
  );
  const holding = applied.filter((pin) => !stale.some((entry) => entry.pin === pin));
  const verdict = { fields, errors, applied: holding, stale };
  return { status: statusOf(verdict, entrants), ...verdict };
}

function statusOf(verdict: Omit<RowVerdict, 'status'>, entrants: Entrant[]): Status {
  const { fields, errors, applied, stale } = verdict;
  if (stale.length > 0 || fields.some(({ camps }) => camps.length > 1)) return 'fail';
  if (errors.some(({ pinned }) => !pinned)) return 'error';
  if (fields.some(({ shortfall }) => shortfall)) return 'unchecked';
  if (applied.length > 0) return 'known';
  const platformDeclined = entrants.some(
    ({ info }) => info.platform && fields.some(({ declined }) => declined.includes(info.name)),
  );
  return platformDeclined || fields.some(({ any }) => any) ? 'open' : 'pass';
}

function valueAt(cell: Cell, index: number): string | undefined {
  return cell.state === 'answered' ? cell.values[index] : undefined;
}

function whyBroken(pin: Pin, cell: Cell, index: number): string | undefined {
  if (pin.field === '*') return cell.state === 'error' ? undefined : 'it now answers';
  const value = valueAt(cell, index);
  if (value === undefined) return 'it now gives no answer';
  return value === pin.value ? undefined : `it now answers ${quote(value)}`;
}

function isPinned(applied: readonly Pin[], column: string, field: string): boolean {
  return applied.some(
    (pin) => pin.implementation === column && (pin.field === field || pin.field === '*'),
  );
}

function judgeField(
  index: number,
  entrants: Entrant[],
  applied: readonly Pin[],
  { fields, minLive }: Rules,
): FieldVerdict {
  const field = fields[index]!;
  const verdict: FieldVerdict = { field, camps: [], odd: [], declined: [], pinned: [], any: false };
  let answers = 0;
  let live = 0;
  const stances: [value: string, column: string, accepts: Accepts][] = [];
  for (const { info, cell } of entrants) {
    if (info.accepts && valueAt(cell, fields.indexOf(info.accepts.field)) === ANY)
      verdict.any = true;
    const value = valueAt(cell, index);
    if (value === SKIPPED) verdict.declined.push(info.name);
    if (isPinned(applied, info.name, field)) verdict.pinned.push(info.name);
    else if (value === ANY) verdict.any = true;
    else if (!value || value === SKIPPED) continue;
    else if (info.accepts?.field === field) stances.push([value, info.name, info.accepts]);
    else join(verdict.camps, value, info.name);
    answers++;
    if (info.kind === 'live') live++;
  }
  if (verdict.any) return { ...verdict, camps: [] };
  for (const stance of stances) joinByStance(verdict.camps, ...stance);

  const [largest, ...others] = verdict.camps.sort(largestFirst);
  if (largest && others.every(({ columns }) => columns.length < largest.columns.length)) {
    verdict.odd = others.flatMap(({ columns }) => columns);
  }
  if (answers === 0) verdict.shortfall = 'no answers';
  else if (!largest) verdict.shortfall = 'only pinned answers';
  else if (answers === 1) verdict.shortfall = `only ${largest.columns[0]} answered`;
  else if (live < minLive) verdict.shortfall = `${live} of the ${minLive} live answers required`;
  return verdict;
}

function join(camps: Camp[], value: string, column: string): void {
  const camp = camps.find((candidate) => candidate.value === value);
  if (camp) camp.columns.push(column);
  else camps.push({ value, columns: [column] });
}

/** Sides with the largest camp of its stance, and breaks no tie between words that it never said. */
function joinByStance(camps: Camp[], value: string, column: string, accepts: Accepts): void {
  const stance = stanceOf(value, accepts);
  const alike = camps.sort(largestFirst).filter((camp) => stanceOf(camp.value, accepts) === stance);
  const largest = alike.filter(({ columns }) => columns.length === alike[0]!.columns.length);
  if (largest.length < 2) join(camps, largest[0]?.value ?? value, column);
  else largest.find((camp) => camp.value === value)?.columns.push(column);
}

function largestFirst(a: Camp, b: Camp): number {
  return b.columns.length - a.columns.length;
}

/** Compared values are exact, but a reader should hear when the difference is hard to see. */
export function subtleDifference(camps: readonly Camp[]): string | undefined {
  const collide = (fold: (value: string) => string): boolean =>
    new Set(camps.map(({ value }) => fold(value))).size < camps.length;
  const unspaced = (value: string): string => value.replace(/\s+/g, '');
  if (collide((value) => value.toLowerCase())) return 'values differ only in case';
  if (collide(unspaced)) return 'values differ only in white space';
  if (!collide((value) => unspaced(value).toLowerCase())) return undefined;
  return 'values differ only in case and white space';
}
