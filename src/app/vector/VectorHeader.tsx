import type { ReactNode } from 'react';
import type { Comparison } from '../../model/comparison.ts';
import { formatCount } from '../../model/words.ts';
import { isEditable } from '../edit/rerun.ts';
import { encodeEdit } from '../links/edit.ts';
import { absoluteLink, navigate, useParams } from '../links/navigation.ts';
import { UNLINKED } from '../links/packed-param.ts';
import { hrefOf } from '../links/route.ts';
import type { LoadedRun } from '../run/store.ts';
import { travelsInLinks } from '../share/use-case-link.ts';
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
  const { filter, rows = new Uint32Array() } = useRows(run);
  const { value: panels } = usePanels({ loaded: run.loaded, comparison });
  const position = rows.indexOf(row);
  const [previous, next] = [rows.findLast((at) => at < row), rows.find((at) => at > row)];
  const open = (target: number | undefined) => (): void => {
    if (target === undefined) return;
    navigate({ suite: run.id, vector: run.loaded.comparison.corpus.id(target), params: filter });
  };
  useShortcut('k', open(previous));
  useShortcut('j', open(next));
  const { field, offset } = useParams();
  const edit = (): void => {
    if (!isEditable(run)) return;
    const original = corpus.vector(0);
    const params = { edit: encodeEdit(original, original.payload), at: field ? '' : offset };
    navigate({ suite: run.id, vector: original.id, params });
  };
  useShortcut('e', edit);

  const awaitsLink = travelsInLinks(run) && !carried;
  const group = corpus.group(0);
  return (
    <div className="stack">
      <div className="spread">
        <nav className="trail muted" aria-label="Breadcrumb">
          <a href={hrefOf({ suite: run.id, params: filter })}>{show(run.title, 80)}</a> /{' '}
          <a href={hrefOf({ suite: run.id, params: { group } })}>{show(group, 80)}</a>
        </nav>
        <div className="cluster">
          {position >= 0 && (
            <span className="muted small">
              {formatCount(position + 1)} of {formatCount(rows.length)}
              {rows.length < run.size && ' matching'}
            </span>
          )}
          <Button
            icon="left"
            terse="always"
            label="Previous vector (k)"
            disabled={previous === undefined}
            onClick={open(previous)}
          />
          <Button
            icon="right"
            terse="always"
            label="Next vector (j)"
            disabled={next === undefined}
            onClick={open(next)}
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
