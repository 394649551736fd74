import type { ReactNode } from 'react';
import { useRuns } from '../run/store.ts';
import { show } from '../ui/text.ts';
import { SIMULATION_ID } from './simulate.ts';

export function SimulationBanner(): ReactNode {
  const what = useRuns(({ runs }) => runs.find(({ id }) => id === SIMULATION_ID)?.description);
  return (
    <div className="banner simulated spread">
      <p>
        <strong>SIMULATED FAULT.</strong> {show(what ?? '')} It is no part of the verdict or the
        report.
      </p>
      <a className="button" href="#/">
        Back to the real results
      </a>
    </div>
  );
}
