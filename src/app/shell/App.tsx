import './shell.css';
import { useEffect, useRef, type ReactNode } from 'react';
import { useAdded, wake } from '../added/added-runs.ts';
import { AddedBanner } from '../added/AddedBanner.tsx';
import { DropTarget } from '../added/DropTarget.tsx';
import { HISTORY_ID } from '../history/choices.ts';
import { HistoryView } from '../history/HistoryView.tsx';
import { Crashes } from '../home/Crashes.tsx';
import { Home } from '../home/Home.tsx';
import { useRoute } from '../links/navigation.ts';
import { pageIndex } from '../load/page-index.ts';
import { environment, isRecording } from '../run/here.ts';
import { bringForward } from '../run/runner.ts';
import { isLoaded, useRuns } from '../run/store.ts';
import { LINKED_ID } from '../share/linked-run.ts';
import { LinkedBanner, LinkedCase } from '../share/LinkedCase.tsx';
import { simulate, SIMULATION_ID } from '../simulation/simulate.ts';
import { SimulationBanner } from '../simulation/SimulationBanner.tsx';
import { SuiteView } from '../suite/SuiteView.tsx';
import { Callout } from '../ui/Callout.tsx';
import { show } from '../ui/text.ts';
import { VectorView } from '../vector/VectorView.tsx';
import { Boundary } from './Boundary.tsx';
import { NotFound } from './NotFound.tsx';
import { useKeptPlace } from './place.ts';
import { TopBar } from './TopBar.tsx';

export function App(): ReactNode {
  const suite = useRoute((route) => route.suite);
  const vector = useRoute((route) => route.vector);
  const editing = useRoute((route) => Boolean(route.params?.edit));
  const place = JSON.stringify([suite, vector, editing]);
  const main = useRef<HTMLElement>(null);
  useKeptPlace(place);

  useEffect(() => {
    const parts = [vector, suite === HISTORY_ID ? 'History' : suite, pageIndex.title ?? 'Lockstep'];
    document.title = parts.flatMap((part) => (part ? [show(part, 80)] : [])).join(' · ');
  }, [suite, vector]);

  return (
    <>
      <header className="masthead">
        <button type="button" className="button skip" onClick={() => main.current?.focus()}>
          Skip to content
        </button>
        <TopBar />
        {suite === SIMULATION_ID && <SimulationBanner />}
        {suite === LINKED_ID && <LinkedBanner />}
        <AddedBanner id={suite} />
        {isRecording && (
          <p className="banner">
            <strong>Recording.</strong> This run was made in {show(environment.runtime)} by Lockstep{' '}
            {show(environment.lockstep)}. Nothing is evaluated in this browser.
          </p>
        )}
      </header>
      <main ref={main} tabIndex={-1}>
        <Crashes isOverview={suite === undefined} />
        <Boundary key={place}>
          {suite === undefined ? (
            <Home />
          ) : suite === HISTORY_ID ? (
            <HistoryView />
          ) : suite.startsWith('~') && suite !== SIMULATION_ID ? (
            <LinkedCase id={suite}>
              <SuitePlace id={suite} vector={vector} />
            </LinkedCase>
          ) : (
            <SuitePlace id={suite} vector={vector} />
          )}
        </Boundary>
      </main>
      {!isRecording && <DropTarget />}
    </>
  );
}

function SuitePlace({ id, vector }: { id: string; vector?: string }): ReactNode {
  const run = useRuns(({ runs }) => runs.find((candidate) => candidate.id === id));
  const isOwn = run?.origin === 'page';
  const isUnpacked = !!run?.loaded;
  const simulated = id === SIMULATION_ID && !isRecording;
  const restoring = useAdded(({ restored }) => !restored && !isRecording && id.startsWith('~'));
  useEffect(() => {
    if (!restoring) void wake(id);
    if (isOwn) void bringForward(id);
    if (simulated) void simulate();
  }, [id, isOwn, isUnpacked, simulated, restoring]);

  if (!run && !simulated && !restoring) {
    const ids = pageIndex.suites.map((suite) => suite.id);
    return <NotFound kind="suite" id={id} known={ids} routeTo={(suite) => ({ suite, vector })} />;
  }
  if (run && isLoaded(run)) {
    return vector === undefined ? <SuiteView run={run} /> : <VectorView run={run} id={vector} />;
  }
  return (
    <div className="stack">
      <h1>{show(run?.title ?? id)}</h1>
      {run?.problem === undefined ? (
        <p className="muted">Unpacking the vectors…</p>
      ) : (
        <Callout tone="error" title="This could not be loaded">
          {show(run.problem)}
        </Callout>
      )}
    </div>
  );
}
