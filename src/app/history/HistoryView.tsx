import './history.css';
import { useEffect, type ReactNode } from 'react';
import { FileButton } from '../added/FilePicker.tsx';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { presentIn, StatusCount, StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import { Changes } from './Changes.tsx';
import { useChoices, type Choice } from './choices.ts';
import { MOST_RUNS } from './entries.ts';
import { clearHistory, readHistory, useHistory } from './keep.ts';
import { forgetPair, SIDES, usePair } from './pair.ts';

export function HistoryView(): ReactNode {
  useEffect(() => void readHistory(), []);
  const choices = useChoices();
  const unkept = useHistory(({ current }) => current?.kept === false);
  const pair = usePair(choices);
  const { before, after } = pair;
  const clear = (): void => {
    if (!confirm('Forget the earlier runs of this page in this browser?')) return;
    if (SIDES.some((side) => pair[side]?.kind === 'earlier')) forgetPair();
    void clearHistory();
  };

  return (
    <div className="history sections">
      <div className="stack">
        <div className="spread">
          <div>
            <h1>History</h1>
            <p className="muted">
              Up to {MOST_RUNS} finished runs of this page, kept in this browser alone. Choose any
              two.
            </p>
          </div>
          <div className="cluster">
            <FileButton label="Add JSON reports" accept=".json,application/json" multiple />
            <Button
              quiet
              destructive
              label="Clear history"
              spent={!choices.some(({ kind }) => kind === 'earlier')}
              onClick={clear}
            />
          </div>
        </div>
        {unkept && <Callout>This browser has no storage for this run, so it is not kept.</Callout>}
        {choices.length > 0 && (
          <Scroller label="Runs" className="runs card scrolls">
            <table className="table">
              <thead>
                <tr>
                  <th>Before</th>
                  <th>After</th>
                  <th>Run</th>
                  <th>Result</th>
                </tr>
              </thead>
              <tbody>
                {choices.map((choice) => (
                  <tr key={choice.id}>
                    {SIDES.map((side) => (
                      <td key={side}>
                        <input
                          type="radio"
                          name={side}
                          aria-label={`${side}: ${show(choice.name, 120)}`}
                          checked={choice === pair[side]}
                          onChange={() => pair.choose(side, choice)}
                        />
                      </td>
                    ))}
                    <Summary choice={choice} />
                  </tr>
                ))}
              </tbody>
            </table>
          </Scroller>
        )}
      </div>
      {pair.isMissing && (
        <Callout title="This link names a run that is not here">
          A history stays in the browser that made it. To share a run, export its JSON report.
        </Callout>
      )}
      {pair.isLoading ? (
        <p className="muted">Loading the runs to compare…</p>
      ) : before && after ? (
        <Changes before={before} after={after} />
      ) : (
        <p className="muted">
          {choices.length > 1
            ? 'Choose two runs.'
            : 'There are not yet two runs to compare. Run again, or add a report.'}
        </p>
      )}
    </div>
  );
}

function Summary({ choice }: { choice: Choice }): ReactNode {
  const { name, kind, runtime, counts, failsAsAWhole } = choice;
  return (
    <>
      <th scope="row">
        {show(name, 120)} {kind !== 'earlier' && <span className="tag">{kind}</span>}{' '}
        <span className="muted small">{show(runtime, 120)}</span>
      </th>
      <td>
        <div className="cluster">
          {failsAsAWhole && <StatusLabel tone="fail">the run fails</StatusLabel>}
          {presentIn(counts).map((status) => (
            <StatusCount key={status} {...{ status, counts }} />
          ))}
        </div>
      </td>
    </>
  );
}
