import type { ReactNode } from 'react';
import { formatCount } from '../../model/words.ts';
import type { Chart } from '../../engine/fuzz/reach.ts';
import { show } from '../ui/text.ts';

export function ReachChart({ chart, total }: { chart: Chart; total: number }): ReactNode {
  return (
    <section className="stack">
      <h2>Reached in {show(chart.field)}</h2>
      <dl className="fuzz-chart card">
        {chart.bars.map(({ value, count }) => (
          <div key={value}>
            <dt>
              <code>{show(value)}</code>
            </dt>
            <dd>{formatCount(count)}</dd>
            <dd className="fuzz-bar" aria-hidden="true">
              <span style={{ width: `${(count / total) * 100}%` }} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
