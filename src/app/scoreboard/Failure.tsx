import { memo, useMemo, type ReactNode } from 'react';
import { answersTo, type Column } from '../../model/column.ts';
import { briefInput } from '../../model/diff/values.ts';
import { hrefOf } from '../links/route.ts';
import type { Loaded } from '../load/load.ts';
import type { Filter } from '../suite/filter.ts';
import { StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import { Difference } from '../vector/Difference.tsx';
import { asJudged } from './as-judged.ts';

const LONGEST_INPUT = 240;

interface Props {
  suite: string;
  loaded: Loaded;
  column: Column;
  row: number;
  /** The rows to step through from its vector. */
  filter: Filter;
}

/** What one column got wrong on one row. */
export const Failure = memo(function Failure(props: Props): ReactNode {
  const { suite, loaded, column, row, filter } = props;
  const comparison = useMemo(() => asJudged(loaded.comparison, row, column), [loaded, row, column]);
  const { errors, applied, stale } = comparison.verdict(0)!;
  const remarks = [
    ...errors.filter((it) => it.column === column.name).map(({ error }) => error),
    ...applied.filter((pin) => answersTo(column.info, pin.implementation)).map((pin) => pin.reason),
    ...stale
      .filter(({ pin }) => answersTo(column.info, pin.implementation))
      .map(({ why }) => `Its exception no longer holds: ${why}.`),
  ];
  const vector = comparison.corpus.id(0);
  return (
    <article className="failure stack">
      <p className="cluster">
        <StatusLabel tone={loaded.comparison.outcome(row, column)!} />
        <a href={hrefOf({ suite, vector, params: filter })}>
          <code>{show(vector, 200)}</code>
        </a>
        <code className="muted">{show(briefInput(comparison, 0, LONGEST_INPUT))}</code>
      </p>
      {[...new Set(remarks)].map((remark) => (
        <p key={remark}>{show(remark, 600)}</p>
      ))}
      <Difference {...{ loaded, comparison }} only={column.name} />
    </article>
  );
});
