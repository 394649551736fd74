import './vector.css';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Comparison } from '../../model/comparison.ts';
import { EditView } from '../edit/EditView.tsx';
import { isEditable } from '../edit/rerun.ts';
import { useSession } from '../edit/session.ts';
import { useParams } from '../links/navigation.ts';
import { UNLINKED } from '../links/packed-param.ts';
import { hrefOf } from '../links/route.ts';
import { inspect, runWithheld, specimenOf } from '../run/inspect.ts';
import type { LoadedRun } from '../run/store.ts';
import { TooLargeToLink } from '../share/SavePage.tsx';
import { useCaseLink } from '../share/use-case-link.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { useTask } from '../ui/hooks.ts';
import { listed, show } from '../ui/text.ts';
import { VectorDetail } from './VectorDetail.tsx';
import { VectorHeader } from './VectorHeader.tsx';

export function VectorView({ run, id }: { run: LoadedRun; id: string }): ReactNode {
  const { corpus } = run.loaded.comparison;
  const row = corpus.rowOf(id);
  const { edit } = useParams();
  const editing = isEditable(run) && Boolean(edit);
  const original = useMemo(
    () => (editing && row !== undefined ? corpus.vector(row) : undefined),
    [editing, corpus, row],
  );
  const place = hrefOf({ suite: run.id, vector: id });
  const { session, problem } = useSession(place, editing ? edit : undefined, original);
  if (session) return <EditView run={run} id={id} session={session} />;
  if (row !== undefined) {
    return (
      <KnownVector run={run} row={row}>
        {edit && (
          <Callout tone="error" title="The edit in this link could not be opened">
            This is the original vector. The edit is left out because{' '}
            {show(problem ?? 'nothing here can run it')}.
          </Callout>
        )}
      </KnownVector>
    );
  }
  const routeTo = (vector?: string) => ({
    suite: run.id,
    vector,
    params: { tab: vector ? '' : 'vectors' },
  });
  return <NotFound kind="vector" id={id} known={corpus.ids} routeTo={routeTo} />;
}

interface Props {
  run: LoadedRun;
  row: number;
  /** Further notes, shown first. */
  children: ReactNode;
}

function KnownVector({ run, row, children }: Props): ReactNode {
  const { loaded, detailed } = run;
  const withheld = loaded.comparison.withheld.get(row);
  const { value: fresh, stale } = useTask(
    useCallback(() => (detailed ? undefined : inspect(loaded, row)), [loaded, row, detailed]),
  );
  const decided = row < run.decided;
  const specimen = useMemo(
    () => specimenOf(loaded.comparison, row, fresh),
    // oxlint-disable-next-line react/exhaustive-deps -- The comparison fills in place.
    [loaded, row, fresh, decided],
  );
  const [requested, setRequested] = useState<Comparison>();
  const comparison = requested ?? specimen.comparison;
  const carried = useCaseLink(run, !stale && comparison.status(0) ? comparison : undefined);

  return (
    <div className="vector sections">
      <VectorHeader run={run} row={row} comparison={comparison} carried={carried} />
      <VectorDetail loaded={loaded} comparison={comparison}>
        {children}
        {carried === UNLINKED && <TooLargeToLink run={run} />}
        {withheld !== undefined && (
          <Callout tone="open" title="Withheld: this vector is known to crash this engine">
            <p>{show(withheld)}</p>
            {requested && <p>It was run on request. These answers are no part of the verdict.</p>}
            {!requested && !detailed && (
              <p>
                <Button
                  label="Run it anyway, which may close this tab"
                  onClick={() => void runWithheld(loaded, row).then(setRequested)}
                />
              </p>
            )}
          </Callout>
        )}
        {specimen.unsteady.length > 0 && (
          <Callout title={`${listed(specimen.unsteady)} answered differently when asked again`}>
            The answers below are those of the run, so the bytes behind them cannot be shown.
          </Callout>
        )}
      </VectorDetail>
    </div>
  );
}
