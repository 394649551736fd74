import type { ReactNode } from 'react';
import logo from '../../../public/icon.svg?inline';
import { HISTORY_ID } from '../history/choices.ts';
import { useRoute } from '../links/navigation.ts';
import { hrefOf } from '../links/route.ts';
import { isRecording } from '../run/here.ts';
import { toneOf } from '../run/outcome.ts';
import { startRun, stopRun } from '../run/runner.ts';
import { totalsOf, usePageRuns, useRuns } from '../run/store.ts';
import { Button } from '../ui/Button.tsx';
import { useCurrentInView } from '../ui/hooks.ts';
import { Icon } from '../ui/Icon.tsx';
import { StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import { switchTheme } from './theme.ts';

export function TopBar(): ReactNode {
  const runs = usePageRuns();
  const running = useRuns(({ phase }) => phase === 'running');
  const current = useRoute(({ suite }) => suite);
  const { decided, size } = totalsOf(runs);
  const tabs = useCurrentInView(current);
  return (
    <div className="top-bar">
      <a className="brand" href="#/">
        <img src={logo} alt="" width={22} height={22} />
        Lockstep
      </a>
      <nav ref={tabs} className="tabs" aria-label="Suites">
        <a href="#/" aria-current={current === undefined ? 'page' : undefined}>
          Overview
        </a>
        {runs.map((run) => (
          <a
            key={run.id}
            href={hrefOf({ suite: run.id })}
            aria-current={current === run.id ? 'page' : undefined}
          >
            <StatusLabel tone={toneOf(run)}>
              <span className="visually-hidden">
                {run.phase === 'stopped' ? 'stopped' : toneOf(run)}:
              </span>
            </StatusLabel>
            {show(run.id, 40)}
          </a>
        ))}
        <a
          href={hrefOf({ suite: HISTORY_ID })}
          aria-current={current === HISTORY_ID ? 'page' : undefined}
        >
          <Icon name="history" /> History
        </a>
      </nav>
      <div className="controls">
        {!isRecording && (
          <Button
            quiet
            toggles
            icon={running ? 'stop' : 'again'}
            label={running ? 'Stop' : 'Run again'}
            onClick={running ? stopRun : () => void startRun()}
          />
        )}
        <Button quiet terse="always" icon="theme" label="Switch theme" onClick={switchTheme} />
      </div>
      {running && <progress aria-label="Vectors checked" value={decided} max={size} />}
    </div>
  );
}
