import type { Comparison } from '../model/comparison.ts';
import { expectedAmong, nameList } from '../model/diff/disputes.ts';
import { visible } from '../model/escape.ts';
import type { FieldVerdict, RowVerdict } from '../model/judge.ts';

/** Which columns differ on a row, whatever the fields. */
export interface Dissent {
  /** The same for every row on which the same columns differ. */
  key: string;
  /** An exception pins each of the differences. */
  known: boolean;
  /** The columns that differ from the rest. Where no camp is the largest, every camp. */
  camps: string[][];
  /** Whom they differ from, as `baseOf` gives it. */
  against: string[];
  fields: string[];
}

export interface DissentGroup extends Omit<Dissent, 'fields'> {
  rows: number[];
  /** On how many of the rows each field differs. */
  fields: Map<string, number>;
}

/** The columns under suspicion on a field. Where no camp is the largest, that is all of them. */
export function suspectsOf({ camps, odd }: FieldVerdict): string[] {
  return camps.length > 1 && odd.length === 0 ? camps.flatMap(({ columns }) => columns) : odd;
}

/**
 * What the odd columns are held to on some fields: the expected columns or, where those are silent,
 * the largest camp. It is empty in a suite with no expected column.
 */
export function baseOf(comparison: Comparison, fields: FieldVerdict[]): string[] {
  if (!comparison.columns.some(({ info }) => info.role === 'expected')) return [];
  const bases = fields.flatMap(({ camps, odd }) => {
    const right = camps.flatMap(({ columns }) => columns).filter((name) => !odd.includes(name));
    const expected = expectedAmong(comparison, right);
    return expected.length > 0 ? expected : right;
  });
  return [...new Set(bases)];
}

export function describeBase(base: readonly string[]): string {
  return visible(nameList(base)) || 'the others';
}

/** Undefined where no two answers differ. Declining or crashing is not an answer. */
export function dissentOf(comparison: Comparison, row: number): Dissent | undefined {
  const status = comparison.status(row);
  const verdict = status === 'fail' || status === 'known' ? comparison.verdict(row) : undefined;
  if (!verdict) return undefined;
  const known = status === 'known';
  const differing = verdict.fields.filter((field) =>
    known ? pinnedAnswers(field, verdict).length > 0 : field.camps.length > 1,
  );
  if (differing.length === 0) return undefined;

  const names = comparison.columns.map(({ name }) => name);
  const apart = differing.flatMap((field) => (known ? pinnedAnswers(field, verdict) : field.odd));
  const tied = !known && differing.some(({ odd }) => odd.length === 0);
  const camps = tied ? campsAcross(differing, names) : [names.filter((n) => apart.includes(n))];
  const key = camps.map((camp) => camp.join(', ')).join(' ≠ ');
  const against = baseOf(comparison, differing);
  return { key, known, camps, against, fields: differing.map(({ field }) => field) };
}

/** The first `rows` rows in groups: failing before known, and the largest first. Yields to be paused. */
export function* groupDissent(
  comparison: Comparison,
  rows: number,
): Generator<void, DissentGroup[]> {
  const groups = new Map<string, DissentGroup>();
  for (let row = 0; row < rows; row++) {
    yield;
    const dissent = dissentOf(comparison, row);
    if (!dissent) continue;
    const name = `${dissent.known} ${dissent.key}`;
    if (!groups.has(name)) groups.set(name, { ...dissent, rows: [], fields: new Map() });
    const group = groups.get(name)!;
    group.rows.push(row);
    group.against = [...new Set([...group.against, ...dissent.against])];
    for (const field of dissent.fields) group.fields.set(field, (group.fields.get(field) ?? 0) + 1);
  }
  return [...groups.values()].sort(
    (a, b) => Number(a.known) - Number(b.known) || b.rows.length - a.rows.length,
  );
}

function pinnedAnswers({ pinned, declined, any }: FieldVerdict, { errors }: RowVerdict): string[] {
  const silent = [...declined, ...errors.map(({ column }) => column)];
  return any ? [] : pinned.filter((name) => !silent.includes(name));
}

/** Two columns stand together only if they do so on every field. */
function campsAcross(fields: FieldVerdict[], names: string[]): string[][] {
  const together = new Map<string, string[]>();
  for (const name of names) {
    const sides = fields.map(({ camps }) => camps.findIndex((c) => c.columns.includes(name)));
    if (sides.every((side) => side < 0)) continue;
    together.set(sides.join(), [...(together.get(sides.join()) ?? []), name]);
  }
  return [...together.values()];
}
