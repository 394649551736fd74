import type { ReactNode } from 'react';
import { failingRows, failsRun } from '../../core/compare/status.ts';
import { sightingsOf } from '../../core/suite/sightings.ts';
import { plural } from '../../core/words.ts';
import { hrefOf } from '../links/route.ts';
import { browser, isRecording } from '../run/here.ts';
import { whyFailing } from '../run/outcome.ts';
import { firstRows, isLoaded, type LoadedRun, type SuiteRun } from '../run/store.ts';
import { StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';

const MOST_IN_A_SUITE = 5;

export function Problems({ runs }: { runs: SuiteRun[] }): ReactNode {
  const failing = runs.filter(isLoaded).filter(({ counts }) => failingRows(counts) > 0);
  if (failing.length === 0) return null;
  return (
    <section className="stack">
      <h2>What is wrong</h2>
      <ul className="problems card rows">
        {failing.map((run) => (
          <SuiteProblems key={run.id} run={run} />
        ))}
      </ul>
    </section>
  );
}

function SuiteProblems({ run }: { run: LoadedRun }): ReactNode {
  const { comparison, sightings } = run.loaded;
  const total = failingRows(run.counts);
  const most = Math.min(total, MOST_IN_A_SUITE);
  const rows = firstRows(run, most, (row) => failsRun(comparison.status(row)!));
  return (
    <>
      {rows.map((row) => {
        const vector = comparison.corpus.id(row);
        const seen = sightingsOf(sightings, vector).find(({ engine }) => engine === browser.engine);
        return (
          <li key={row}>
            <StatusLabel tone={comparison.status(row)!} />
            <a href={hrefOf({ suite: run.id, vector })}>
              <code>{show(`${run.id} / ${vector}`, 120)}</code>
            </a>
            <div>
              {whyFailing(comparison, row)}
              {seen && !isRecording && <p className="muted">Seen before: {show(seen.reason)}</p>}
            </div>
          </li>
        );
      })}
      {total > rows.length && (
        <li>
          <a className="more" href={hrefOf({ suite: run.id, params: { status: FAILING } })}>
            All {plural(total, 'failing vector')} of {show(run.title)}
          </a>
        </li>
      )}
    </>
  );
}

const FAILING = 'fail,error,unchecked';
