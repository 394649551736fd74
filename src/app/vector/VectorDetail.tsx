import { useMemo, type ReactNode } from 'react';
import type { Comparison } from '../../core/compare/comparison.ts';
import type { Loaded } from '../load/load.ts';
import { Boundary } from '../shell/Boundary.tsx';
import { Answers } from './Answers.tsx';
import { Bytes } from './Bytes.tsx';
import { Findings } from './Findings.tsx';
import { Panels } from './Panels.tsx';
import { isProse } from './values.ts';

export interface DetailProps {
  /** The suite, for its tools and sightings. */
  loaded: Loaded;
  /** Of one vector, which need not be one of the suite's. */
  comparison: Comparison;
  /** The payload that the vector was edited from. */
  original?: Uint8Array;
}

/** Everything about one vector's answers. `children` are further notes, shown first. */
export function VectorDetail({
  children,
  ...props
}: DetailProps & { children?: ReactNode }): ReactNode {
  const { corpus } = props.comparison;
  const readable = useMemo(() => !corpus.opaque && isProse(corpus.vector(0).payload), [corpus]);
  const parts = [
    <Boundary key="bytes">
      <Bytes {...props} />
    </Boundary>,
    <Boundary key="panels">
      <Panels {...props} />
    </Boundary>,
  ];
  return (
    <>
      <div className="findings stack">
        {children}
        <Findings {...props} />
      </div>
      <Answers comparison={props.comparison} />
      {readable ? parts.toReversed() : parts}
    </>
  );
}
