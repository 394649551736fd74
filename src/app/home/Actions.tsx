import { useState, type ReactNode } from 'react';
import { jsonReport } from '../../report/report.ts';
import { navigate, useRoute } from '../links/navigation.ts';
import { offlineCopy } from '../offline/offline.ts';
import { currentRun } from '../run/automation.ts';
import { bugReport } from '../run/bug-report.ts';
import { isRecording } from '../run/here.ts';
import { pageRuns, useRuns } from '../run/store.ts';
import { simulate } from '../simulation/simulate.ts';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';

export function Actions(): ReactNode {
  // The report of a partial run would read like that of a clean one.
  const whole = useRuns((state) => pageRuns(state).every(({ phase }) => phase === 'done'));
  const markdown = (): string => bugReport(currentRun().comparisons);
  const [isPreparing, setPreparing] = useState(false);
  async function showFailure(): Promise<void> {
    const askedAt = useRoute.getState();
    setPreparing(true);
    const failure = await simulate().finally(() => setPreparing(false));
    // During a run this takes seconds, and the visitor may have moved on.
    if (useRoute.getState() === askedAt) navigate(failure);
  }
  return (
    <div className="cluster">
      {!isRecording && (
        <Button
          icon="bolt"
          label={isPreparing ? 'Preparing a failure…' : 'Show me a failure'}
          onClick={() => void showFailure()}
        />
      )}
      <Button
        icon="download"
        label="Save an offline copy"
        onClick={() => download('lockstep.html', [offlineCopy()], 'text/html')}
      />
      <Button
        quiet
        icon="download"
        label="Export JSON"
        disabled={!whole}
        onClick={() => download('lockstep.json', jsonReport(currentRun()), 'application/json')}
      />
      <Button
        quiet
        icon="download"
        label="Export Markdown"
        disabled={!whole}
        onClick={() => download('lockstep.md', [markdown()], 'text/markdown')}
      />
    </div>
  );
}
