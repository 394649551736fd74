import { messageOf } from '../../model/errors.ts';
import { useRoute } from '../links/navigation.ts';
import { load, type Loaded } from '../load/load.ts';
import { pageIndex } from '../load/page-index.ts';
import { evaluateRun } from './evaluate-run.ts';
import { isRecording } from './here.ts';
import { inspect } from './inspect.ts';
import { findRun, putRun, updateRun, useRuns } from './store.ts';
import { NO_PROGRESS } from './tally.ts';
import { hurry } from './workers.ts';

const MARKS = {
  firstResult: 'lockstep:first-result',
  suite: (id: string) => `lockstep:suite:${id}`,
  done: 'lockstep:done',
};

let stopper = new AbortController();
let loads = new Map<string, Promise<Loaded | undefined>>();
let evaluations = new Map<string, Promise<void>>();

/** Runs the page's suites from scratch: the linked one first, and then the rest in page order. */
export async function startRun(): Promise<void> {
  stopper.abort();
  const { signal } = (stopper = new AbortController());
  const started = performance.now();
  reset();

  const linked = useRoute.getState().suite;
  const ids = pageIndex.suites.map(({ id }) => id);
  const [first, ...rest] = ids.toSorted((a, b) => Number(b === linked) - Number(a === linked));
  // The first suite has the machine to itself, because the visitor is waiting for it.
  for (const wave of [first === undefined ? [] : [first], rest]) await runWave(wave, signal);
  if (signal.aborted) return;
  useRuns.setState({ phase: 'done', seconds: (performance.now() - started) / 1000 });
  performance.mark(MARKS.done);
}

/** The visitor has opened one of the page's suites, which then waits for no other. */
export async function bringForward(id: string): Promise<void> {
  const { signal } = stopper;
  const loaded = await loadSuite(id);
  if (!loaded || signal.aborted) return;
  const evaluated = evaluateOnce(id, loaded, signal);
  hurry(loaded);
  await evaluated;
  finish(id, signal);
}

export function stopRun(): void {
  stopper.abort();
  for (const { id, phase, origin } of useRuns.getState().runs) {
    const unfinished = phase === 'waiting' || phase === 'running';
    if (unfinished && origin === 'page') updateRun(id, { phase: 'stopped' });
  }
  useRuns.setState({ phase: 'stopped' });
}

/** Unpacks one of the page's suites, once for each run. Undefined if that fails. */
export function loadSuite(id: string): Promise<Loaded | undefined> {
  const mine = loads;
  const attempt = async (): Promise<Loaded | undefined> => {
    try {
      const loaded = await load(id);
      if (mine === loads) updateRun(id, { loaded });
      return loaded;
    } catch (error) {
      if (mine === loads) updateRun(id, { phase: 'broken', problem: messageOf(error) });
      return undefined;
    }
  };
  if (!mine.has(id)) mine.set(id, attempt());
  return mine.get(id)!;
}

function reset(): void {
  loads = new Map();
  evaluations = new Map();
  for (const name of [MARKS.firstResult, MARKS.done]) performance.clearMarks(name);
  useRuns.setState({ phase: 'running', seconds: undefined });
  for (const listing of pageIndex.suites) {
    performance.clearMarks(MARKS.suite(listing.id));
    putRun({ ...listing, ...NO_PROGRESS, origin: 'page', phase: 'waiting', detailed: isRecording });
  }
}

/** Each suite is unpacked while those before it run, and is not called done before them unless it is opened. */
async function runWave(ids: string[], signal: AbortSignal): Promise<void> {
  let finished: Promise<unknown> = Promise.resolve();
  for (const id of ids) {
    const loaded = signal.aborted ? undefined : await loadSuite(id);
    if (!loaded || signal.aborted) continue;
    const evaluated = evaluateOnce(id, loaded, signal);
    finished = Promise.all([finished, evaluated]).then(() => finish(id, signal));
  }
  await finished;
}

function finish(id: string, signal: AbortSignal): void {
  if (signal.aborted || findRun(id)?.phase === 'done') return;
  updateRun(id, { phase: 'done' });
  performance.mark(MARKS.suite(id));
}

function evaluateOnce(id: string, loaded: Loaded, signal: AbortSignal): Promise<void> {
  if (!evaluations.has(id)) evaluations.set(id, evaluateSuite(id, loaded, signal));
  return evaluations.get(id)!;
}

/** The linked vector comes first. */
async function evaluateSuite(id: string, loaded: Loaded, signal: AbortSignal): Promise<void> {
  updateRun(id, { phase: 'running' });
  const { suite, vector = '' } = useRoute.getState();
  const linkedRow = suite === id ? loaded.comparison.corpus.rowOf(vector) : undefined;
  if (linkedRow !== undefined && !isRecording) {
    await inspect(loaded, linkedRow);
    markFirstResult();
  }
  const evaluated = evaluateRun(id, loaded, signal, markFirstResult);
  if (useRoute.getState().suite === id) hurry(loaded);
  await evaluated;
}

function markFirstResult(): void {
  if (performance.getEntriesByName(MARKS.firstResult).length > 0) return;
  performance.mark(MARKS.firstResult);
}
