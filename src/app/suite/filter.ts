import { OUTCOMES, STATUSES, type Status } from '../../model/status.ts';
import { globMatcher } from '../../model/glob.ts';
import { dissentOf } from '../../report/dissent.ts';
import { requirementMatcher } from '../../report/coverage.ts';
import type { Params } from '../links/route.ts';
import type { Loaded } from '../load/load.ts';
import { inSlices } from '../run/slices.ts';

/** The params of a link that choose rows. A vector's link keeps them, for stepping through them. */
export const FILTERS = [
  'status',
  'group',
  'nthGroup',
  'q',
  'requirement',
  'differing',
  'column',
  'outcome',
] as const;

export type Filter = Partial<Record<(typeof FILTERS)[number], string>>;

export function filterIn(params: Params): Filter {
  return Object.fromEntries(
    FILTERS.flatMap((name) => (params[name] ? [[name, params[name]]] : [])),
  );
}

export function statusesIn(status: string | undefined): Status[] {
  return STATUSES.filter((known) => status?.split(',').includes(known));
}

/** Whether a row is among those that the filter asks for. Rows from `decided` on have no status. */
export function rowTest(
  { comparison, groups, suite }: Pick<Loaded, 'comparison' | 'groups' | 'suite'>,
  { status, group, nthGroup, q = '', requirement, differing, column: name, outcome }: Filter,
  decided: number,
): (row: number) => boolean {
  const statuses = statusesIn(status);
  const groupIndex = group
    ? groups.names.indexOf(group)
    : nthGroup
      ? Number(nthGroup) - 1
      : undefined;
  const outcomes = outcome ? outcome.split(',') : OUTCOMES;
  // An outcome with no column is that of any column.
  const judged = comparison.columns.flatMap((it, at) => (!name || it.name === name ? [at] : []));
  const hasOutcome = (row: number): boolean =>
    judged.some((at) => outcomes.some((it) => it === comparison.outcomeAt(row, at)));
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const globs = words.filter((word) => word.includes('*')).map(globMatcher);
  const plain = words.filter((word) => !word.includes('*'));
  const covers = requirementMatcher(requirement, suite?.requirements ?? [], comparison.corpus);

  const textOf = (row: number): string => {
    const said = comparison.columns.map((column) => {
      const cell = column.cell(row);
      if (cell.state === 'answered') return `${cell.values.join(' ')} ${cell.note}`;
      return cell.state === 'error' ? cell.error : '';
    });
    return [groups.names[groups.ofRow[row]!], ...said].join(' ').toLowerCase();
  };
  return (row) => {
    if (groupIndex !== undefined && groups.ofRow[row] !== groupIndex) return false;
    if (statuses.length > 0 && (row >= decided || !statuses.includes(comparison.status(row)!))) {
      return false;
    }
    if ((name || outcome) && (row >= decided || !hasOutcome(row))) return false;
    if (requirement && !covers(comparison.corpus.id(row), row)) return false;
    if (differing && dissentOf(comparison, row)?.key !== differing) return false;
    if (words.length === 0) return true;
    const id = comparison.corpus.id(row).toLowerCase();
    let text: string | undefined;
    return (
      globs.every((matches) => matches(id)) &&
      plain.every((word) => id.includes(word) || (text ??= textOf(row)).includes(word))
    );
  };
}

export async function filterRows(
  size: number,
  test: (row: number) => boolean,
  signal?: AbortSignal,
): Promise<Uint32Array> {
  const rows = new Uint32Array(size);
  let [row, found] = [0, 0];
  await inSlices(() => {
    if (row < size && test(row)) rows[found++] = row;
    return ++row < size;
  }, signal);
  return rows.subarray(0, found);
}
