import type { ReactNode } from 'react';
import type { Pin } from '../../model/pins.ts';
import { plural } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import type { LoadedRun } from '../run/store.ts';
import { Paged } from '../ui/Paged.tsx';
import { listed, show } from '../ui/text.ts';

const MOST_IDS = 12;

export function Exceptions({ run }: { run: LoadedRun }): ReactNode {
  const byReason = groupByReason(run.loaded.comparison.pins);
  return (
    <>
      <p className="muted prose">
        An exception pins one implementation&rsquo;s present answer and gives the reason. If that
        answer changes in any way, the row fails.
      </p>
      <Paged items={byReason}>
        {(shown) => (
          <dl className="definitions card rows">
            {shown.map(([reason, pins]) => (
              <div key={reason}>
                <dt>
                  <strong>{listed([...new Set(pins.map((pin) => pin.implementation))])}</strong>
                </dt>
                <dd>
                  <p className="prose">{show(reason)}</p>
                  <PinnedIds suite={run.id} pins={pins} />
                </dd>
              </div>
            ))}
          </dl>
        )}
      </Paged>
    </>
  );
}

function PinnedIds({ suite, pins }: { suite: string; pins: Pin[] }): ReactNode {
  const ids = [...new Set(pins.map(({ id }) => id))];
  return (
    <p className="vector-links cluster muted small">
      {ids.slice(0, MOST_IDS).map((id) => (
        <a
          key={id}
          href={hrefOf(id.includes('*') ? { suite, params: { q: id } } : { suite, vector: id })}
        >
          <code>{show(id, 120)}</code>
        </a>
      ))}
      {ids.length > MOST_IDS && `and ${plural(ids.length - MOST_IDS, 'other')}`}
    </p>
  );
}

function groupByReason(pins: readonly Pin[]): [string, Pin[]][] {
  const groups = new Map<string, Pin[]>();
  for (const pin of pins) {
    if (!groups.has(pin.reason)) groups.set(pin.reason, []);
    groups.get(pin.reason)!.push(pin);
  }
  return [...groups];
}
