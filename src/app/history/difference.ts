import type { Change } from '../../report/changes.ts';
import { changesSince, type Snapshot } from '../../report/snapshot.ts';
import { plural } from '../../model/words.ts';
import { drain } from '../run/slices.ts';
import { listed } from '../ui/text.ts';

export interface Difference {
  /** The suites that both runs have. Nothing is said of the rows of any other. */
  suites: string[];
  changes: Change[];
  /** What else differs, and what could not be compared. */
  remarks: string[];
}

export async function differenceOf(
  before: Snapshot[],
  after: Snapshot[],
  signal?: AbortSignal,
): Promise<Difference> {
  const difference: Difference = { suites: [], changes: [], remarks: [] };
  const ids = (snapshots: Snapshot[]): string[] => snapshots.map(({ id }) => id);
  difference.remarks.push(...unshared('Suites', ids(before), ids(after)));
  for (const is of after) {
    const was = before.find(({ id }) => id === is.id);
    if (!was) continue;
    difference.suites.push(is.id);
    difference.changes = difference.changes.concat(await drain(changesSince(was, is), signal));
    difference.remarks.push(...remarksOn(was, is));
  }
  return difference;
}

function* remarksOn(was: Snapshot, is: Snapshot): Generator<string> {
  const { id } = is;
  if (was.corpusSha256 !== is.corpusSha256) yield `The corpus of ${id} is not the same in both.`;
  yield* unshared(`Implementations of ${id}`, was.columns, is.columns);
  yield* unshared(`Fields of ${id}`, was.fields, is.fields);
  const bare = Math.max(was.bare, is.bare);
  if (bare > 0) {
    yield `${id} is too large to keep whole: for its last ${plural(bare, 'vector')}, only statuses are compared.`;
  }
}

function unshared(what: string, before: readonly string[], after: readonly string[]): string[] {
  const only = (side: string, mine: readonly string[], theirs: readonly string[]): string[] => {
    const names = mine.filter((name) => !theirs.includes(name));
    return names.length > 0 ? [`${what} only in ${side}, and not compared: ${listed(names)}.`] : [];
  };
  return [...only('Before', before, after), ...only('After', after, before)];
}
