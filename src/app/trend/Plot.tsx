import type { ReactNode } from 'react';
import type { Step } from '../../model/trend.ts';
import { formatCount } from '../../model/words.ts';
import { describePasses } from '../../report/standings.ts';
import { show } from '../ui/text.ts';
import { describeSwing, hasChanged, stepLink, type Series } from './series.ts';

/** More would overlap on a phone. The list of runs links to the others. */
const MOST_MARKS = 24;

const MARKS = {
  rose: { tone: 'pass', path: 'M0-7 7 5H-7z' },
  fell: { tone: 'fail', path: 'M0 7 7-5H-7z' },
  level: { tone: 'open', path: 'M-4-4h8v8h-8z' },
};

interface Props {
  suite: string;
  steps: Step[];
  series: Series;
}

/** One plot for each implementation, so that no line is told from another by its colour. */
export function Plot({ suite, steps, series: { name, points } }: Props): ReactNode {
  const ran = points.flatMap((point, at) => (point ? { point, at } : []));
  const passes = ran.map(({ point }) => point.score.pass);
  const [least, most] = [Math.min(...passes), Math.max(...passes)];
  const x = (at: number): number => (steps.length > 1 ? (100 * at) / (steps.length - 1) : 50);
  const y = (pass: number): number => (most > least ? (100 * (most - pass)) / (most - least) : 50);
  const line = ran.map(
    ({ point, at }) => `${points[at - 1] ? 'L' : 'M'}${x(at)} ${y(point.score.pass)}`,
  );
  const last = ran.at(-1)!;
  const marked = ran.filter(
    ({ point, at }) => ran.length <= MOST_MARKS || hasChanged(points[at - 1], point),
  );
  return (
    <li className="card trend-plot">
      <h2>{show(name, 80)}</h2>
      <p className="muted small">
        {describePasses(last.point.score)}
        {last.at < steps.length - 1 && `, last in run ${last.at + 1}`}
      </p>
      <div className="trend-scale muted small" aria-hidden>
        <span>{formatCount(most)}</span>
        {most > least && <span>{formatCount(least)}</span>}
      </div>
      <svg className="trend-area">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <path className="trend-line" d={line.join('')} />
        </svg>
        {marked.slice(-MOST_MARKS).map(({ point, at }) => {
          const rise = point.score.pass - (points[at - 1] ?? point).score.pass;
          const { tone, path } = MARKS[rise > 0 ? 'rose' : rise < 0 ? 'fell' : 'level'];
          const label = `${show(name, 80)} in ${show(steps[at]!.label, 120)}: ${describePasses(point.score)} ${describeSwing(point)}`;
          return (
            <a key={at} href={stepLink(suite, at, name)} aria-label={label.trim()} data-tone={tone}>
              <title>{label}</title>
              <svg x={`${x(at)}%`} y={`${y(point.score.pass)}%`}>
                <circle r="13" />
                <path d={path} />
              </svg>
            </a>
          );
        })}
      </svg>
      <div className="trend-ends muted small" aria-hidden>
        <span>{show(steps[0]!.label, 120)}</span>
        {steps.length > 1 && <span>{show(steps.at(-1)!.label, 120)}</span>}
      </div>
    </li>
  );
}
