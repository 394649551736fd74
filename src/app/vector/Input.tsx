import { useMemo, type ReactNode } from 'react';
import { readableText, textOf } from '../../model/diff/spell.ts';
import { inputType } from '../../model/types.ts';
import { Callout } from '../ui/Callout.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { SpelledText } from './Spans.tsx';
import { lacksInput } from './values.ts';
import type { DetailProps } from './VectorDetail.tsx';

/** The rest is in the hex panes. */
const MOST_CHARACTERS = 5000;

/** An input that is text or JSON, or readable bytes that no tool of the suite's describes. */
export function Input({ loaded, comparison }: DetailProps): ReactNode {
  const text = useMemo(() => {
    if (comparison.corpus.opaque) return undefined;
    const { payload } = comparison.corpus.vector(0);
    if (inputType(comparison) !== 'bytes') return textOf(payload);
    return loaded.suite?.hasTools ? undefined : readableText(payload) || undefined;
  }, [loaded, comparison]);
  if (lacksInput(comparison)) {
    return (
      <Callout title="This report holds no inputs">
        <p>
          A JSON report has only the answers. An HTML report has the inputs too: write one with{' '}
          <code>--format html</code>, or with <b>Save as a page</b> where the vectors were added.
        </p>
      </Callout>
    );
  }
  if (text === undefined) return null;
  return (
    <div className="stack">
      <h2>Input</h2>
      <Scroller label="The input" className="input-text card scrolls">
        <pre>
          <SpelledText text={text} most={MOST_CHARACTERS} />
        </pre>
      </Scroller>
    </div>
  );
}
