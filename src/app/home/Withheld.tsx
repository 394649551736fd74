import type { ReactNode } from 'react';
import { plural } from '../../model/words.ts';
import { isLoaded, type SuiteRun } from '../run/store.ts';
import { VectorLinks } from '../suite/VectorLinks.tsx';
import { Callout } from '../ui/Callout.tsx';
import { show } from '../ui/text.ts';

/** These rows are only `open`, so the verdict alone would hide an engine's worst defects. */
export function Withheld({ runs }: { runs: SuiteRun[] }): ReactNode {
  return runs.filter(isLoaded).map(({ id, title, loaded: { comparison } }) => {
    const rows = [...comparison.withheld.keys()];
    if (rows.length === 0) return null;
    const count = plural(rows.length, 'vector');
    return (
      <Callout key={id} tone="open" title={`Not run: ${count} known to crash this engine`}>
        <VectorLinks suite={id} filter={{}} {...{ comparison, rows }}>
          {show(title)}:
        </VectorLinks>
      </Callout>
    );
  });
}
