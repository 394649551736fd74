import './timing.css';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Agreement } from '../../engine/bench/agreement.ts';
import { bench, DEFAULT_RUNS, type BenchOptions } from '../../engine/bench/bench.ts';
import type { BenchResult } from '../../engine/bench/result.ts';
import { messageOf } from '../../model/errors.ts';
import { plural } from '../../model/words.ts';
import { hrefOf, wholeNumber } from '../links/route.ts';
import type { Loaded } from '../load/load.ts';
import { inSlices } from '../run/slices.ts';
import { useRuns, type LoadedRun } from '../run/store.ts';
import { evaluatorFor } from '../run/workers.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { show } from '../ui/text.ts';
import { TimingResult } from './TimingResult.tsx';

const MOST_LINKS = 20;

type State =
  | { phase: 'idle' }
  | { phase: 'running'; share?: number }
  | { phase: 'differs'; ids: string[] }
  | { phase: 'failed'; why: string }
  | { phase: 'done'; result: BenchResult };

export function Timing({ run }: { run: LoadedRun }): ReactNode {
  const [repeats, setRepeats] = useState('');
  const [runs, setRuns] = useState(String(DEFAULT_RUNS));
  const [state, setState] = useState<State>({ phase: 'idle' });
  const stopper = useRef<AbortController>(undefined);
  useEffect(() => () => stopper.current?.abort(), [run.loaded]);
  // Other workers would take the cores that are being timed.
  const busy = useRuns(({ phase }) => phase === 'running') || run.phase !== 'done';
  const counts = { repeats: wholeNumber(repeats), runs: wholeNumber(runs) ?? 0 };
  const valid = counts.runs > 0 && (repeats === '' || (counts.repeats ?? 0) > 0);

  async function start(leaveOutDiffering: boolean): Promise<void> {
    const { signal } = (stopper.current = new AbortController());
    const onProgress = (done: number, total: number): void =>
      setState({ phase: 'running', share: done / total });
    setState({ phase: 'running' });
    try {
      setState(await measure(run.loaded, leaveOutDiffering, { ...counts, signal, onProgress }));
    } catch (error) {
      setState(signal.aborted ? { phase: 'idle' } : { phase: 'failed', why: messageOf(error) });
    }
  }

  return (
    <div className="timing sections">
      <div className="stack">
        <p className="muted prose">
          Times each live implementation’s own loop in this browser, one at a time and in
          interleaved runs, on vectors where they agree. Keep this tab in front meanwhile.
        </p>
        <div className="settings">
          <Count label="Repeats" value={repeats} placeholder="auto" onChange={setRepeats} />
          <Count label="Runs" value={runs} onChange={setRuns} />
          {state.phase === 'running' ? (
            <>
              <Button icon="stop" label="Stop timing" onClick={() => stopper.current?.abort()} />
              <progress aria-label="Timing" value={state.share} />
            </>
          ) : (
            <Button
              icon="bolt"
              label="Start timing"
              disabled={busy || !valid}
              onClick={() => void start(false)}
            />
          )}
          {busy && <span className="muted">The run has to finish first.</span>}
          {!valid && <span className="muted">Both must be whole numbers, 1 or more.</span>}
        </div>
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
              disabled={busy || !valid}
              onClick={() => void start(true)}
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

async function measure(
  loaded: Loaded,
  leaveOutDiffering: boolean,
  options: BenchOptions,
): Promise<State> {
  const { comparison } = loaded;
  const agreement = new Agreement(comparison);
  let row = 0;
  await inSlices(() => {
    agreement.examine(row);
    return ++row < comparison.corpus.size;
  }, options.signal);
  if (agreement.differing.length > 0 && !leaveOutDiffering) {
    return { phase: 'differs', ids: agreement.differing.map((at) => comparison.corpus.id(at)) };
  }
  const contenders = comparison.liveColumns.map((column) => ({
    name: column.name,
    evaluator: evaluatorFor(loaded, column),
  }));
  try {
    return { phase: 'done', result: await bench(comparison, agreement, contenders, options) };
  } finally {
    for (const { evaluator } of contenders) evaluator.close();
  }
}
