import './coverage.css';
import { memo, useCallback, useDeferredValue, type ReactNode } from 'react';
import type { Comparison } from '../../model/comparison.ts';
import { totalOf } from '../../model/scores.ts';
import type { Counts } from '../../model/status.ts';
import {
  coverageOf,
  describeSupport,
  isPartial,
  lackOf,
  SUPPORT_LEGEND,
  supportMatrix,
  type Coverage,
} from '../../report/coverage.ts';
import { formatCount, plural } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import { environment } from '../run/here.ts';
import { drain } from '../run/slices.ts';
import type { LoadedRun } from '../run/store.ts';
import { missesIn } from '../scoreboard/standings.ts';
import { milestoneOf } from '../suite/use-rows.ts';
import { VectorLinks } from '../suite/VectorLinks.tsx';
import { Button, CopyButton } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { download } from '../ui/download.ts';
import { useTask } from '../ui/hooks.ts';
import { Paged } from '../ui/Paged.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { StatusLabel, WORST_FIRST, type Tone } from '../ui/Status.tsx';
import { listed, show } from '../ui/text.ts';

export function CoverageView({ run }: { run: LoadedRun }): ReactNode {
  const { loaded } = run;
  const { comparison } = loaded;
  const milestone = milestoneOf(run);
  const outcome = useTask(
    useCallback(
      (signal: AbortSignal) =>
        drain(coverageOf(loaded.comparison, loaded.suite?.requirements ?? []), signal),
      // oxlint-disable-next-line react/exhaustive-deps -- The comparison fills in place.
      [loaded, milestone],
    ),
  );
  const all = useDeferredValue(outcome.value);
  if (outcome.error) return <Callout tone="error">{show(outcome.error)}</Callout>;
  if (!all) return <p className="muted">Matching requirements with vectors…</p>;

  // The matrix of a partial run would read like that of a whole one.
  const partial = all.some(isPartial);
  const [required, rest] = [all.slice(0, -1), all.at(-1)!];
  const matrix = (): string => supportMatrix(comparison, all, run.recordedIn ?? environment);
  return (
    <>
      <div className="spread">
        <p>
          {summaryOf(required)} {plural(rest.rows.length, 'vector belongs', 'vectors belong')} to
          none.
        </p>
        <div className="cluster">
          <CopyButton icon="copy" label="Copy as Markdown" disabled={partial} text={matrix} />
          <Button
            icon="download"
            label="Export support matrix"
            disabled={partial}
            onClick={() => download(`${comparison.id}-support.md`, [matrix()], 'text/markdown')}
          />
        </div>
      </div>
      <Paged items={required}>
        {(shown) => (
          <Scroller label="Requirements" className="coverage card">
            <table className="table">
              <thead>
                <tr>
                  <th>Status</th>
                  <th>Requirement</th>
                  {comparison.columns.map(({ info }) => (
                    <th key={info.name}>
                      <strong>{show(info.name, 60)}</strong> {info.kind}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {[...shown, rest].map((coverage, index) => (
                  <Line
                    key={index}
                    suite={run.id}
                    isStopped={run.phase === 'stopped'}
                    {...{ comparison, coverage }}
                  />
                ))}
              </tbody>
            </table>
          </Scroller>
        )}
      </Paged>
      <p className="muted small prose">{SUPPORT_LEGEND}</p>
    </>
  );
}

function summaryOf(all: Coverage[]): string {
  const [covered = 0, tested = 0, uncovered = 0] = [undefined, 'tests only', 'uncovered'].map(
    (lack) => all.filter((coverage) => lackOf(coverage) === lack).length,
  );
  const parts = [
    `${formatCount(covered)} covered by vectors`,
    ...(tested > 0 ? [`${formatCount(tested)} only by tests that do not run here`] : []),
    `${formatCount(uncovered)} uncovered`,
  ];
  return `${plural(all.length, 'requirement')}: ${listed(parts)}.`;
}

function worstIn(counts: Counts): Tone {
  return WORST_FIRST.find((status) => counts[status] > 0) ?? 'pending';
}

interface LineProps {
  suite: string;
  comparison: Comparison;
  coverage: Coverage;
  isStopped: boolean;
}

const Line = memo(function Line({ suite, comparison, coverage, isStopped }: LineProps): ReactNode {
  const { requirement, rows, counts, support } = coverage;
  const lack = lackOf(coverage);
  const worst = worstIn(counts);
  const tone = worst === 'pass' && isPartial(coverage) ? 'pending' : worst;
  const examples = worst === 'pass' ? rows : rows.filter((row) => comparison.status(row) === worst);
  return (
    <tr>
      <td>
        {lack || rows.length > 0 ? (
          <StatusLabel tone={lack ? (lack === 'uncovered' ? 'unchecked' : 'open') : tone}>
            {lack ?? (isStopped && tone === 'pending' ? 'stopped' : undefined)}
          </StatusLabel>
        ) : (
          <span className="muted">none</span>
        )}
      </td>
      <th scope="row">
        <strong>{show(requirement.id, 120)}</strong> {show(requirement.statement)}
        {rows.length > 0 && (
          <VectorLinks
            {...{ suite, comparison }}
            rows={examples}
            filter={{ requirement: requirement.id }}
          >
            <a href={hrefOf({ suite, params: { requirement: requirement.id } })}>
              {plural(rows.length, 'vector')}
            </a>
          </VectorLinks>
        )}
        {lack && requirement.vectors.length > 0 && (
          <p className="muted small">No vector here matches {listed(requirement.vectors)}.</p>
        )}
        {requirement.tests.length > 0 && (
          <p className="muted small">Tested in {listed(requirement.tests)}</p>
        )}
      </th>
      {support.map((cell, index) => (
        <td key={index} className="support">
          {totalOf(cell) > 0 ? (
            <StatusLabel tone={missesIn(cell)[0] ?? 'pass'}>
              {describeSupport(cell).replaceAll(', ', '\n')}
            </StatusLabel>
          ) : (
            <span className="muted">{describeSupport(cell)}</span>
          )}
        </td>
      ))}
    </tr>
  );
});
