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
import { notify } from './notices.ts';
import { readPicked, type Picked } from './picked-files.ts';
import { propose, type Proposal } from './propose.ts';
import { currentTargets } from './targets.ts';

export type Intake =
  | { step: 'idle' | 'reading' }
  | { step: 'asking'; proposals: Proposal[]; passedOver: string[] }
  | { step: 'refused'; cause: string };

export const useIntake = create<Intake>(() => ({ step: 'idle' }));

const MOST_NAMED = 5;

let stopper = new AbortController();

export function cancelIntake(): void {
  stopper.abort();
  useIntake.setState({ step: 'idle' }, true);
}

export function takeFiles(picked: Picked[] | Promise<Picked[]>): Promise<void> {
  return attempt(async (signal) => {
    const { files, clutter } = await readPicked(await picked, signal);
    const targets = await currentTargets();
    const fields = targets.flatMap((target) => target.fields);
    const found = await surveyFiles(files, fields, signal);
    const proposals = propose(found, targets, Date.now());
    const passedOver = [...found.passedOver, ...clutter];
    const isOpen = ({ chosen, columns }: Proposal): boolean =>
      chosen === undefined || columns.some(isCode);
    return proposals.some(isOpen)
      ? { step: 'asking', proposals, passedOver }
      : add(proposals, passedOver, signal);
  });
}

/** Goes on with the visitor's consent, and with a choice in every proposal. */
export function confirmIntake(proposals: Proposal[]): Promise<void> {
  const asked = useIntake.getState();
  const passedOver = asked.step === 'asking' ? asked.passedOver : [];
  return attempt((signal) => add(proposals, passedOver, signal));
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

async function add(
  proposals: Proposal[],
  passedOver: string[],
  signal: AbortSignal,
): Promise<Intake> {
  const drafts = new Map<string, [Addition, ColumnFile[]]>();
  for (const { choices, chosen, columns } of proposals) {
    const { addition } = choices[chosen!]!;
    const [onto, files] = drafts.get(addition.id) ?? [addition, []];
    drafts.set(onto.id, [onto, [...files, ...columns]]);
  }
  const ready: [Addition, ColumnFile[], Loaded][] = [];
  for (const [onto, files] of drafts.values()) {
    const draft = { ...withColumns(onto, files), isDraft: true };
    ready.push([onto, files, await load(onto.suite, draft, signal)]);
  }
  signal.throwIfAborted();
  const kept = Promise.all(ready.map((draft) => addColumns(...draft)));
  if (passedOver.length > MOST_NAMED) {
    notify({ text: `Passed over ${plural(passedOver.length, 'file')}.`, paths: passedOver });
  } else if (passedOver.length > 0) notify({ text: `Passed over ${listed(passedOver)}.` });
  const toCompare =
    ready.every(([{ source }]) => source.kind === 'report') &&
    useRoute.getState().suite === HISTORY_ID;
  if (!toCompare)
    navigate(ready.length === 1 ? { suite: ready[0]![0].id } : { params: { show: 'added' } });
  await kept;
  return { step: 'idle' };
}
