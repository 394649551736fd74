import './trend.css';
import type { ReactNode } from 'react';
import type { Step } from '../../model/trend.ts';
import { plural } from '../../model/words.ts';
import { useParams } from '../links/navigation.ts';
import { wholeNumber } from '../links/route.ts';
import type { LoadedRun } from '../run/store.ts';
import { Paged } from '../ui/Paged.tsx';
import { show } from '../ui/text.ts';
import { Plot } from './Plot.tsx';
import { describeStep, seriesOf, stepLink } from './series.ts';
import { StepView } from './StepView.tsx';

export function hasTrend({ origin, loaded }: LoadedRun): boolean {
  return origin === 'page' && !!loaded.suite?.history;
}

export function TrendView({ run }: { run: LoadedRun }): ReactNode {
  const steps = run.loaded.suite!.history!;
  const { step, of } = useParams();
  const at = (wholeNumber(step) ?? 0) - 1;
  if (steps[at]) return <StepView key={at} run={run} steps={steps} at={at} only={of} />;
  return (
    <>
      <p className="muted prose">
        The vectors that each implementation passed in {plural(steps.length, 'recorded run')}, the
        oldest on the left. Each plot has its own scale. Choose a mark to see what changed.
      </p>
      <ul className="trend-plots">
        {seriesOf(steps).map((series) => (
          <Plot key={series.name} suite={run.id} steps={steps} series={series} />
        ))}
      </ul>
      <h2>Runs, the newest first</h2>
      <StepList suite={run.id} steps={steps} />
    </>
  );
}

function StepList({ suite, steps }: { suite: string; steps: Step[] }): ReactNode {
  return (
    <Paged items={[...steps.keys()].reverse()} size={30}>
      {(shown) => (
        <ol className="trend-steps card rows">
          {shown.map((at) => (
            <li key={at}>
              <a href={stepLink(suite, at)}>
                {at + 1}. {show(steps[at]!.label, 120)}
              </a>
              <span className="muted small">{show(describeStep(steps, at), 300)}</span>
            </li>
          ))}
        </ol>
      )}
    </Paged>
  );
}
