import { useState, type ReactNode } from 'react';
import { messageOf } from '../../model/errors.ts';
import { notify } from '../added/notices.ts';
import type { SuiteRun } from '../run/store.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { download } from '../ui/download.ts';
import { show } from '../ui/text.ts';
import { pageOfRun } from './page-of-run.ts';

export function SavePage({ run, quiet }: { run: SuiteRun; quiet?: boolean }): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const save = async (): Promise<void> => {
    const loaded = run.loaded!;
    setBusy(true);
    try {
      const page = await pageOfRun({ ...run, loaded });
      download(`lockstep-${loaded.comparison.id}.html`, [page], 'text/html');
    } catch (error) {
      notify({ text: `The page was not saved: ${show(messageOf(error))}.` });
    }
    setBusy(false);
  };
  return (
    <Button
      quiet={quiet}
      icon="download"
      label="Save as a page"
      disabled={isBusy || run.phase !== 'done'}
      onClick={() => void save()}
    />
  );
}

export function TooLargeToLink({ run }: { run: SuiteRun }): ReactNode {
  return (
    <Callout title="This row is too large for a link">
      <p>To share it, send the run as one file.</p>
      <p>
        <SavePage run={run} />
      </p>
    </Callout>
  );
}
