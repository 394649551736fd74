import type { ReactNode } from 'react';
import type { Status } from '../../model/status.ts';
import { plural } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import { isRecording } from '../run/here.ts';
import { faultsOf, whyFailing } from '../run/outcome.ts';
import { firstRows, isLoaded, type SuiteRun } from '../run/store.ts';
import { Callout } from '../ui/Callout.tsx';
import { show } from '../ui/text.ts';

/** What was not answered or not compared. It stands above the result, which it qualifies. */
export function Gaps({ runs }: { runs: SuiteRun[] }): ReactNode {
  return (
    <div className="gaps stack">
      {runs.map(
        ({ id, title, problem }) =>
          problem !== undefined && (
            <Callout key={id} tone="error" title={`NOT ANSWERED: ${show(title)} did not load`}>
              {show(problem)}
            </Callout>
          ),
      )}
      {runs.map(
        (run) =>
          faultsOf(run).length > 0 && (
            <Callout
              key={`${run.id} faults`}
              tone="fail"
              title={`THE RUN FAILS: ${show(run.title)}`}
            >
              {faultsOf(run).map((fault) => (
                <p key={fault}>{show(fault)}</p>
              ))}
            </Callout>
          ),
      )}
      <Gap runs={runs} status="error" title="NOT ANSWERED" />
      <Gap runs={runs} status="unchecked" title="NOT COMPARED" />
      {runs.flatMap(({ id, loaded }) =>
        loaded?.comparison.unmatchedPins.slice(0, 5).map((pin, index) => (
          <Callout key={`${id} ${index}`} tone="fail" title="An exception matches no vector">
            {show(`${id}: ${pin.implementation}, ${pin.id}`)}
          </Callout>
        )),
      )}
      <MissingCrypto runs={runs} />
    </div>
  );
}

function Gap({ runs, status, title }: { runs: SuiteRun[]; status: Status; title: string }) {
  const affected = runs.filter(isLoaded).filter(({ counts }) => counts[status] > 0);
  if (affected.length === 0) return null;
  return (
    <Callout tone={status} title={title}>
      {affected.map((run) => {
        const { comparison } = run.loaded;
        const [first = 0] = firstRows(run, 1, (row) => comparison.status(row) === status);
        return (
          <p key={run.id}>
            <a href={hrefOf({ suite: run.id, params: { status } })}>
              {plural(run.counts[status], 'vector')} of {show(run.title)}
            </a>
            {run.counts[status] > 1 ? '. The first is ' : '. It is '}
            <code>{show(comparison.corpus.id(first), 120)}</code> ({whyFailing(comparison, first)}).
          </p>
        );
      })}
    </Callout>
  );
}

function MissingCrypto({ runs }: { runs: SuiteRun[] }): ReactNode {
  const affected = runs.some(
    ({ counts, loaded }) =>
      counts.open > 0 && loaded?.comparison.columns.some(({ info }) => info.platform),
  );
  if (isRecording || crypto.subtle || !affected) return null;
  return (
    <Callout tone="open" title="This page has no WebCrypto">
      <p>
        {isSecureContext
          ? 'This browser does not offer crypto.subtle.'
          : 'It was served without HTTPS, so the browser hides crypto.subtle.'}{' '}
        The columns that stand for the browser decline what needs it, and those rows are open, not
        passed. {!isSecureContext && 'Save an offline copy and open that to check them.'}
      </p>
    </Callout>
  );
}
