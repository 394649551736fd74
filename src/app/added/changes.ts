// What a visitor does to added runs. Whatever takes a file away can be undone.
import type { Loaded } from '../load/load.ts';
import { listed, show } from '../ui/text.ts';
import { findAddition, reviseAddition } from './added-runs.ts';
import { withColumns, without, type Addition, type ColumnFile } from './addition.ts';
import { notify } from './notices.ts';

const pathsOf = (files: ColumnFile[]): string => listed(files.map(({ path }) => path));

/** Adds files to the run `onto`, and makes that run if it is new. */
export async function addColumns(
  onto: Addition,
  files: ColumnFile[],
  loaded?: Loaded,
): Promise<void> {
  const { id, title, source } = onto;
  // Vectors that another tab has removed stay removed.
  const blank = source.kind === 'suite' || !findAddition(id) ? { ...onto, columns: [] } : undefined;
  let replaced: ColumnFile[] = [];
  const add = (addition: Addition | undefined = blank): Addition | undefined => {
    const next =
      addition && withColumns({ ...addition, fields: onto.fields ?? addition.fields }, files);
    replaced = next ? without(addition.columns, next.columns) : [];
    return next;
  };
  await reviseAddition(id, add, loaded);
  if (!findAddition(id)) {
    notify({ text: `Nothing was added to ${show(title, 120)}: another tab has removed it.` });
  } else if (replaced.length > 0) {
    const earlier = replaced;
    const text = `Replaced the earlier ${pathsOf(earlier)}.`;
    notify({ text, undo: () => addColumns(onto, earlier) });
  }
}

export function removeColumn(id: string, files: ColumnFile[]): Promise<void> {
  return remove(findAddition(id)!, files, false);
}

export function removeAddition(id: string): Promise<void> {
  const addition = findAddition(id)!;
  return remove(addition, addition.columns, true);
}

/** Files that another tab has added stay, and so do the vectors that they answer. */
async function remove(from: Addition, files: ColumnFile[], withVectors: boolean): Promise<void> {
  await reviseAddition(from.id, (addition) => {
    if (!addition) return undefined;
    const columns = without(addition.columns, files);
    const isOver = columns.length === 0 && (withVectors || addition.source.kind === 'suite');
    return isOver ? undefined : { ...addition, columns };
  });
  const isGone = withVectors && !findAddition(from.id);
  const removed = isGone ? show(from.title, 120) : pathsOf(files);
  const rest = withVectors && !isGone ? 'The run stays, with files from another tab.' : '';
  const text = `${removed && `Removed ${removed}.`} ${rest}`.trim();
  notify({ text, undo: () => addColumns(from, files) });
}
