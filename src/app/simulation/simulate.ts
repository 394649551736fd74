import type { Route } from '../links/route.ts';
import type { Loaded } from '../load/load.ts';
import { groupsOf } from '../load/groups.ts';
import { pageIndex } from '../load/page-index.ts';
import { excerpt } from '../../model/excerpt.ts';
import { isRepeatable } from '../run/inspect.ts';
import { loadSuite } from '../run/runner.ts';
import { putRun } from '../run/store.ts';
import { advance, NO_PROGRESS } from '../run/tally.ts';
import { evaluateNow } from '../run/workers.ts';
import { injectFault } from './fault.ts';

/** No suite's id can start with a tilde. */
export const SIMULATION_ID = '~simulation';
const SAMPLE_ROWS = 48;

let simulation: Promise<Route> | undefined;

/** Adds a run of its own: a copy of some real rows with one answer damaged. Gives that row. */
export function simulate(): Promise<Route> {
  return (simulation ??= build());
}

async function build(): Promise<Route> {
  const listing = { id: SIMULATION_ID, title: 'Simulated failure', origin: 'simulation' } as const;
  putRun({ ...listing, ...NO_PROGRESS, size: 0, phase: 'running' });
  for (const { id, title } of pageIndex.suites) {
    const real = await loadSuite(id);
    const comparison = real && (await sampleOf(real));
    const fault = comparison && injectFault(comparison);
    if (!fault) continue;
    putRun({
      ...listing,
      ...(await advance(comparison, NO_PROGRESS)),
      description: `Lockstep copied some rows of ${title}, took one answer of ${fault.column}, and ${fault.description}.`,
      size: comparison.corpus.size,
      phase: 'done',
      detailed: true,
      loaded: { ...real, comparison, groups: groupsOf(comparison.corpus), sightings: [] },
    });
    return { suite: SIMULATION_ID, vector: comparison.corpus.id(fault.row) };
  }
  const problem = 'no live column has an agreed answer to damage';
  putRun({ ...listing, ...NO_PROGRESS, size: 0, phase: 'broken', problem });
  return { suite: SIMULATION_ID };
}

async function sampleOf(loaded: Loaded): Promise<Loaded['comparison']> {
  const { size } = loaded.comparison.corpus;
  const length = Math.min(size, SAMPLE_ROWS);
  const rows = Array.from({ length }, (_, index) => Math.floor((index * size) / length));
  const sample = excerpt(loaded.comparison, rows, isRepeatable);
  await evaluateNow(loaded, sample);
  return sample;
}
