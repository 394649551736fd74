import { useMemo, type ReactNode } from 'react';
import { firstDifference } from '../../model/bytes.ts';
import { labelAt } from '../../model/diff/labels.ts';
import { formatCount, plural } from '../../model/words.ts';
import { Button, CopyButton } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { show } from '../ui/text.ts';
import { HexPanes } from './HexPanes.tsx';
import { cursorAt, describeOffset, layOut, type Cursor, type Pane } from './layout.ts';
import { Outline } from './Outline.tsx';

const MOST_CHANGES = 1000;

interface Props {
  /** One, or two to compare. */
  panes: Pane[];
  /** The start of a downloaded file's name. */
  fileName: string;
  /** Without one, a comparison opens on its first difference. */
  cursor: Cursor | undefined;
  onCursor: (cursor: Cursor) => void;
  linkTo: (cursor: Cursor) => string;
}

export function ByteView({ panes, fileName, cursor: asked, onCursor, linkTo }: Props): ReactNode {
  const [a, b] = panes as [Pane, Pane?];
  const [bytesA, bytesB] = [a.bytes, b?.bytes];
  const layout = useMemo(() => layOut(bytesA, bytesB), [bytesA, bytesB]);
  const changes = useMemo(() => layout.changes(MOST_CHANGES), [layout]);
  const inRange = asked && asked.offset < (panes[asked.side]?.bytes.length ?? 0);
  const cursor = inRange ? asked : changes.length > 0 ? cursorAt(layout, changes[0]!) : undefined;
  const slot = cursor ? layout.slotOf(cursor.side, cursor.offset) : -1;
  const label = cursor && labelAt(panes[cursor.side]!.labels, cursor.offset);

  const jump = (icon: 'left' | 'right', name: string, target: number | undefined): ReactNode => (
    <Button
      {...{ icon, label: name }}
      terse="always"
      disabled={target === undefined}
      onClick={() => onCursor(cursorAt(layout, target!))}
    />
  );
  return (
    <div className="byte-view card">
      {b && (
        <div className="hex-bar spread">
          <FirstDifference a={a} b={b} />
          <div className="cluster">
            <span className="muted small">
              {changes.length === MOST_CHANGES && 'at least '}
              {plural(changes.length, 'change')}
            </span>
            {jump(
              'left',
              'Previous change',
              changes.findLast((change) => change < slot),
            )}
            {jump(
              'right',
              'Next change',
              changes.find((change) => change > slot),
            )}
          </div>
        </div>
      )}
      <div className="pane-heads">
        {panes.map(({ name, bytes }, side) => (
          <div key={side} className="hex-bar">
            <p>
              <strong>{show(name)}</strong>{' '}
              <span className="muted">{plural(bytes.length, 'byte')}</span>
            </p>
            <Button
              quiet
              icon="download"
              terse="always"
              label={`Download the bytes of ${show(name)}`}
              onClick={() =>
                download(`${fileName}.${name}.bin`, [bytes], 'application/octet-stream')
              }
            />
          </div>
        ))}
      </div>
      {layout.slots > 0 && (
        <div className="hex-body">
          <HexPanes {...{ panes, layout, cursor, onCursor }} />
          {!b && a.labels.length > 0 && (
            <Outline
              labels={a.labels}
              chosen={label}
              onChoose={({ start }) => onCursor({ side: 0, offset: start })}
            />
          )}
        </div>
      )}
      <div className="hex-bar hex-foot">
        <output>
          {asked && !inRange && `Offset ${formatCount(asked.offset)} is past the end. `}
          {cursor ? (
            <>
              <code>{describeOffset(cursor.offset)}</code>
              {b && ` of ${show(panes[cursor.side]!.name)}`}
              {label && (
                <>
                  , in <strong>{show(label.name)}</strong>
                </>
              )}
            </>
          ) : (
            <span className="muted">
              {layout.slots > 0
                ? 'Choose a byte to name it and link to it.'
                : 'There are no bytes.'}
            </span>
          )}
        </output>
        {cursor && (
          <CopyButton
            quiet
            icon="link"
            terse="narrow"
            label="Copy link to this byte"
            text={() => linkTo(cursor)}
          />
        )}
      </div>
    </div>
  );
}

function FirstDifference({ a, b }: { a: Pane; b: Pane }): ReactNode {
  const offset = useMemo(() => firstDifference(a.bytes, b.bytes), [a.bytes, b.bytes]);
  if (offset < 0) return <p>The bytes are the same, although the answers differ.</p>;
  const label = labelAt(a.labels, offset) ?? labelAt(b.labels, offset);
  const ended = [a, b].find(({ bytes }) => bytes.length === offset);
  return (
    <p className="first-difference">
      First difference at <strong>{describeOffset(offset)}</strong>
      {label && (
        <>
          , in <strong>{show(label.name)}</strong>
        </>
      )}
      {ended && `, where the bytes of ${show(ended.name)} end`}.
    </p>
  );
}
