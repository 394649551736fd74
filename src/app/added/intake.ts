// One drop, from its files to its runs. It adds everything or nothing.
import { create } from 'zustand';
import { messageOf } from '../../core/errors.ts';
import { HISTORY_ID } from '../history/choices.ts';
import { navigate, useRoute } from '../links/navigation.ts';
import { load, surveyFiles, type Loaded } from '../load/load.ts';
import { putAddition } from './added-runs.ts';
import { isCode, withColumns, type Addition } from './addition.ts';
import { readPicked, type Picked } from './picked-files.ts';
import { propose, type Proposal } from './propose.ts';
import { currentTargets } from './targets.ts';

export type Intake =
  | { step: 'idle' | 'reading' }
  | { step: 'asking'; proposals: Proposal[] }
  | { step: 'refused'; cause: string };

export const useIntake = create<Intake>(() => ({ step: 'idle' }));

let stopper = new AbortController();

export function cancelIntake(): void {
  stopper.abort();
  useIntake.setState({ step: 'idle' }, true);
}

export function takeFiles(picked: Picked[] | Promise<Picked[]>): Promise<void> {
  return attempt(async (signal) => {
    const files = await readPicked(await picked, signal);
    const targets = await currentTargets();
    const fields = targets.flatMap((target) => target.fields);
    const proposals = propose(await surveyFiles(files, fields, signal), targets, Date.now());
    const isOpen = ({ chosen, columns }: Proposal): boolean =>
      chosen === undefined || columns.some(isCode);
    return proposals.some(isOpen) ? { step: 'asking', proposals } : add(proposals, signal);
  });
}

/** Goes on with the visitor's consent, and with a choice in every proposal. */
export function confirmIntake(proposals: Proposal[]): Promise<void> {
  return attempt((signal) => add(proposals, signal));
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

async function add(proposals: Proposal[], signal: AbortSignal): Promise<Intake> {
  const drafts = new Map<string, Addition>();
  for (const { choices, chosen, columns } of proposals) {
    const { addition } = choices[chosen!]!;
    drafts.set(addition.id, withColumns(drafts.get(addition.id) ?? addition, columns));
  }
  const ready: [Addition, Loaded][] = [];
  for (const draft of drafts.values()) ready.push([draft, await load(draft.suite, draft, signal)]);
  signal.throwIfAborted();
  const kept = Promise.all(ready.map((pair) => putAddition(...pair)));
  const toCompare =
    ready.every(([{ source }]) => source.kind === 'report') &&
    useRoute.getState().suite === HISTORY_ID;
  if (!toCompare)
    navigate(ready.length === 1 ? { suite: ready[0]![0].id } : { params: { show: 'added' } });
  await kept;
  return { step: 'idle' };
}
