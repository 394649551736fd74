import type { ReactNode } from 'react';
import type { Comparison } from '../../model/comparison.ts';
import { formatCount } from '../../model/words.ts';
import { isEditable } from '../edit/rerun.ts';
import { resumingParam } from '../edit/session.ts';
import { absoluteLink, navigate, replaceRoute, useParams, useRoute } from '../links/navigation.ts';
import { UNLINKED } from '../links/packed-param.ts';
import { hrefOf } from '../links/route.ts';
import type { LoadedRun } from '../run/store.ts';
import { hasScoreboard } from '../scoreboard/standings.ts';
import { travelsInLinks } from '../share/use-case-link.ts';
import { rowTest, type Filter } from '../suite/filter.ts';
import { useRows } from '../suite/use-rows.ts';
import { Button, CopyButton } from '../ui/Button.tsx';
import { useShortcut } from '../ui/hooks.ts';
import { StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import { usePanels } from './Panels.tsx';
import { vectorReport } from './vector-report.ts';

interface Props {
  run: LoadedRun;
  row: number;
  /** Of that row alone. */
  comparison: Comparison;
  /** The `case` of a link to an added row. */
  carried?: string;
}

export function VectorHeader({ run, row, comparison, carried }: Props): ReactNode {
  const { corpus } = comparison;
  const { filter, rows } = useRows(run);
  const { value: panels } = usePanels({ loaded: run.loaded, comparison });
  const position = rows?.indexOf(row) ?? -1;
  const step = (by: 1 | -1) => (): void => {
    const whole = run.loaded.comparison.corpus;
    // The next key may come before this view has been drawn again.
    const from = whole.rowOf(useRoute.getState().vector ?? '') ?? row;
    const target = rows ? neighbourIn(rows, from, by) : nextMatch(run, filter, from, by);
    // Within one entry of the history, so that Back leads to the list.
    if (target !== undefined)
      replaceRoute({ suite: run.id, vector: whole.id(target), params: filter });
  };
  useShortcut('k', step(-1));
  useShortcut('j', step(1));
  const { field, offset } = useParams();
  const edit = (): void => {
    if (!isEditable(run)) return;
    const original = corpus.vector(0);
    const params = { edit: resumingParam(run.id, original), at: field ? '' : offset };
    navigate({ suite: run.id, vector: original.id, params });
  };
  useShortcut('e', edit);

  const awaitsLink = travelsInLinks(run) && !carried;
  const group = corpus.group(0);
  const needsTab = hasScoreboard(run.loaded.comparison) && Object.keys(filter).length === 0;
  const grid = { suite: run.id, params: needsTab ? { tab: 'vectors' } : filter };
  return (
    <div className="stack">
      <div className="spread">
        <nav className="trail muted" aria-label="Breadcrumb">
          <a href={hrefOf(grid)}>{show(run.title, 80)}</a> /{' '}
          <a href={hrefOf({ suite: run.id, params: { group } })}>{show(group, 80)}</a>
        </nav>
        <div className="cluster">
          {rows && position >= 0 && (
            <span className="muted small">
              {formatCount(position + 1)} of {formatCount(rows.length)}
              {rows.length < run.size && ' matching'}
            </span>
          )}
          <Button
            icon="left"
            terse="always"
            label="Previous vector (k)"
            disabled={rows && neighbourIn(rows, row, -1) === undefined}
            onClick={step(-1)}
          />
          <Button
            icon="right"
            terse="always"
            label="Next vector (j)"
            disabled={rows && neighbourIn(rows, row, 1) === undefined}
            onClick={step(1)}
          />
        </div>
      </div>
      <div className="spread">
        <div className="title cluster">
          <h1>{show(corpus.id(0))}</h1>
          <StatusLabel tone={comparison.status(0) ?? 'pending'} />
          {!corpus.opaque && (
            <span className="muted">
              op <code>{show(corpus.op(0), 80)}</code>
            </span>
          )}
        </div>
        <div className="cluster">
          {isEditable(run) && <Button icon="edit" label="Edit" onClick={edit} />}
          <CopyButton
            icon="link"
            label="Copy link"
            disabled={awaitsLink || carried === UNLINKED}
            text={() => absoluteLink()}
          />
          {run.origin !== 'simulation' && (
            <CopyButton
              icon="copy"
              label="Copy bug report"
              disabled={!comparison.status(0) || awaitsLink}
              text={() => vectorReport(run, comparison, panels, carried)}
            />
          )}
        </div>
      </div>
    </div>
  );
}

function neighbourIn(rows: Uint32Array, row: number, by: 1 | -1): number | undefined {
  return by > 0 ? rows.find((at) => at > row) : rows.findLast((at) => at < row);
}

/** For a step that comes before all the rows have been filtered. */
function nextMatch(run: LoadedRun, filter: Filter, row: number, by: 1 | -1): number | undefined {
  const matches = rowTest(run.loaded, filter, run.decided);
  for (let at = row + by; at >= 0 && at < run.size; at += by) if (matches(at)) return at;
  return undefined;
}
