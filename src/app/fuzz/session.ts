// A campaign lives outside its view, so that it goes on while a finding is open in the editor.
import { create } from 'zustand';
import { messageOf } from '../../model/errors.ts';
import { Campaign, type Outcome } from '../../engine/fuzz/campaign.ts';
import { gradingRules, type GradingRules } from '../../engine/fuzz/grade.ts';
import { Seeds } from '../../engine/fuzz/seeds.ts';
import { describeSeeds } from '../../engine/fuzz/wording.ts';
import type { Loaded } from '../load/load.ts';
import type { LoadedRun } from '../run/store.ts';
import { whenReplaced } from '../run/when-replaced.ts';
import { evaluatorFor, newTools } from '../run/workers.ts';

/** Grading a batch is one task of the main thread. */
const BATCH_SIZE = 200;
const REDRAW_MS = 120;

export interface Settings {
  seed: number;
  count: number;
  /** As for `--filter`. */
  filter: string[];
  includeKnown: boolean;
}

export interface Session extends Settings, GradingRules {
  phase: 'searching' | 'shrinking' | 'done';
  /** Which vectors are mutated, in words. */
  sources?: string;
  outcome?: Outcome;
  /** The time spent searching. */
  seconds: number;
  /** Why it could not start, or go on. */
  problem?: string;
  /** Ends the present phase. */
  stop: () => void;
}

/** The latest campaign of each run, by its id. */
export const useSessions = create<{ byRun: Map<string, Session> }>(() => ({ byRun: new Map() }));

export async function startSession(run: LoadedRun, settings: Settings): Promise<void> {
  const { id, loaded } = run;
  const rules = gradingRules(loaded.comparison);
  const [searching, shrinking] = [new AbortController(), new AbortController()];
  let session: Session = {
    ...settings,
    ...rules,
    phase: 'searching',
    seconds: 0,
    stop: () => searching.abort(),
  };
  let isDiscarded = false;
  const update = (changes: Partial<Session>): void => {
    session = { ...session, ...changes };
    if (isDiscarded) return;
    useSessions.setState(({ byRun }) => ({ byRun: new Map(byRun).set(id, session) }));
  };
  whenReplaced(run, () => {
    isDiscarded = true;
    for (const phase of [searching, shrinking]) phase.abort();
    useSessions.setState(({ byRun }) => ({
      byRun: new Map([...byRun].filter(([key]) => key !== id)),
    }));
  });

  const mutator = newTools(loaded.suite!);
  const jurors = loaded.comparison.liveColumns.map((column) => ({
    info: column.info,
    evaluator: evaluatorFor(loaded, column),
    covers: loaded.suite!.live.find(({ name }) => name === column.name)?.covers,
  }));
  const startedAt = performance.now();
  let campaign: Campaign | undefined;
  const progress = (): Partial<Session> => ({
    outcome: campaign?.outcome(),
    ...(session.phase === 'searching' && { seconds: (performance.now() - startedAt) / 1000 }),
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const redraw = (): void => {
    timer = undefined;
    update(progress());
  };
  const onProgress = (): void => void (timer ??= setTimeout(redraw, REDRAW_MS));
  try {
    const seeds = seedsOf(loaded, settings);
    const setup = { ...settings, ...rules, seeds, jurors, mutator, onProgress };
    campaign = new Campaign({ ...setup, batchSize: BATCH_SIZE });
    update({ ...progress(), sources: describeSeeds(seeds) });
    await campaign.search(searching.signal);
    update({ ...progress(), phase: 'shrinking', stop: () => shrinking.abort() });
    await campaign.shrink(shrinking.signal);
  } catch (error) {
    update({ problem: messageOf(error) });
  } finally {
    clearTimeout(timer);
    mutator.close();
    for (const { evaluator } of jurors) evaluator.close();
    update({ ...progress(), phase: 'done' });
  }
}

function seedsOf({ comparison, sightings }: Loaded, { filter, includeKnown }: Settings): Seeds {
  return new Seeds(comparison, {
    columns: comparison.liveColumns.map(({ name }) => name),
    sightings,
    filter: filter.length > 0 ? filter : undefined,
    includeKnown,
  });
}
