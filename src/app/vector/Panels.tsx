import { diffLines } from 'diff';
import { memo, useCallback, useDeferredValue, useMemo, type ReactNode } from 'react';
import { textOf } from '../../model/diff/spell.ts';
import type { NamedText, Panel } from '../../model/tools.ts';
import { plural, shorten } from '../../model/words.ts';
import { toolsOf } from '../run/workers.ts';
import { Callout } from '../ui/Callout.tsx';
import { useTask } from '../ui/hooks.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { show } from '../ui/text.ts';
import type { DetailProps } from './VectorDetail.tsx';

const MOST_LINES = 500;
const MOST_CHARACTERS = 100_000;
const CONTEXT_LINES = 3;

/** What the suite's `describe` has to say about the vector. */
export function usePanels({ loaded, comparison, original }: DetailProps): {
  value?: Panel[];
  error?: string;
} {
  return useTask(
    useCallback(async () => {
      if (comparison.corpus.opaque || comparison.withheld.has(0) || !comparison.status(0)) return;
      const vector = comparison.corpus.vector(0);
      const all = await toolsOf(loaded)?.describe(vector, comparison.answers(0));
      // An editor shows the text already.
      const repeated = original && textOf(vector.payload);
      return all?.filter((panel) => panel.kind !== 'code' || panel.text !== repeated);
    }, [loaded, comparison, original]),
  );
}

export function Panels(props: DetailProps): ReactNode {
  const { value, error } = usePanels(props);
  const panels = useDeferredValue(value) ?? [];
  if (error) return <Callout title="This vector has no description">{show(error)}</Callout>;
  return panels.map((panel, index) => (
    <div key={index} className="panel stack">
      <h2>{show(panel.title)}</h2>
      {panel.kind === 'text' ? (
        <p className="prose">{linesOf(panel.text)}</p>
      ) : (
        <Scroller label={`${index + 1}. ${show(panel.title)}`} className="card scrolls">
          <PanelBody panel={panel} />
        </Scroller>
      )}
    </div>
  ));
}

function linesOf(text: string): string {
  return shorten(text, MOST_CHARACTERS).replace(/[^\t\n]+/g, (part) => show(part, Infinity));
}

const PanelBody = memo(function PanelBody({
  panel,
}: {
  panel: Exclude<Panel, { kind: 'text' }>;
}): ReactNode {
  if (panel.kind === 'code') return <pre>{linesOf(panel.text)}</pre>;
  if (panel.kind === 'diff') return <LineDiff before={panel.before} after={panel.after} />;
  return (
    <>
      <table className="table">
        <thead>
          <tr>
            {panel.columns.map((name, index) => (
              <th key={index}>
                {show(name) || <span className="visually-hidden">Column {index + 1}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {panel.rows.slice(0, MOST_LINES).map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, index) => (
                <td key={index}>
                  <code>{show(cell)}</code>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Omitted count={panel.rows.length - MOST_LINES} />
    </>
  );
});

function Omitted({ count }: { count: number }): ReactNode {
  return count > 0 && <p className="omitted muted">and {plural(count, 'more line')}</p>;
}

function LineDiff({ before, after }: { before: NamedText; after: NamedText }): ReactNode {
  const lines = useMemo(() => changedLines(before.text, after.text), [before, after]);
  return (
    <>
      <pre className="line-diff">
        <div data-sign="−">− {show(before.name)}</div>
        <div data-sign="+">+ {show(after.name)}</div>
        <hr />
        {lines.slice(0, MOST_LINES).map((line, index) => (
          <div key={index} data-sign={line[0]}>
            {linesOf(line)}
          </div>
        ))}
      </pre>
      <Omitted count={lines.length - MOST_LINES} />
    </>
  );
}

function changedLines(before: string, after: string): string[] {
  // Texts that are too unlike are shown one after the other.
  const changes = diffLines(before, after, { maxEditLength: MOST_LINES }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return changes.flatMap(({ value, added, removed }) => {
    const sign = added ? '+' : removed ? '−' : ' ';
    const lines = value
      .replace(/\n$/, '')
      .split('\n')
      .map((line) => `${sign} ${line}`);
    const hidden = lines.length - 2 * CONTEXT_LINES;
    if (sign !== ' ' || hidden < 2) return lines;
    return lines.toSpliced(CONTEXT_LINES, hidden, `⋯ ${plural(hidden, 'equal line')}`);
  });
}
