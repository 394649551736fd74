import { useMemo, useState, type ReactNode } from 'react';
import type { Comparison } from '../../model/comparison.ts';
import { useRoute } from '../links/navigation.ts';
import type { Loaded } from '../load/load.ts';
import { elsewhereOn } from '../run/elsewhere.ts';
import { Boundary } from '../shell/Boundary.tsx';
import { Callout } from '../ui/Callout.tsx';
import { show } from '../ui/text.ts';
import { Answers } from './Answers.tsx';
import { Bytes } from './Bytes.tsx';
import { Difference } from './Difference.tsx';
import { Input } from './Input.tsx';
import { Findings } from './Findings.tsx';
import { Panels } from './Panels.tsx';
import { isAnswer, isProse, voicesOn } from './values.ts';

export interface DetailProps {
  /** The suite, for its tools and sightings. */
  loaded: Loaded;
  /** Of one vector, which need not be one of the suite's. */
  comparison: Comparison;
  /** The payload that the vector was edited from. */
  original?: Uint8Array;
}

/** Everything about one vector's answers. `children` are further notes. */
export function VectorDetail({
  children,
  ...props
}: DetailProps & { children?: ReactNode }): ReactNode {
  const { comparison, original } = props;
  // Panels arrive late, and would push a linked byte out of view.
  const [atByte] = useState(() => Boolean(useRoute.getState().params?.offset));
  const panelsLead = useMemo(
    () => !atByte && isReadable(comparison, original),
    [atByte, comparison, original],
  );
  const elsewhere = elsewhereOn(comparison, 0);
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
        {elsewhere && <Callout title={show(elsewhere.headline)}>{show(elsewhere.detail)}</Callout>}
        <Difference {...props} />
        {children}
        <Findings {...props} />
      </div>
      {!original && <Input {...props} />}
      <Answers comparison={comparison} />
      {panelsLead ? parts.toReversed() : parts}
    </>
  );
}

/** Hex says little about text, but it is where a difference between binary answers shows. */
function isReadable(comparison: Comparison, original?: Uint8Array): boolean {
  const { corpus, fields } = comparison;
  const disputed = fields.flatMap((field) => {
    const voices = voicesOn(comparison, 0, field).filter(isAnswer);
    return voices.length > 1 ? voices.flatMap(({ artifact }) => artifact ?? []) : [];
  });
  if (corpus.opaque || disputed.some((bytes) => bytes.length > 0 && !isProse(bytes))) return false;
  return isProse(original ?? corpus.vector(0).payload);
}
