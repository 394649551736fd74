import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { DEFAULT_MUTANTS } from '../../engine/fuzz/campaign.ts';
import { freshSeed, MAX_SEED } from '../../engine/fuzz/seeds.ts';
import { setParams, useParams } from '../links/navigation.ts';
import type { LoadedRun } from '../run/store.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { startSession, type Session } from './session.ts';

/** A link fills the form in, and never starts it. */
export function FuzzForm({ run, session }: { run: LoadedRun; session?: Session }): ReactNode {
  const params = useParams();
  const [count, setCount] = useState(params.n ?? String(session?.count ?? DEFAULT_MUTANTS));
  const [seed, setSeed] = useState(params.seed ?? '');
  const [filter, setFilter] = useState(params.filter ?? session?.filter.join(' ') ?? '');
  const [includeKnown, setIncludeKnown] = useState(params.known === '1');
  const isBusy = session !== undefined && session.phase !== 'done';

  function start(event: SyntheticEvent): void {
    event.preventDefault();
    if (isBusy) return;
    const settings = {
      count: Number(count),
      seed: seed === '' ? freshSeed() : Number(seed),
      filter: filter.split(/\s+/).filter(Boolean),
      includeKnown,
    };
    setParams({ n: count, seed: String(settings.seed), filter, known: includeKnown ? '1' : '' });
    void startSession(run, settings);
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
          value={count}
          onChange={({ target }) => setCount(target.value)}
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
          value={seed}
          onChange={({ target }) => setSeed(target.value)}
        />
      </label>
      <label className="fuzz-filter">
        Vectors to mutate
        <input
          className="input"
          placeholder="all, or id* group:NAME op:NAME !not*"
          autoCapitalize="off"
          spellCheck={false}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      </label>
      <label className="cluster">
        <input
          type="checkbox"
          checked={includeKnown}
          onChange={({ target }) => setIncludeKnown(target.checked)}
        />
        Also known splits
      </label>
      <div className="cluster">
        <button type="submit" className="button" aria-disabled={isBusy}>
          <Icon name="bolt" />
          Start fuzzing
        </button>
        {isBusy && (
          <Button
            icon="stop"
            destructive
            label={session.phase === 'searching' ? 'Stop fuzzing' : 'Stop shrinking'}
            onClick={session.stop}
          />
        )}
      </div>
    </form>
  );
}
