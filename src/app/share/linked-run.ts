// The run of one row that a link carries. It is never stored, and nothing in it is evaluated.
import { create } from 'zustand';
import { messageOf } from '../../model/errors.ts';
import { newAddition } from '../added/choices.ts';
import { replaceRoute, useRoute } from '../links/navigation.ts';
import { load } from '../load/load.ts';
import { pageIndex } from '../load/page-index.ts';
import { putRun } from '../run/store.ts';
import { advance, NO_PROGRESS } from '../run/tally.ts';
import { decodeCase } from './case-param.ts';

export const LINKED_ID = '~link';

interface Linked {
  /** The `case` that was last opened. */
  param?: string;
  /** Why that could not be done. */
  problem?: string;
  /** The id of the run that the link was made in. */
  madeIn?: string;
}

export const useLinked = create<Linked>(() => ({}));

let stopper: AbortController | undefined;

export function isLinkInView(): boolean {
  return useRoute.getState().suite === LINKED_ID;
}

/** Leaves the run that the address names for the row that it carries. */
export function showLinked(): void {
  if (isLinkInView()) return;
  const route = useRoute.getState();
  useLinked.setState({ madeIn: route.suite });
  replaceRoute({ ...route, suite: LINKED_ID });
}

export async function openLinked(param: string): Promise<void> {
  stopper?.abort();
  const { signal } = (stopper = new AbortController());
  try {
    const { suite, report: bytes } = decodeCase(param);
    const source = { kind: 'report' as const, files: [{ path: 'its report', bytes }] };
    const lender = pageIndex.suites.find(({ id }) => id === suite)?.id;
    const loaded = await load(lender, newAddition('', source, lender), signal);
    const { comparison, recordedIn } = loaded;
    const progress = await advance(comparison, NO_PROGRESS);
    if (signal.aborted) return;
    const listing = { id: LINKED_ID, title: comparison.title, size: comparison.corpus.size };
    const recorded = { loaded, recordedIn, detailed: true };
    putRun({ ...listing, ...progress, ...recorded, origin: 'link', phase: 'done' });
    useLinked.setState({ param, problem: undefined });
  } catch (error) {
    if (!signal.aborted) useLinked.setState({ param, problem: messageOf(error) });
  }
}
