// The runs that a drop could make or join. Nothing here looks into its files.
import { plural } from '../../model/words.ts';
import { useRoute } from '../links/navigation.ts';
import { pageIndex } from '../load/page-index.ts';
import { findRun } from '../run/store.ts';
import { findAddition, useAdded } from './added-runs.ts';
import type { Addition, Source } from './addition.ts';
import type { Survey } from './read/survey.ts';
import { changedFiles, corrected } from './versions.ts';

export interface Choice {
  label: string;
  addition: Addition;
  /** Nothing names the fields of this run. */
  lacksFields?: boolean;
  /** The run whose vectors it replaces, and the run to make if that one's columns do not fit. */
  replaces?: { old: Addition; fresh: Addition };
}

let lastAddedAt = 0;

export function newAddition(title: string, source: Source, suite?: string): Addition {
  const addedAt = (lastAddedAt = Math.max(Date.now(), lastAddedAt + 1));
  return { id: `~${addedAt.toString(36)}`, title, addedAt, suite, source, columns: [] };
}

export function choicesFor(survey: Survey): Choice[] {
  const { source, columns } = survey;
  if (!source) return columns.length > 0 ? runsToJoin() : [];
  const fresh = newRuns(survey, source);
  const replacing = replacements(fresh.map(({ addition }) => addition));
  if (replacing.length === 0) return fresh;
  if (survey.table || survey.title !== undefined) return [preselected(replacing) ?? replacing[0]!];
  // The same vectors again are no correction. They may be meant for another suite.
  const isCorrection = replacing.some(
    ({ addition, replaces }) => changedFiles(replaces!.old.source, addition.source).length > 0,
  );
  const isTaken = ({ addition }: Choice): boolean =>
    replacing.some((it) => it.addition.suite === addition.suite);
  return isCorrection ? replacing : [...replacing, ...fresh.filter((it) => !isTaken(it))];
}

/** The runs that a drop corrects. `fresh` are those that it would make otherwise. */
export function replacements(fresh: Addition[]): Choice[] {
  return useAdded.getState().additions.flatMap((old) => {
    const next = fresh.find(({ suite }) => suite === old.suite);
    if (!next) return [];
    const { title, addedAt, source: dropped } = next;
    const isNamesake = old.title === title && old.source.kind === dropped.kind;
    const isWhole = dropped.kind === 'manifest' || dropped.kind === 'report';
    const isSameReport = dropped.kind === 'report' && old.source.suiteId === dropped.suiteId;
    const merged = !isWhole || isSameReport ? corrected(old.source, dropped) : undefined;
    const isOtherSuite = !isSameReport && old.source.suiteId !== undefined;
    const source = merged ?? (isNamesake && !isOtherSuite ? dropped : undefined);
    if (!source) return [];
    return {
      label: `${old.title}, whose vectors it replaces`,
      addition: { ...old, source, addedAt, title: source === dropped ? title : old.title },
      lacksFields: findRun(old.id)?.loaded?.numbered,
      replaces: { old, fresh: next },
    };
  });
}

function newRuns(survey: Survey, source: Source): Choice[] {
  const { importers, namesFields } = survey;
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

export function nameOf({ folder, files }: { folder?: string; files: { path: string }[] }): string {
  if (folder !== undefined) return `${folder}/`;
  const { path } = files[0]!;
  return files.length === 1 ? path : `${path} and ${plural(files.length - 1, 'more file')}`;
}
