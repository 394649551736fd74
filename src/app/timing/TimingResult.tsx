import type { ReactNode } from 'react';
import { byGroup, cellsOf, formatFigure, HEADINGS } from '../../engine/bench/format.ts';
import { benchReport, type BenchResult } from '../../engine/bench/result.ts';
import type { Figures } from '../../engine/bench/statistics.ts';
import { environment } from '../run/here.ts';
import type { LoadedRun } from '../run/store.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { download } from '../ui/download.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { show } from '../ui/text.ts';

type Timings = [name: string, figures: Figures][];

export function TimingResult({ result, run }: { result: BenchResult; run: LoadedRun }): ReactNode {
  const overall: Timings = result.implementations.map(({ name, overall: figures }) => [
    name,
    figures,
  ]);
  const groups = [...byGroup(result)];
  const save = (): void => {
    const report = benchReport(run.loaded.comparison, { environment }, result);
    download(`${run.id}-timing.json`, [report], 'application/json');
  };
  return (
    <>
      {result.flags.length > 0 && (
        <Callout tone="known" title="Read with care">
          {result.flags.map(({ message }) => (
            <p key={message}>{show(message)}</p>
          ))}
        </Callout>
      )}
      <section className="stack">
        <div className="spread">
          <h2>Time for one vector</h2>
          <Button quiet icon="download" label="Export the timing" onClick={save} />
        </div>
        <Chart timings={overall} />
        <p className="muted small">
          A bar is the fastest run, and its thin end reaches to the slowest. Shorter is faster.
        </p>
        <Table label="Overall" result={result} sections={[['all', overall]]} />
      </section>
      {groups.length > 1 && (
        <section className="stack">
          <h2>By group</h2>
          <Table label="By group" result={result} sections={groups} />
        </section>
      )}
    </>
  );
}

function Chart({ timings }: { timings: Timings }): ReactNode {
  const longest = Math.max(...timings.map(([, figures]) => slowestOf(figures)));
  return (
    <dl className="card timing-chart">
      {timings.map(([name, figures]) => (
        <div key={name}>
          <dt>{show(name, 60)}</dt>
          <dd>
            <Bar figures={figures} longest={longest} />
          </dd>
          <dd>{formatFigure(figures.microsecondsPerVector)} µs</dd>
        </div>
      ))}
    </dl>
  );
}

function Bar({ figures, longest }: { figures: Figures; longest: number }): ReactNode {
  const width = (microseconds: number): string => `${(100 * microseconds) / (longest || 1)}%`;
  return (
    <svg className="timing-bar" aria-hidden="true">
      <rect y="42%" height="16%" width={width(slowestOf(figures))} />
      <rect height="100%" rx={2} width={width(figures.microsecondsPerVector)} />
    </svg>
  );
}

interface TableProps {
  label: string;
  result: BenchResult;
  sections: [group: string, timings: Timings][];
}

function Table({ label, result, sections }: TableProps): ReactNode {
  return (
    <Scroller label={label} className="card scrolls">
      <table className="table">
        <thead>
          <tr>
            {['group', 'implementation', ...HEADINGS].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {sections.map(([group, timings]) => (
          <tbody key={group}>
            {timings.map(([name, figures], index) => (
              <tr key={name}>
                {index === 0 && (
                  <th scope="rowgroup" rowSpan={timings.length}>
                    {show(group, 60)}
                  </th>
                )}
                <th scope="row">{show(name, 60)}</th>
                {cellsOf(figures, result).map((cell, place) => (
                  <td key={HEADINGS[place]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Scroller>
  );
}

function slowestOf({ microsecondsPerVector, spread }: Figures): number {
  return microsecondsPerVector * (1 + spread);
}
