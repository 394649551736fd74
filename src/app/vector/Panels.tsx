import { memo, useCallback, useDeferredValue, useMemo, type ReactNode } from 'react';
import type { Room } from '../../model/diff/lines.ts';
import { textOf } from '../../model/diff/spell.ts';
import { textDifference } from '../../model/diff/text.ts';
import type { NamedText, Panel } from '../../model/tools.ts';
import { plural, shorten } from '../../model/words.ts';
import { toolsOf } from '../run/workers.ts';
import { Callout } from '../ui/Callout.tsx';
import { useTask } from '../ui/hooks.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { show } from '../ui/text.ts';
import { DiffLines } from './Spans.tsx';
import type { DetailProps } from './VectorDetail.tsx';

const MOST_LINES = 500;
const MOST_CHARACTERS = 100_000;
const ROOM: Room = { lines: MOST_LINES, characters: 400, bytes: 16 };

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
  const difference = useMemo(
    () => (before.text === after.text ? undefined : textDifference(before.text, after.text, ROOM)),
    [before, after],
  );
  // Tied, because nothing says that either text is the right one.
  return (
    <div className="diff" data-tied>
      <p className="sides cluster small">
        <span data-sign="-">− {show(before.name)}</span>
        <span data-sign="+">+ {show(after.name)}</span>
        <span className="muted">{difference?.summary ?? 'no difference'}</span>
      </p>
      {difference && <DiffLines lines={difference.lines} />}
    </div>
  );
}
