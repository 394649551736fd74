// What a visitor does to added runs. Whatever takes a file away can be undone.
import type { Loaded } from '../load/load.ts';
import { listed, show } from '../ui/text.ts';
import { findAddition, reviseAddition } from './added-runs.ts';
import { isSameFile, withColumns, without, type Addition, type ColumnFile } from './addition.ts';
import { notify } from './notices.ts';
import { changedFiles } from './versions.ts';

const MOST_NAMED = 5;

const pathsOf = (files: ColumnFile[]): string => listed(files.map(({ path }) => path));

/**
 * Adds files to the run `onto`, and makes that run if it is new. If `onto` was added later than the
 * run of its id, its vectors take the place of that one's.
 */
export async function addColumns(
  onto: Addition,
  files: ColumnFile[],
  loaded?: Loaded,
): Promise<void> {
  const { id, title, source, addedAt } = onto;
  const known = findAddition(id);
  // Vectors that another tab has removed stay removed.
  const blank = source.kind === 'suite' || !known ? { ...onto, columns: [] } : undefined;
  const vectors = !blank && known!.addedAt !== addedAt && { title, source, addedAt };
  let step: { before: Addition; after: Addition } | undefined;
  const add = (before: Addition | undefined = blank): Addition | undefined => {
    if (!before) return undefined;
    const fields = onto.fields ?? before.fields;
    step = { before, after: withColumns({ ...before, ...vectors, fields }, files) };
    return step.after;
  };
  await reviseAddition(id, add, loaded);
  if (step && findAddition(id)) offerUndo(step.before, step.after);
  else notify({ text: `Nothing was added to ${show(title, 120)}: another tab has removed it.` });
}

function offerUndo(before: Addition, after: Addition): void {
  const { id, title, source, addedAt, fields } = before;
  const replaced = without(before.columns, after.columns);
  const isNewSource = after.source !== source;
  if (replaced.length === 0 && !isNewSource) return;
  const changed = isNewSource ? changedFiles(source, after.source) : [];
  const names = [...(changed.length > MOST_NAMED ? [] : changed), ...replaced].map(
    ({ path }) => path,
  );
  if (changed.length > MOST_NAMED || names.length === 0) names.unshift(title);
  const brought = without(after.columns, before.columns);
  const putBack = (file: ColumnFile): ColumnFile[] => {
    if (!brought.some((it) => it.path === file.path && isSameFile(it, file))) return [file];
    const old = replaced.filter(({ path }) => path === file.path);
    // What came with other vectors may not fit the earlier ones.
    return old.length > 0 || isNewSource ? old : [file];
  };
  const vectors = isNewSource && { title, source, addedAt, fields };
  notify({
    text: `Replaced the earlier ${listed(names)}.`,
    undo: () =>
      reviseAddition(id, (now) =>
        now ? { ...now, ...vectors, columns: now.columns.flatMap(putBack) } : before,
      ),
  });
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
  notify({ text, undo: () => addColumns(findAddition(from.id) ?? from, files) });
}
