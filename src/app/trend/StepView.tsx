import type { ReactNode } from 'react';
import type { Move, Step, StepColumn } from '../../model/trend.ts';
import { formatCount, plural } from '../../model/words.ts';
import { describePasses } from '../../report/standings.ts';
import { hrefOf } from '../links/route.ts';
import type { LoadedRun } from '../run/store.ts';
import { Paged } from '../ui/Paged.tsx';
import { listed, show } from '../ui/text.ts';
import { describeMove, goneAt, hasChanged, stepLink, TREND_TAB } from './series.ts';

interface Props {
  run: LoadedRun;
  steps: Step[];
  at: number;
  /** The one implementation to show. */
  only?: string;
}

/** What changed in one run since the one before. */
export function StepView({ run, steps, at, only }: Props): ReactNode {
  const { label, runtime, size, filter, newCorpus, columns } = steps[at]!;
  const earlier = ({ name }: StepColumn): StepColumn | undefined =>
    steps[at - 1]?.columns.find((it) => it.name === name);
  const chosen = columns.find(({ name }) => name === only);
  const shown = chosen ? [chosen] : columns.filter((it) => hasChanged(earlier(it), it));
  const gone = goneAt(steps, at);
  return (
    <>
      <nav className="cluster" aria-label="Runs">
        <a href={hrefOf({ suite: run.id, params: { tab: TREND_TAB } })}>All runs</a>
        {at > 0 && <a href={stepLink(run.id, at - 1, only)}>Earlier</a>}
        {at + 1 < steps.length && <a href={stepLink(run.id, at + 1, only)}>Later</a>}
        {chosen && <a href={stepLink(run.id, at)}>Every implementation</a>}
      </nav>
      <div className="trend-step">
        <h2>
          Run {at + 1} of {steps.length}: {show(label, 120)}
        </h2>
        <p className="muted">
          {plural(size, 'vector')}
          {filter && `, filtered by ${show(filter.join(' '), 200)},`} in {show(runtime, 200)}.
          {newCorpus && ' The corpus changed.'}
          {!chosen && gone.length > 0 && ` ${listed(gone)} did not run.`}
          {shown.length === 0 && ' No outcome changed.'}
        </p>
      </div>
      {shown.map((column) => (
        <ColumnChange key={column.name} run={run} before={earlier(column)} now={column} />
      ))}
    </>
  );
}

interface ChangeProps {
  run: LoadedRun;
  before?: StepColumn;
  now: StepColumn;
}

function ColumnChange({ run, before, now }: ChangeProps): ReactNode {
  const change = (tell: (column: StepColumn) => string): string =>
    before && tell(before) !== tell(now) ? `${tell(before)} → ${tell(now)}` : tell(now);
  const losses = now.moves.toSorted(
    (a, b) => Number(b.from === 'pass') - Number(a.from === 'pass'),
  );
  return (
    <section className="card trend-change">
      <h3>{show(now.name, 80)}</h3>
      <p className="muted">
        Passes {change(({ score }) => describePasses(score))}. Version{' '}
        {change(({ version }) => show(version, 80))}.
        {before && now.moves.length === 0 && ' No outcome changed.'}
      </p>
      {losses.map((move) => (
        <MovedRows key={describeMove(move)} run={run} move={move} />
      ))}
    </section>
  );
}

function MovedRows({ run, move }: { run: LoadedRun; move: Move }): ReactNode {
  const { corpus } = run.loaded.comparison;
  const { count, ids } = move;
  return (
    <div>
      <h4>
        {plural(count, 'vector')} {describeMove(move)}
        {count > ids.length && ` (the first ${formatCount(ids.length)} are named)`}
      </h4>
      <Paged items={ids} size={40}>
        {(shown) => (
          <p className="vector-links cluster small">
            {shown.map((id) =>
              corpus.rowOf(id) === undefined ? (
                <code key={id}>{show(id, 120)}</code>
              ) : (
                <a key={id} href={hrefOf({ suite: run.id, vector: id })}>
                  <code>{show(id, 120)}</code>
                </a>
              ),
            )}
          </p>
        )}
      </Paged>
    </div>
  );
}
