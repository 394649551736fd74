import type { ReactNode, SyntheticEvent } from 'react';
import { MAX_SEED } from '../../engine/fuzz/seeds.ts';
import type { LoadedRun } from '../run/store.ts';
import { StartStop } from '../ui/StartStop.tsx';
import { startSession, type Session } from './session.ts';
import type { Form } from './use-fields.ts';

interface Props {
  run: LoadedRun;
  form: Form;
  session?: Session;
}

/** A link fills the form in, and never starts it. */
export function FuzzForm({ run, form, session }: Props): ReactNode {
  const { fields, change, settle } = form;
  const isBusy = session !== undefined && session.phase !== 'done';
  const stopLabel = session?.phase === 'searching' ? 'Stop fuzzing' : 'Stop shrinking';

  function start(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isBusy) void startSession(run, settle());
  }

  return (
    <form className="settings" onSubmit={start}>
      <label>
        Mutants
        <input
          className="input"
          type="number"
          required
          min={1}
          value={fields.n}
          onChange={({ target }) => change({ n: target.value })}
        />
      </label>
      <label>
        Seed
        <input
          className="input"
          type="number"
          min={0}
          max={MAX_SEED}
          placeholder="random"
          value={fields.seed}
          onChange={({ target }) => change({ seed: target.value })}
        />
      </label>
      <label className="fuzz-filter">
        Vectors to mutate
        <input
          className="input"
          placeholder="all, or id* group:NAME op:NAME !not*"
          autoCapitalize="off"
          spellCheck={false}
          value={fields.filter}
          onChange={({ target }) => change({ filter: target.value })}
        />
      </label>
      <label className="cluster">
        <input
          type="checkbox"
          checked={fields.known === '1'}
          onChange={({ target }) => change({ known: target.checked ? '1' : '' })}
        />
        Also known splits
      </label>
      <StartStop
        label="Start fuzzing"
        unavailable={isBusy}
        stop={isBusy ? { label: stopLabel, onClick: session.stop } : undefined}
      />
    </form>
  );
}
