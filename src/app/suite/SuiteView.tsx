import './suite.css';
import type { ReactNode } from 'react';
import { useParams } from '../links/navigation.ts';
import { hrefOf } from '../links/route.ts';
import type { LoadedRun } from '../run/store.ts';
import { useCurrentInView } from '../ui/hooks.ts';
import { show } from '../ui/text.ts';
import { FILTERS } from './filter.ts';
import { Gaps } from './Gaps.tsx';
import { Stopped } from './Stopped.tsx';
import { SUITE_TABS } from './tabs.ts';

export function SuiteView({ run }: { run: LoadedRun }): ReactNode {
  const params = useParams();
  // A link that chooses rows opens the grid.
  const tab = params.tab || (FILTERS.some((name) => name in params) ? 'vectors' : undefined);
  const tabs = SUITE_TABS.filter(({ applies }) => applies?.(run) ?? true);
  const current = tabs.find(({ id }) => id === tab) ?? tabs[0]!;
  const row = useCurrentInView(current.id);
  return (
    <div className="suite stack">
      <Stopped run={run} />
      <Gaps runs={[run]} />
      <div>
        <h1>{show(run.title)}</h1>
        {run.origin === 'page' && run.description && (
          <p className="muted">{show(run.description)}</p>
        )}
      </div>
      <nav ref={row} className="tabs" aria-label="Views of this suite">
        {tabs.map(({ id, title }) => (
          <a
            key={id}
            href={hrefOf({ suite: run.id, params: { tab: id === tabs[0]!.id ? '' : id } })}
            aria-current={id === current.id ? 'page' : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      <current.View run={run} />
    </div>
  );
}
