import { useMemo, type ReactNode } from 'react';
import { nearest } from '../../model/words.ts';
import { hrefOf, type Route } from '../links/route.ts';
import { show } from '../ui/text.ts';

const MOST_NEAR = 6;

interface Props {
  kind: 'suite' | 'vector';
  id: string;
  known: readonly string[];
  /** Without an id, the place that lists them all. */
  routeTo: (id?: string) => Route;
}

export function NotFound({ kind, id, known, routeTo }: Props): ReactNode {
  const near = useMemo(() => nearIds(id.slice(0, 200), known), [id, known]);
  const all = kind === 'suite' ? {} : routeTo();
  return (
    <div className="stack">
      <h1>There is no such {kind}</h1>
      <p className="muted prose">
        Nothing here has the id <code>{show(id, 200)}</code>. The link may be cut short, or made for
        another release. <a href={hrefOf(all)}>See every {kind}</a>
        {near.length > 0 && ', or try a near one'}.
      </p>
      {near.length > 0 && (
        <ul className="card rows prose" aria-label="Near ids">
          {near.map((candidate) => (
            <li key={candidate}>
              <a href={hrefOf(routeTo(candidate))}>
                <code>{show(candidate)}</code>
              </a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** An id that is both cut short and mistyped is near none, but its first half may be. */
function nearIds(id: string, known: readonly string[]): string[] {
  const near = nearest(id, known, MOST_NEAR);
  return near.length > 0 || id.length < 8
    ? near
    : nearest(id.slice(0, id.length >> 1), known, MOST_NEAR);
}
