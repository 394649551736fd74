// One drop, from its files to its runs. It adds everything or nothing.
import { create } from 'zustand';
import { messageOf } from '../../model/errors.ts';
import { plural } from '../../model/words.ts';
import { HISTORY_ID } from '../history/choices.ts';
import { navigate, useRoute } from '../links/navigation.ts';
import { load, surveyFiles, type Loaded } from '../load/load.ts';
import { listed, show } from '../ui/text.ts';
import { isCode, withColumns, type Addition, type ColumnFile } from './addition.ts';
import { addColumns } from './changes.ts';
import { choicesFor, newAddition, preselected, replacements, type Choice } from './choices.ts';
import { notify } from './notices.ts';
import { readPicked, type Picked } from './picked-files.ts';
import type { Survey } from './read/survey.ts';
import { refusalOf } from './refusal.ts';
import type { Table } from './TablePreview.tsx';

export interface Drop extends Survey {
  table?: Table;
  choices: Choice[];
  chosen?: Choice;
  /** The names of the fields, as the visitor typed them. */
  fields?: string;
}

export type Intake =
  | { step: 'idle' | 'reading' }
  | { step: 'asking'; drop: Drop; cause?: string }
  | { step: 'refused'; cause: string };

export const useIntake = create<Intake>(() => ({ step: 'idle' }));

const MOST_NAMED = 5;

let stopper = new AbortController();

/** What runs only with the visitor's consent. */
export function codeOf({ source, columns }: Drop): ColumnFile[] {
  return [...(source?.code ?? []), ...columns.filter(isCode)];
}

export function cancelIntake(): void {
  stopper.abort();
  useIntake.setState({ step: 'idle' }, true);
}

export function takeFiles(picked: Picked[] | Promise<Picked[]>): Promise<void> {
  return attempt(async (signal) => {
    let all: Picked[] = [];
    try {
      return await take((all = await picked), signal);
    } catch (error) {
      return { step: 'refused', cause: refusalOf(error, all) };
    }
  });
}

async function take(picked: Picked[], signal: AbortSignal): Promise<Intake> {
  const { files, clutter } = await readPicked(picked, signal);
  const found = await surveyFiles(files, signal);
  const choices = choicesFor(found);
  const passedOver = [...found.passedOver, ...clutter];
  const drop = { ...found, passedOver, choices, chosen: preselected(choices) };
  const isAnswered = found.source && !found.importers && !found.columns.every(isCode);
  const isOpen = choices[1]?.replaces !== undefined || (choices.length > 1 && !isAnswered);
  if (found.table || codeOf(drop).length > 0 || isOpen) return { step: 'asking', drop };
  try {
    return await add({ ...drop, chosen: choices[0] }, signal, true);
  } catch (error) {
    if (!choices[0]?.lacksFields) throw error;
    return askAgain(drop, error);
  }
}

function askAgain(drop: Drop, error: unknown): Intake {
  const files = [
    drop.source?.files ?? [],
    drop.columns,
    ...drop.reports.map((it) => it.source.files),
  ];
  return { step: 'asking', drop, cause: refusalOf(error, files.flat()) };
}

/** Goes on with the visitor's consent and choices. If those do not work, they can choose again. */
export function confirmIntake(drop: Drop): Promise<void> {
  return attempt((signal) => add(drop, signal).catch((error) => askAgain(drop, error)));
}

async function attempt(work: (signal: AbortSignal) => Promise<Intake>): Promise<void> {
  stopper.abort();
  const { signal } = (stopper = new AbortController());
  useIntake.setState({ step: 'reading' }, true);
  const next = await work(signal);
  if (!signal.aborted) useIntake.setState(next, true);
}

async function add(drop: Drop, signal: AbortSignal, isUnasked = false): Promise<Intake> {
  const { reports, chosen, columns, passedOver } = drop;
  const ready: Parameters<typeof addColumns>[] = [];
  const prepare = async (onto: Addition, files: ColumnFile[]): Promise<Loaded> => {
    const loaded = await load(onto.suite, { ...withColumns(onto, files), isDraft: true }, signal);
    ready.push([onto, files, loaded]);
    return loaded;
  };
  for (const { title, source } of reports) {
    const fresh = newAddition(title, source);
    const earlier = replacements([fresh]).filter(
      ({ addition }) => !ready.some(([{ id }]) => id === addition.id),
    );
    const same = earlier.find(({ addition }) => addition.title === title);
    await prepare((same ?? (earlier.length === 1 ? earlier[0] : undefined))?.addition ?? fresh, []);
  }
  let aside: string | undefined;
  if (chosen) {
    const typed = chosen.lacksFields && drop.fields?.match(/[^,\s]+/g);
    const fields = typed ? [...new Set(typed)] : chosen.addition.fields;
    const described = (it: Addition): Addition => {
      const description = drop.table?.preview.description;
      return { ...it, fields, source: description ? { ...it.source, description } : it.source };
    };
    const { hasParts } = await prepare(described(chosen.addition), columns).catch((error) => {
      if (!chosen.replaces) throw error;
      // Another corpus can have the same name. If the mistake is in the drop, it shows again.
      const { old, fresh } = chosen.replaces;
      aside = `This is a new run. ${show(old.title, 120)} stays, because its columns do not fit: ${show(messageOf(error))}`;
      return prepare({ ...described(fresh), fields: typed ? fields : undefined }, columns);
    });
    if (hasParts && isUnasked && columns.length > 0) return { step: 'asking', drop };
  }
  signal.throwIfAborted();
  const kept = Promise.all(ready.map((draft) => addColumns(...draft)));
  if (aside) notify({ text: aside });
  if (passedOver.length > MOST_NAMED) {
    notify({ text: `Passed over ${plural(passedOver.length, 'file')}.`, paths: passedOver });
  } else if (passedOver.length > 0) notify({ text: `Passed over ${listed(passedOver)}.` });
  if (chosen || useRoute.getState().suite !== HISTORY_ID)
    navigate(ready.length === 1 ? { suite: ready[0]![0].id } : { params: { show: 'added' } });
  await kept;
  return { step: 'idle' };
}
