import type { ReactNode } from 'react';
import { formatCount, plural } from '../../model/words.ts';
import type { SuiteRun } from '../run/store.ts';
import { Callout } from '../ui/Callout.tsx';

/** Above every tab, because what a stopped run shows would read like a clean result. */
export function Stopped({ run: { phase, decided, size } }: { run: SuiteRun }): ReactNode {
  if (phase !== 'stopped' || decided === size) return null;
  const count = `${formatCount(size - decided)} of ${plural(size, 'vector')}`;
  return (
    <Callout tone="open" title={`Stopped: ${count} not checked`}>
      <p>
        {decided === 0
          ? 'Nothing below is a result.'
          : `The results below cover only the first ${plural(decided, 'vector')}.`}{' '}
        Choose “Run again” to check them all.
      </p>
    </Callout>
  );
}
