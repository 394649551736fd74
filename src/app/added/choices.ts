// The runs that a drop could make or join. Nothing here looks into its files.
import { plural } from '../../model/words.ts';
import { useRoute } from '../links/navigation.ts';
import { pageIndex } from '../load/page-index.ts';
import { findRun } from '../run/store.ts';
import { findAddition, useAdded } from './added-runs.ts';
import type { Addition, Source } from './addition.ts';
import type { Survey } from './read/survey.ts';

export interface Choice {
  label: string;
  addition: Addition;
  /** Nothing names the fields of this run. */
  lacksFields?: boolean;
}

let lastAddedAt = 0;

export function newAddition(title: string, source: Source, suite?: string): Addition {
  const addedAt = (lastAddedAt = Math.max(Date.now(), lastAddedAt + 1));
  return { id: `~${addedAt.toString(36)}`, title, addedAt, suite, source, columns: [] };
}

export function choicesFor(survey: Survey): Choice[] {
  const { source, importers, namesFields, columns } = survey;
  if (!source) return columns.length > 0 ? runsToJoin() : [];
  if (survey.table)
    return [{ label: nameOf(source), addition: newAddition(nameOf(source), source) }];
  if (survey.title !== undefined)
    return [{ label: survey.title, addition: newAddition(survey.title, source) }];
  const name = nameOf(source);
  const suites = pageIndex.suites
    .filter(({ id }) => importers?.includes(id) ?? source.kind !== 'opaque')
    .map(({ id, title }) => ({
      label: title,
      addition: newAddition(`${title}: ${name}`, source, id),
    }));
  if (importers) return suites;
  const label = 'No suite: only the columns that you add';
  return [{ label, addition: newAddition(name, source), lacksFields: !namesFields }, ...suites];
}

function runsToJoin(): Choice[] {
  const suites = pageIndex.suites.map(({ id: suite, title }): Choice => {
    // Columns never join a suite's own run, which alone makes the verdict.
    const id = `~with-${suite}`;
    const fresh = newAddition(`${title}, with your columns`, { kind: 'suite', files: [] }, suite);
    return { label: title, addition: findAddition(id) ?? { ...fresh, id } };
  });
  const corpora = useAdded
    .getState()
    .additions.filter(({ source }) => source.kind !== 'suite' && source.kind !== 'report')
    .map((addition) => ({
      label: addition.title,
      addition,
      lacksFields: findRun(addition.id)?.loaded?.numbered,
    }));
  return [...suites, ...corpora];
}

/** The only choice, or else that of the open view. */
export function preselected(choices: Choice[]): Choice | undefined {
  const open = useRoute.getState().suite;
  const suite = findAddition(open)?.suite ?? open;
  if (choices.length === 1 || open === undefined) return choices[1] ? undefined : choices[0];
  return (
    choices.find(({ addition }) => addition.id === open) ??
    choices.find(({ addition }) => addition.suite === suite)
  );
}

export function nameOf({ folder, files }: Pick<Source, 'folder' | 'files'>): string {
  if (folder !== undefined) return `${folder}/`;
  const { path } = files[0]!;
  return files.length === 1 ? path : `${path} and ${plural(files.length - 1, 'more file')}`;
}
