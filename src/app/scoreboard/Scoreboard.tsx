import './scoreboard.css';
import type { ReactNode } from 'react';
import { formatCount, plural } from '../../model/words.ts';
import { useParams } from '../links/navigation.ts';
import type { LoadedRun } from '../run/store.ts';
import { relaxationsOf } from '../suite/relaxations.ts';
import { StatusLabel } from '../ui/Status.tsx';
import { listed } from '../ui/text.ts';
import { HeatMap } from './HeatMap.tsx';
import { ImplementationView } from './ImplementationView.tsx';
import { Ranking } from './Ranking.tsx';
import { useScores } from './use-scores.ts';

/** A larger heat map waits for the run's end, because each step would reorder its columns. */
const MOST_CELLS_LIVE = 600;

export function Scoreboard({ run }: { run: LoadedRun }): ReactNode {
  const { implementation } = useParams();
  const scored = useScores(run);
  if (!scored) return <p className="muted">Counting…</p>;
  const { scores, rows } = scored;
  if (rows === 0 && run.phase === 'stopped')
    return <p className="muted">No vector has been checked.</p>;
  const { comparison } = run.loaded;
  const expected = comparison.columns.filter(({ info }) => info.role === 'expected');
  const isLarge = run.loaded.groups.names.length * comparison.columns.length > MOST_CELLS_LIVE;
  const waits = isLarge && rows < run.size && run.phase !== 'stopped';
  return (
    <div className="scoreboard sections" data-complete={rows === run.size || undefined}>
      {rows < run.size && (
        <StatusLabel tone="pending">
          {run.phase === 'stopped' ? 'Stopped' : 'So far'}: {formatCount(rows)} of{' '}
          {plural(run.size, 'vector')}
        </StatusLabel>
      )}
      {implementation ? (
        <ImplementationView key={implementation} name={implementation} {...{ run, scores, rows }} />
      ) : (
        <>
          <div className="stack">
            <Ranking suite={run.id} {...{ scores, rows }} />
            <p className="muted small">
              Ranked by passes out of {plural(run.size, 'vector')}, against{' '}
              {listed(expected.map(({ name }) => name))}. {relaxationsOf(comparison)}A name leads to
              what that implementation fails.
            </p>
          </div>
          {!waits && <HeatMap suite={run.id} scores={scores} sizes={run.loaded.groups.sizes} />}
        </>
      )}
    </div>
  );
}
