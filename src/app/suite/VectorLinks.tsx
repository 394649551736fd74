import type { ReactNode } from 'react';
import type { Comparison } from '../../model/comparison.ts';
import { hrefOf } from '../links/route.ts';
import { show } from '../ui/text.ts';
import type { Filter } from './filter.ts';

const MOST_NAMED = 3;

interface Props {
  suite: string;
  comparison: Comparison;
  rows: readonly number[];
  /** The rows to step through from there. */
  filter: Filter;
  /** A link to them all. */
  children: ReactNode;
}

/** The first few of some vectors. */
export function VectorLinks({ suite, comparison, rows, filter, children }: Props): ReactNode {
  return (
    <p className="vector-links cluster muted small">
      {children}
      {rows.slice(0, MOST_NAMED).map((row) => {
        const vector = comparison.corpus.id(row);
        return (
          <a key={row} href={hrefOf({ suite, vector, params: filter })}>
            <code>{show(vector, 80)}</code>
          </a>
        );
      })}
      {rows.length > MOST_NAMED && '…'}
    </p>
  );
}
