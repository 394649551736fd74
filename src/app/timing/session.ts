// A timing lives outside its view, so that it goes on, and stays, while another view is open.
import { create } from 'zustand';
import { Agreement } from '../../engine/bench/agreement.ts';
import { bench, DEFAULT_RUNS, type BenchOptions } from '../../engine/bench/bench.ts';
import type { BenchResult } from '../../engine/bench/result.ts';
import { messageOf } from '../../model/errors.ts';
import { useSessions as useFuzzing } from '../fuzz/session.ts';
import type { Loaded } from '../load/load.ts';
import { inSlices } from '../run/slices.ts';
import { useRuns, type LoadedRun } from '../run/store.ts';
import { whenReplaced } from '../run/when-replaced.ts';
import { evaluatorFor } from '../run/workers.ts';

type State =
  | { phase: 'idle' }
  | { phase: 'running'; share?: number; stop: () => void }
  | { phase: 'differs'; ids: string[] }
  | { phase: 'failed'; why: string }
  | { phase: 'done'; result: BenchResult };

interface Session {
  /** The two boxes, as they were typed. */
  repeats: string;
  runs: string;
  state: State;
}

const UNUSED: Session = { repeats: '', runs: String(DEFAULT_RUNS), state: { phase: 'idle' } };

const useSessions = create<{ byRun: Map<string, Session> }>(() => ({ byRun: new Map() }));

export function useSession(id: string): Session {
  return useSessions(({ byRun }) => byRun.get(id) ?? UNUSED);
}

export function updateSession(id: string, changes: Partial<Session>): void {
  useSessions.setState(({ byRun }) => ({
    byRun: new Map(byRun).set(id, { ...(byRun.get(id) ?? UNUSED), ...changes }),
  }));
}

/** The other work, if any, whose workers would take the cores that are being timed. */
export function useRival(run: LoadedRun): string | undefined {
  const isRunning = useRuns(hasRun) || run.phase !== 'done';
  const isFuzzing = useFuzzing(hasCampaign);
  const isTiming = useSessions(({ byRun }) =>
    [...byRun].some(([id, { state }]) => id !== run.id && state.phase === 'running'),
  );
  if (isRunning) return 'The run';
  if (isFuzzing) return 'The fuzzer';
  return isTiming ? 'The timing of another suite' : undefined;
}

function hasRun({ phase, runs } = useRuns.getState()): boolean {
  return phase === 'running' || runs.some((run) => run.phase === 'running');
}

function hasCampaign({ byRun } = useFuzzing.getState()): boolean {
  return [...byRun.values()].some(({ phase }) => phase !== 'done');
}

export async function startTiming(
  run: LoadedRun,
  counts: Pick<BenchOptions, 'repeats' | 'runs'>,
  leaveOutDiffering: boolean,
): Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const show = (state: State): void => {
    if (!signal.aborted) updateSession(run.id, { state });
  };
  const end = (state: State): void => {
    show(state);
    stopper.abort();
  };
  const stop = (): void => end({ phase: 'idle' });
  const giveWay = (): void => {
    if (!hasRun() && !hasCampaign()) return;
    const rival = hasRun() ? 'A run' : 'The fuzzer';
    end({ phase: 'failed', why: `${rival} started meanwhile, and would have spoilt the figures.` });
  };
  const watches = [useRuns.subscribe(giveWay), useFuzzing.subscribe(giveWay)];
  whenReplaced(run, () => {
    stopper.abort();
    updateSession(run.id, { state: { phase: 'idle' } });
  });
  const onProgress = (done: number, total: number): void =>
    show({ phase: 'running', share: done / total, stop });
  show({ phase: 'running', stop });
  try {
    show(await measure(run.loaded, leaveOutDiffering, { ...counts, signal, onProgress }));
  } catch (error) {
    show({ phase: 'failed', why: messageOf(error) });
  } finally {
    for (const unsubscribe of watches) unsubscribe();
  }
}

async function measure(
  loaded: Loaded,
  leaveOutDiffering: boolean,
  options: BenchOptions,
): Promise<State> {
  const { comparison } = loaded;
  const agreement = new Agreement(comparison);
  let row = 0;
  await inSlices(() => {
    agreement.examine(row);
    return ++row < comparison.corpus.size;
  }, options.signal);
  if (agreement.differing.length > 0 && !leaveOutDiffering) {
    return { phase: 'differs', ids: agreement.differing.map((at) => comparison.corpus.id(at)) };
  }
  const contenders = comparison.liveColumns.map((column) => ({
    name: column.name,
    evaluator: evaluatorFor(loaded, column),
  }));
  try {
    return { phase: 'done', result: await bench(comparison, agreement, contenders, options) };
  } finally {
    for (const { evaluator } of contenders) evaluator.close();
  }
}
