import './edit.css';
import { useCallback, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { equalBytes } from '../../model/bytes.ts';
import { formatVector } from '../../model/vector-line.ts';
import type { Vector } from '../../model/vector.ts';
import { absoluteLink } from '../links/navigation.ts';
import { UNLINKED } from '../links/packed-param.ts';
import { hrefOf } from '../links/route.ts';
import type { LoadedRun } from '../run/store.ts';
import { Button, CopyButton } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { download } from '../ui/download.ts';
import { useTask } from '../ui/hooks.ts';
import { Icon } from '../ui/Icon.tsx';
import { StatusLabel, type Tone } from '../ui/Status.tsx';
import { listed, show } from '../ui/text.ts';
import { VectorDetail } from '../vector/VectorDetail.tsx';
import { Editor } from './Editor.tsx';
import { rerun } from './rerun.ts';
import type { Session } from './session.ts';
import { editedVector, trialOf } from './trial.ts';

interface Props {
  run: LoadedRun;
  /** Of the original, which the corpus may no longer have. */
  id: string;
  session: Session;
}

export function EditView({ run, id, session }: Props): ReactNode {
  const { op, original, draft } = session;
  const source = run.loaded.comparison;
  const row = source.corpus.rowOf(id);
  const loaded = useMemo(() => ({ ...run.loaded, sightings: [] }), [run.loaded]);
  const vector = useMemo(
    () => editedVector(id, original?.group ?? 'edited', { op, payload: draft.bytes }),
    [id, original, op, draft.bytes],
  );
  const [dared, setDared] = useState(false);
  const danger = row === undefined || dared ? undefined : source.withheld.get(row);
  const outcome = useTask(
    useCallback(
      (signal: AbortSignal) =>
        danger === undefined ? rerun(loaded, trialOf(source, row, vector), signal) : undefined,
      [loaded, source, row, vector, danger],
    ),
  );
  const trial = useDeferredValue(outcome.value);
  const busy = outcome.stale || trial !== outcome.value;
  const tone = (!busy && trial?.status(0)) || 'pending';
  const recorded = source.columns.filter(({ info }) => info.kind === 'recorded');

  return (
    <div className="vector edited sections">
      <div className="stack">
        <Header {...{ run, id, session, vector, tone }} />
        <p className="muted">
          An edited vector has no recorded answer and no exception, and is no part of the verdict or
          of any report.{' '}
          {recorded.length > 0 && `Left out: ${listed(recorded.map(({ name }) => name))}. `}
          {!original && 'The corpus no longer has the original, but the link holds all its bytes.'}
        </p>
      </div>
      <Editor loaded={loaded} session={session} vector={vector} />
      {session.param === UNLINKED && (
        <Callout title="This edit is too large for a link">
          It is lost when the page closes. Export it as a V line to keep it.
        </Callout>
      )}
      {danger !== undefined && (
        <Callout tone="open" title="Not run: the original is known to crash this engine">
          <p>{show(danger)}</p>
          <p>
            <Button label="Run edits, which may close this tab" onClick={() => setDared(true)} />
          </p>
        </Callout>
      )}
      {outcome.error && (
        <Callout tone="error" title="The edit could not be run">
          {show(outcome.error)}
        </Callout>
      )}
      {trial && (
        <div className="outcome sections" aria-busy={busy}>
          <VectorDetail loaded={loaded} comparison={trial} original={original?.payload} />
        </div>
      )}
    </div>
  );
}

function Header(props: Props & { vector: Vector; tone: Tone }): ReactNode {
  const { run, id, session, vector, tone } = props;
  const { original, param } = session;
  const unchanged = original?.op === vector.op && equalBytes(original.payload, vector.payload);
  const line = (): string => `${formatVector(vector)}\n`;
  return (
    <>
      <nav className="trail muted" aria-label="Breadcrumb">
        <a href={hrefOf({ suite: run.id })}>{show(run.title, 80)}</a>
        {original && (
          <>
            {' / '}
            <a href={hrefOf({ suite: run.id, vector: id })}>The original</a>
          </>
        )}
      </nav>
      <div className="spread">
        <div className="title cluster">
          <h1>{show(id)}</h1>
          <span className="edit-mark">
            <Icon name="edit" /> {unchanged ? 'editing' : 'edited'}
          </span>
          <output>
            <StatusLabel tone={tone} />
          </output>
          <span className="muted">
            op <code>{show(vector.op, 80)}</code>
          </span>
        </div>
        <div className="cluster">
          <CopyButton
            icon="link"
            label="Copy link"
            disabled={param === UNLINKED}
            text={() => absoluteLink()}
          />
          <CopyButton icon="copy" label="Copy V line" text={line} />
          <Button
            icon="download"
            label="Export V line"
            onClick={() => download(`${vector.id}.tsv`, [line()], 'text/tab-separated-values')}
          />
        </div>
      </div>
    </>
  );
}
