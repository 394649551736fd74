import { useEffect, useRef, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { SuiteRows } from '../home/SuiteList.tsx';
import { setParams, useParams } from '../links/navigation.ts';
import { useRuns } from '../run/store.ts';
import { Button } from '../ui/Button.tsx';
import { Accepted } from './Accepted.tsx';
import { useAdded } from './added-runs.ts';
import { removeAddition } from './changes.ts';
import { FilePicker } from './FilePicker.tsx';

export function AddedOverview(): ReactNode {
  const runs = useRuns(
    useShallow((state) => state.runs.filter(({ origin }) => ['added', 'report'].includes(origin))),
  );
  const someUnkept = useAdded(({ unkept }) => runs.some(({ id }) => unkept.includes(id)));
  const section = useRef<HTMLElement>(null);
  const isLinked = useParams().show === 'added';
  useEffect(() => {
    if (!isLinked) return;
    // After the scroll to the top that a new view gets.
    requestAnimationFrame(() => {
      section.current?.scrollIntoView();
      setParams({ show: undefined });
    });
  }, [isLinked]);
  return (
    <section ref={section} className="added stack">
      <h2>Bring your own</h2>
      {runs.length > 0 && (
        <>
          <p className="muted">
            These are no part of the verdict above.{' '}
            {someUnkept && 'The browser has not stored some, which last for this visit only.'}
          </p>
          <SuiteRows
            runs={runs}
            action={({ id }) => (
              <Button destructive label="Remove" onClick={() => void removeAddition(id)} />
            )}
          />
        </>
      )}
      <div className="drop-zone stack">
        <div className="spread">
          <p>Drop files or a folder anywhere on this page. They stay in this browser.</p>
          <div className="cluster">
            <FilePicker />
          </div>
        </div>
        <Accepted />
      </div>
    </section>
  );
}
