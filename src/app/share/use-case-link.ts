import { useEffect, useMemo } from 'react';
import type { Comparison } from '../../model/comparison.ts';
import { findAddition } from '../added/added-runs.ts';
import { setParams, useParams } from '../links/navigation.ts';
import { environment } from '../run/here.ts';
import type { LoadedRun } from '../run/store.ts';
import { encodeCase } from './case-param.ts';
import { showLinked, useLinked } from './linked-run.ts';

/** The `case` that this view put into the address. Any other came with a link. */
let written: string | undefined;
addEventListener('hashchange', () => (written = undefined));

/** Whether its rows exist in this browser alone, so that a link has to carry them. */
export function travelsInLinks({ origin }: LoadedRun): boolean {
  return origin === 'added' || origin === 'report' || origin === 'link';
}

/**
 * Keeps an added row in the address, and gives that `case` once it is there. `row` is undefined
 * until its answers are complete. A link that carries other answers than the run's shows its own.
 */
export function useCaseLink(run: LoadedRun, row: Comparison | undefined): string | undefined {
  const { id, origin, recordedIn = environment } = run;
  const travels = travelsInLinks(run);
  const opened = useLinked(({ param }) => param);
  const param = useMemo(() => {
    if (origin === 'link') return opened;
    return travels && row ? encodeCase(row, recordedIn, findAddition(id)?.suite) : undefined;
  }, [id, origin, travels, opened, row, recordedIn]);
  const given = useParams().case;
  useEffect(() => {
    if (!param) return;
    if (given && given !== param && given !== written) return showLinked();
    written = param;
    if (given !== param) setParams({ case: param });
  }, [param, given]);
  return given === param ? param : undefined;
}
