import './timing.css';
import { useRef, type ReactNode } from 'react';
import { plural } from '../../model/words.ts';
import { hrefOf, wholeNumber } from '../links/route.ts';
import type { LoadedRun } from '../run/store.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { StartStop } from '../ui/StartStop.tsx';
import { show } from '../ui/text.ts';
import { startTiming, updateSession, useRival, useSession } from './session.ts';
import { TimingResult } from './TimingResult.tsx';

const MOST_LINKS = 20;

export function Timing({ run }: { run: LoadedRun }): ReactNode {
  const { repeats, runs, state } = useSession(run.id);
  const rival = useRival(run);
  const form = useRef<HTMLFormElement>(null);
  const counts = { repeats: wholeNumber(repeats), runs: wholeNumber(runs) ?? 0 };
  const valid = counts.runs > 0 && (repeats === '' || (counts.repeats ?? 0) > 0);
  const running = state.phase === 'running' ? state : undefined;
  const unavailable = rival !== undefined || !valid || running !== undefined;

  return (
    <div className="timing sections">
      <div className="stack">
        <p className="muted prose">
          Times each live implementation’s own loop in this browser, one at a time and in
          interleaved runs, on vectors where they agree. Keep this browser tab in front meanwhile.
        </p>
        <form
          ref={form}
          className="settings"
          onSubmit={(event) => {
            event.preventDefault();
            if (!unavailable) void startTiming(run, counts, false);
          }}
        >
          <Count
            label="Repeats"
            value={repeats}
            placeholder="auto"
            onChange={(typed) => updateSession(run.id, { repeats: typed })}
          />
          <Count
            label="Runs"
            value={runs}
            onChange={(typed) => updateSession(run.id, { runs: typed })}
          />
          <StartStop
            label="Start timing"
            unavailable={unavailable}
            stop={running && { label: 'Stop timing', onClick: running.stop }}
          />
          {running && <progress aria-label="Timing" value={running.share} />}
          {rival && <span className="muted">{rival} has to finish first.</span>}
          {!valid && <span className="muted">Both must be whole numbers, 1 or more.</span>}
        </form>
      </div>
      {state.phase === 'failed' && (
        <Callout tone="error" title="Nothing was timed">
          {show(state.why)}
        </Callout>
      )}
      {state.phase === 'differs' && (
        <Callout
          tone="fail"
          title={`Nothing was timed: the answers differ on ${plural(state.ids.length, 'vector')}`}
        >
          <p className="cluster">
            {state.ids.slice(0, MOST_LINKS).map((vector) => (
              <a key={vector} href={hrefOf({ suite: run.id, vector })}>
                <code>{show(vector, 80)}</code>
              </a>
            ))}
            {state.ids.length > MOST_LINKS && (
              <a href={hrefOf({ suite: run.id, params: { status: 'fail' } })}>See all</a>
            )}
          </p>
          <p>
            <Button
              label="Time the others"
              disabled={unavailable}
              onClick={() => {
                // This button is about to go.
                form.current?.querySelector('button')?.focus();
                void startTiming(run, counts, true);
              }}
            />
          </p>
        </Callout>
      )}
      {state.phase === 'done' && <TimingResult result={state.result} run={run} />}
    </div>
  );
}

interface CountProps {
  label: string;
  value: string;
  placeholder?: string;
  onChange: (value: string) => void;
}

function Count({ label, onChange, ...props }: CountProps): ReactNode {
  return (
    <label>
      {label}
      <input
        {...props}
        className="input"
        inputMode="numeric"
        onChange={({ target }) => onChange(target.value.trim())}
      />
    </label>
  );
}
