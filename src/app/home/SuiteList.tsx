import type { ReactNode } from 'react';
import { formatCount, plural } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import { failsAsAWhole, faultsOf } from '../run/outcome.ts';
import type { SuiteRun } from '../run/store.ts';
import { Strip } from '../suite/Strip.tsx';
import { presentIn, StatusCount, StatusLabel } from '../ui/Status.tsx';
import { listed, show } from '../ui/text.ts';

export function SuiteList({ title, runs }: { title: string; runs: SuiteRun[] }): ReactNode {
  return (
    <section className="stack">
      <h2>{title}</h2>
      <SuiteRows runs={runs} />
    </section>
  );
}

interface RowsProps {
  runs: SuiteRun[];
  action?: (run: SuiteRun) => ReactNode;
}

export function SuiteRows({ runs, action }: RowsProps): ReactNode {
  return (
    <ul className="suites card rows">
      {runs.map((run) => (
        <li key={run.id}>
          <div className="stack">
            <h3>
              <a href={hrefOf({ suite: run.id })}>{show(run.title)}</a>
            </h3>
            {run.description && <p className="muted">{show(run.description)}</p>}
            {action && <div className="cluster">{action(run)}</div>}
          </div>
          <div className="stack">
            <div className="spread">
              <div className="counts cluster">
                {failsAsAWhole(run) && <StatusLabel tone="fail">the run fails</StatusLabel>}
                {presentIn(run.counts).map((status) => (
                  <a key={status} href={hrefOf({ suite: run.id, params: { status } })}>
                    <StatusCount status={status} counts={run.counts} />
                  </a>
                ))}
              </div>
              <span className="muted small">{progressOf(run)}</span>
            </div>
            <Strip run={run} />
            {faultsOf(run).map((fault) => (
              <p key={fault} className="small">
                {show(fault)}
              </p>
            ))}
            <p className="muted small">{columnsOf(run) || '\u00a0'}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

function progressOf({ phase, decided, size }: SuiteRun): string {
  const all = plural(size, 'vector');
  return phase === 'done' ? all : `${phase}: ${formatCount(decided)} of ${all}`;
}

function columnsOf({ loaded }: SuiteRun): string {
  const sentence = (kind: string, opening: string): string => {
    const columns = loaded?.comparison.columns.filter(({ info }) => info.kind === kind) ?? [];
    return columns.length > 0 ? `${opening}: ${listed(columns.map(({ name }) => name))}. ` : '';
  };
  return sentence('live', 'Live') + sentence('recorded', 'Recorded');
}
