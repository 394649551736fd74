import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Alignment } from '../../model/diff/align.ts';
import { labelAt } from '../../model/diff/labels.ts';
import type { Label } from '../../model/tools.ts';
import { HexPanes } from '../hex/HexPanes.tsx';
import { inOrder, layOut, type Layout } from '../hex/layout.ts';
import { Outline } from '../hex/Outline.tsx';
import { wholeNumber } from '../links/route.ts';
import { Button } from '../ui/Button.tsx';
import { show } from '../ui/text.ts';
import { flipBit, insertZero, remove, setByte, type Change } from './changes.ts';

const BITS = [7, 6, 5, 4, 3, 2, 1, 0];

interface Props {
  bytes: Uint8Array;
  original: Uint8Array | undefined;
  labels: Label[] | undefined;
  offset: number;
  choose: (offset: number) => void;
  apply: (change: Change) => void;
  type: (bytes: Uint8Array) => void;
}

export function ByteEditor(props: Props): ReactNode {
  const { bytes, original, labels, offset, choose, apply, type } = props;
  const layout = useMemo(() => withChanges(bytes, original), [bytes, original]);
  const panes = useMemo(() => [{ name: '', bytes, labels: inOrder(labels) }], [bytes, labels]);
  const outline = panes[0]!.labels;
  const label = labelAt(outline, offset);
  const byte = bytes[offset];
  /** The offset of a byte whose first digit has just been typed. */
  const halfTyped = useRef<number>(undefined);

  function onKey(event: KeyboardEvent): void {
    const { key } = event;
    const isSecond = halfTyped.current === offset;
    if (key !== 'Shift') halfTyped.current = undefined;
    if (event.ctrlKey || event.metaKey || event.altKey || byte === undefined) return;
    if (/^[\da-f]$/i.test(key)) {
      const digit = parseInt(key, 16);
      type(setByte(isSecond ? (byte & 0xf0) | digit : (digit << 4) | (byte & 0xf))(bytes, offset));
      if (isSecond) choose(Math.min(offset + 1, bytes.length - 1));
      else halfTyped.current = offset;
    } else if (key === 'Delete' || key === 'Backspace') apply(remove);
    else if (key === 'Insert') apply(insertZero);
    else return;
    event.preventDefault();
  }

  if (byte === undefined) {
    return <p className="omitted muted">There are no bytes. Extend adds one.</p>;
  }
  return (
    <>
      <div className="hex-body">
        <HexPanes
          {...{ panes, layout, onKey }}
          cursor={{ side: 0, offset }}
          onCursor={(cursor) => {
            halfTyped.current = undefined;
            choose(cursor.offset);
          }}
        />
        {outline.length > 0 && (
          <Outline labels={outline} chosen={label} onChoose={({ start }) => choose(start)} />
        )}
      </div>
      <div className="hex-bar inspector cluster">
        <NumberBox name="Offset" text={String(offset)} parse={wholeNumber} onNumber={choose} />
        <NumberBox
          name="Value"
          text={byte.toString(16).padStart(2, '0')}
          parse={(text) => (/^[\da-f]{1,2}$/i.test(text) ? parseInt(text, 16) : undefined)}
          onNumber={(value) => type(setByte(value)(bytes, offset))}
        />
        <div className="bits">
          {BITS.map((bit) => (
            <button key={bit} type="button" className="button" onClick={() => apply(flipBit(bit))}>
              <span className="visually-hidden">Flip bit {bit}, now </span>
              {(byte >> bit) & 1}
            </button>
          ))}
        </div>
        <Button quiet label="Insert" onClick={() => apply(insertZero)} />
        <Button quiet label="Delete" onClick={() => apply(remove)} />
        <span className="muted small">
          {label ? `In ${show(label.name, 200)}` : 'Hex digits typed in the pane overwrite.'}
        </span>
      </div>
    </>
  );
}

/** One pane, in which the bytes that the original lacks are marked. */
function withChanges(bytes: Uint8Array, original: Uint8Array = bytes): Layout {
  const alignment = new Alignment(bytes, original);
  return { ...layOut(bytes), differs: (offset) => alignment.differs(alignment.slotOf(0, offset)) };
}

interface NumberBoxProps {
  name: string;
  text: string;
  parse: (text: string) => number | undefined;
  onNumber: (value: number) => void;
}

function NumberBox({ name, text, parse, onNumber }: NumberBoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <label className="cluster muted small">
      {name}
      <input
        className="input"
        name={name.toLowerCase()}
        value={typed ?? text}
        aria-invalid={typed !== undefined && parse(typed.trim()) === undefined}
        autoComplete="off"
        spellCheck={false}
        onFocus={({ target }) => target.select()}
        onBlur={() => setTyped(undefined)}
        onChange={({ target: { value } }) => {
          setTyped(value);
          const number = parse(value.trim());
          if (number !== undefined) onNumber(number);
        }}
      />
    </label>
  );
}
