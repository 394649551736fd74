import type { ReactNode } from 'react';
import { markdownReport } from '../../report/markdown.ts';
import { jsonReport, type Run } from '../../report/report.ts';
import { navigate } from '../links/navigation.ts';
import { environment } from '../run/here.ts';
import { useRuns } from '../run/store.ts';
import { SavePage } from '../share/SavePage.tsx';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { show } from '../ui/text.ts';
import { startAdded, stopAdded, useAdded } from './added-runs.ts';
import { removeAddition } from './changes.ts';
import { downloadSuite } from './table-suite.ts';

/** Stands above every view of an added run. */
export function AddedBanner({ id }: { id: string | undefined }): ReactNode {
  const run = useRuns(({ runs }) => runs.find((candidate) => candidate.id === id));
  const isUnkept = useAdded(({ unkept }) => unkept.some((other) => other === id));
  const addition = useAdded(({ additions }) => additions.find((it) => it.id === id));
  if (run?.origin !== 'added' && run?.origin !== 'report') return null;
  const { phase, recordedIn, loaded } = run;
  const report = (): Run => ({
    environment: recordedIn ?? environment,
    comparisons: [loaded!.comparison],
  });
  const description = addition?.source.description;
  const name = `lockstep-${loaded?.comparison.id}`;
  const remove = (): void => {
    navigate({});
    void removeAddition(run.id);
  };
  return (
    <div className="banner added-banner spread" data-phase={phase}>
      <p>
        <strong>Added by you.</strong> {recordedIn && `It ran in ${show(recordedIn.runtime, 80)}. `}
        It is no part of the verdict on this browser.{' '}
        {!recordedIn &&
          loaded?.comparison.corpus.opaque &&
          'Its V lines do not end in an op and hex, so no suite or module can run them. '}
        {loaded?.warnings?.map((warning) => `${show(warning)} `)}
        {isUnkept && 'The browser has not stored it, so it lasts for this visit only.'}
      </p>
      <div className="cluster">
        {phase === 'running' && <Button label="Stop this run" onClick={() => stopAdded(run.id)} />}
        {phase !== 'running' && run.origin === 'added' && (
          <Button quiet label="Run this again" onClick={() => void startAdded(run.id)} />
        )}
        <SavePage quiet run={run} />
        <Button
          quiet
          icon="download"
          label="Export JSON"
          disabled={phase !== 'done'}
          onClick={() => download(`${name}.json`, jsonReport(report()), 'application/json')}
        />
        <Button
          quiet
          icon="download"
          label="Export Markdown"
          disabled={phase !== 'done'}
          onClick={() => download(`${name}.md`, [markdownReport(report())], 'text/markdown')}
        />
        {description && (
          <Button
            quiet
            icon="download"
            label="Download suite.json"
            onClick={() => downloadSuite(description, addition.columns)}
          />
        )}
        <Button quiet destructive label="Remove" onClick={remove} />
      </div>
    </div>
  );
}
