import type { ReactNode } from 'react';
import type { DiffLine, Span } from '../../model/diff/lines.ts';
import { markedLine } from '../../model/diff/words.ts';
import { shorten } from '../../model/words.ts';

export function Spans({ spans }: { spans: readonly Span[] }): ReactNode {
  return spans.map(({ text, marked, symbol }, index) => {
    const Tag = marked ? 'mark' : 'span';
    return (
      <Tag key={index} className={symbol ? 'symbol' : undefined}>
        {text}
      </Tag>
    );
  });
}

export function DiffLines({ lines }: { lines: readonly DiffLine[] }): ReactNode {
  return (
    <div className="diff-lines">
      {lines.map(({ sign, place, spans }, index) => (
        <div key={index} data-sign={sign}>
          <span>{sign === '-' ? '−' : sign}</span>
          <span className="place">{place}</span>
          <code>
            <Spans spans={spans} />
          </code>
        </div>
      ))}
    </div>
  );
}

/** Text on its own lines, with a symbol for each character that cannot be seen. */
export function SpelledText({ text, most }: { text: string; most: number }): ReactNode {
  const lines = shorten(text, most).split('\n');
  const spans = lines.flatMap((line, index): Span[] => [
    ...markedLine(line, [], most),
    ...(index < lines.length - 1 ? [{ text: '↵\n', symbol: true }] : []),
  ]);
  return <Spans spans={text === '' ? [{ text: '⟨empty⟩', symbol: true }] : spans} />;
}
