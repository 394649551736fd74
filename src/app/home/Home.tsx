import './home.css';
import type { ReactNode } from 'react';
import { STATUSES } from '../../model/status.ts';
import { AddedOverview } from '../added/AddedOverview.tsx';
import { LastRun } from '../history/LastRun.tsx';
import { environment, isRecording } from '../run/here.ts';
import { isLoaded, usePageRuns } from '../run/store.ts';
import { hasScoreboard } from '../scoreboard/standings.ts';
import { Gaps } from '../suite/Gaps.tsx';
import { SuiteView } from '../suite/SuiteView.tsx';
import { MEANINGS, StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import { Actions } from './Actions.tsx';
import { Problems } from './Problems.tsx';
import { SuiteList } from './SuiteList.tsx';
import { Verdict } from './Verdict.tsx';
import { Withheld } from './Withheld.tsx';

export function Home(): ReactNode {
  const runs = usePageRuns();
  const [only] = runs;
  const isBoard =
    runs.length === 1 && only && isLoaded(only) && hasScoreboard(only.loaded.comparison);
  return (
    <div className="home sections">
      {isBoard ? <SuiteView run={only} /> : <Gaps runs={runs} />}
      <div className="verdict stack">
        <Verdict runs={runs} />
        <Actions />
      </div>
      <Problems runs={runs} />
      <Withheld runs={runs} />
      <SuiteList title="Suites" runs={runs} />
      {!isRecording && <AddedOverview />}
      <section className="stack">
        <h2>What a status means</h2>
        <dl className="legend">
          {STATUSES.map((status) => (
            <div key={status}>
              <dt>
                <StatusLabel tone={status} />
              </dt>
              <dd className="muted">{MEANINGS[status]}</dd>
            </div>
          ))}
        </dl>
      </section>
      <footer className="muted small">
        Lockstep {show(environment.lockstep)}. This page is one file: it fetches nothing and sends
        nothing. <LastRun />
      </footer>
    </div>
  );
}
