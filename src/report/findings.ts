import type { Comparison } from '../model/comparison.ts';
import { expectedAmong, isDisputed } from '../model/diff/disputes.ts';
import { placeOf } from '../model/environments.ts';
import type { FieldVerdict, RowVerdict } from '../model/judge.ts';

/** Rows of which the same can be said. */
export interface Group {
  summary: string;
  /** Further lines, such as the tail of stderr. */
  detail?: string;
  rows: number[];
}

/** Everything in a comparison that is not a plain pass, with alike rows together. */
export interface Findings {
  notAnswered: Group[];
  notCompared: Group[];
  declined: Group[];
  withheld: Group[];
  disagreements: Group[];
  stalePins: Group[];
  known: Group[];
  /** The rows on which two implementations differ, for each pair that does. */
  pairs: Group[];
}

type Kind = keyof Findings;

export function findingsOf(comparison: Comparison): Findings {
  const findings: Findings = {
    notAnswered: [],
    notCompared: [],
    declined: [],
    withheld: [],
    disagreements: [],
    stalePins: [],
    known: [],
    pairs: [],
  };
  const groups = new Map<string, Group>();
  for (let row = 0; row < comparison.corpus.size; row++) {
    const verdict = comparison.plainlyPasses(row) ? undefined : comparison.verdict(row);
    if (!verdict) continue;
    for (const [kind, text] of remarksOn(comparison, row, verdict)) {
      const [summary = '', ...detail] = text.split('\n');
      let group = groups.get(`${kind} ${text}`);
      if (!group) {
        group = { summary, ...(detail.length > 0 && { detail: detail.join('\n') }), rows: [] };
        groups.set(`${kind} ${text}`, group);
        findings[kind].push(group);
      }
      if (group.rows.at(-1) !== row) group.rows.push(row);
    }
  }
  return findings;
}

/** What there is to say about one row, in the same words for every row that is alike. */
export function* remarksOn(
  comparison: Comparison,
  row: number,
  verdict: RowVerdict,
): Generator<[Kind, string]> {
  const { fields, errors, applied, stale } = verdict;
  const names = comparison.columns.map(({ name }) => name);
  const withheld = comparison.withheld.get(row);
  if (withheld !== undefined) yield ['withheld', withheld];
  for (const column of comparison.columns) {
    const cell = column.cell(row);
    if (cell.state === 'withheld') yield ['withheld', `${column.name}: ${cell.why}`];
  }
  const unpinned = errors.filter(({ pinned }) => !pinned);
  for (const { column, error } of unpinned) yield ['notAnswered', `${column}: ${error}`];

  // Where a column failed, that is the reason for too few answers, and it has been given.
  const shortfalls = unpinned.length > 0 ? [] : fields.map(({ shortfall }) => shortfall);
  for (const shortfall of new Set(shortfalls)) {
    if (shortfall === undefined) continue;
    const affected = fields.filter((field) => field.shortfall === shortfall);
    yield ['notCompared', `${fieldList(affected)}: ${shortfall}`];
  }
  for (const name of names) {
    const skipped = fields.filter(({ declined }) => declined.includes(name));
    if (skipped.length > 0) yield ['declined', `${name} SKIPPED ${fieldList(skipped)}`];
  }

  const differing = fields.filter(isDisputed);
  const expected = expectedAmong(comparison, names);
  // Against an expected column it matters who is wrong, and not who is wrong alike.
  const isHeld = ({ camps, odd }: FieldVerdict): boolean =>
    odd.length > 0 && camps[0]!.columns.some((name) => expected.includes(name));
  if (differing.length > 0) {
    const splits = differing.map((field) => {
      const { camps, odd } = field;
      if (odd.includes(camps[0]!.columns[0]!)) return `${odd.join(', ')}: no valid answer`;
      const sides = isHeld(field) ? [camps[0]!.columns, odd] : camps.map(({ columns }) => columns);
      return sides.map((columns) => columns.join(', ')).join(' ≠ ');
    });
    yield ['disagreements', `${[...new Set(splits)].join('; ')} on ${fieldList(differing)}`];
  }
  // Environments are never held to each other.
  const meet = (...pair: string[]): boolean =>
    new Set(pair.flatMap((name) => placeOf(comparison.column(name)!.info) ?? [])).size < 2;
  for (const field of differing) {
    const campOf = (name: string): number =>
      field.camps.findIndex(({ columns }) => columns.includes(name));
    const compared = names.filter((name) => campOf(name) >= 0);
    for (const [index, a] of compared.entries()) {
      for (const b of compared.slice(index + 1)) {
        const counts = !isHeld(field) || expected.includes(a) || expected.includes(b);
        if (counts && meet(a, b) && campOf(a) !== campOf(b)) yield ['pairs', `${a} vs ${b}`];
      }
    }
  }
  for (const { pin, why } of stale) {
    const line = pin.place ? ` (${pin.place.file}:${pin.place.line})` : '';
    yield [
      'stalePins',
      `${pin.implementation} is pinned to ${pin.value} on ${pin.field}, but ${why}${line}`,
    ];
  }
  for (const { implementation, reason } of applied) yield ['known', `${implementation}: ${reason}`];
}

function fieldList(fields: readonly { field: string }[]): string {
  return fields.map(({ field }) => field).join(', ');
}
