import { useCallback, type ReactNode } from 'react';
import { failingRows } from '../../model/status.ts';
import { formatCount, plural } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import { browser, isRecording } from '../run/here.ts';
import { drain } from '../run/slices.ts';
import { isLoaded, type LoadedRun, type SuiteRun } from '../run/store.ts';
import { useTask } from '../ui/hooks.ts';
import { StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import { causesOf } from './causes.ts';

const MOST_CAUSES = 6;
/** Enough to name the main causes, even where a whole suite is broken. */
const MOST_READ = 100;
const FAILING = { status: 'fail,error,unchecked' };

export function Problems({ runs }: { runs: SuiteRun[] }): ReactNode {
  return runs
    .filter(isLoaded)
    .filter(({ counts }) => failingRows(counts) > 0)
    .map((run) => <SuiteProblems key={run.id} run={run} />);
}

function SuiteProblems({ run }: { run: LoadedRun }): ReactNode {
  const { comparison, sightings } = run.loaded;
  const total = failingRows(run.counts);
  const read = Math.min(total, MOST_READ);
  const { value: causes = [] } = useTask(
    useCallback(
      (signal: AbortSignal) => {
        const here = sightings.filter(({ engine }) => !isRecording && engine === browser.engine);
        return drain(causesOf(comparison, read, here), signal);
      },
      [comparison, read, sightings],
    ),
  );
  const seen = causes.flatMap((cause) => (cause.seen ? cause.rows : [])).length;
  const unlisted = total - causes.slice(0, MOST_CAUSES).flatMap(({ rows }) => rows).length;
  return (
    <section className="stack">
      <div className="spread">
        <h2>What is wrong: {show(run.title)}</h2>
        <a href={hrefOf({ suite: run.id, params: FAILING })}>{plural(total, 'failing vector')}</a>
      </div>
      <ul className="problems card rows">
        {causes.slice(0, MOST_CAUSES).map(({ status, text, elsewhere, rows }) => {
          const vector = comparison.corpus.id(rows[0]!);
          return (
            <li key={vector}>
              <StatusLabel tone={status} />
              <p>
                {elsewhere && <strong>{show(elsewhere)}. </strong>}
                {show(text)}
              </p>
              <p className="muted small">
                <a href={hrefOf({ suite: run.id, vector, params: FAILING })}>
                  <code>{show(vector, 120)}</code>
                </a>
                {rows.length > 1 && ` and ${formatCount(rows.length - 1)} more`}
              </p>
            </li>
          );
        })}
      </ul>
      {seen + unlisted > 0 && (
        <p className="muted small">
          {unlisted > 0 && `Not listed here: ${plural(unlisted, 'more vector')}. `}
          {seen > 0 &&
            `${seen === total ? 'Every failure here shows' : plural(seen, 'failure shows', 'failures show')} a defect that was seen before in this browser’s engine. Open a vector for the rule and a bug report.`}
        </p>
      )}
    </section>
  );
}
