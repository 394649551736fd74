// One drop, from its files to its runs. It adds everything or nothing.
import { create } from 'zustand';
import { messageOf } from '../../model/errors.ts';
import { plural } from '../../model/words.ts';
import { HISTORY_ID } from '../history/choices.ts';
import { navigate, useRoute } from '../links/navigation.ts';
import { load, surveyFiles, type Loaded } from '../load/load.ts';
import { listed } from '../ui/text.ts';
import { isCode, withColumns, type Addition, type ColumnFile } from './addition.ts';
import { addColumns } from './changes.ts';
import { choicesFor, newAddition, preselected, type Choice } from './choices.ts';
import { notify } from './notices.ts';
import { readPicked, type Picked } from './picked-files.ts';
import type { Survey } from './read/survey.ts';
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
    const { files, clutter } = await readPicked(await picked, signal);
    const found = await surveyFiles(files, signal);
    const choices = choicesFor(found);
    const passedOver = [...found.passedOver, ...clutter];
    const drop = { ...found, passedOver, choices, chosen: preselected(choices) };
    const isAnswered = found.source && !found.importers && !found.columns.every(isCode);
    if (found.table || codeOf(drop).length > 0 || (choices.length > 1 && !isAnswered))
      return { step: 'asking', drop };
    try {
      return await add({ ...drop, chosen: choices[0] }, signal, true);
    } catch (error) {
      if (!choices[0]?.lacksFields) throw error;
      return { step: 'asking', drop, cause: messageOf(error) };
    }
  });
}

/** Goes on with the visitor's consent and choices. If those do not work, they can choose again. */
export function confirmIntake(drop: Drop): Promise<void> {
  return attempt((signal) =>
    add(drop, signal).catch((error) => ({ step: 'asking', drop, cause: messageOf(error) })),
  );
}

async function attempt(work: (signal: AbortSignal) => Promise<Intake>): Promise<void> {
  stopper.abort();
  const { signal } = (stopper = new AbortController());
  useIntake.setState({ step: 'reading' }, true);
  const next = await work(signal).catch((error): Intake => ({
    step: 'refused',
    cause: messageOf(error),
  }));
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
  for (const { title, source } of reports) await prepare(newAddition(title, source), []);
  if (chosen) {
    const typed = chosen.lacksFields && drop.fields?.match(/[^,\s]+/g);
    const fields = typed ? [...new Set(typed)] : chosen.addition.fields;
    const source = {
      ...chosen.addition.source,
      ...(drop.table && { description: drop.table.preview.description }),
    };
    const { hasParts } = await prepare({ ...chosen.addition, source, fields }, columns);
    if (hasParts && isUnasked) return { step: 'asking', drop };
  }
  signal.throwIfAborted();
  const kept = Promise.all(ready.map((draft) => addColumns(...draft)));
  if (passedOver.length > MOST_NAMED) {
    notify({ text: `Passed over ${plural(passedOver.length, 'file')}.`, paths: passedOver });
  } else if (passedOver.length > 0) notify({ text: `Passed over ${listed(passedOver)}.` });
  if (chosen || useRoute.getState().suite !== HISTORY_ID)
    navigate(ready.length === 1 ? { suite: ready[0]![0].id } : { params: { show: 'added' } });
  await kept;
  return { step: 'idle' };
}
