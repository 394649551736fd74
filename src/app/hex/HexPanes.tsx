import './hex.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { Side } from '../../model/diff/align.ts';
import { labelAt } from '../../model/diff/labels.ts';
import { Button } from '../ui/Button.tsx';
import { useWidth } from '../ui/hooks.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { HexLine } from './HexLine.tsx';
import { cursorAt, type Cursor, type Layout, type Pane } from './layout.ts';

const LINE_PX = 22;
/** More would make the scrolling box taller than browsers can lay out. */
const SECTION_SLOTS = 1 << 20;
/** The room that one pane needs for 16 bytes with their characters, and for 8. */
const PANE_PX = { wide: 560, withCharacters: 310 };

interface Props {
  /** One, or two that `layout` aligns. */
  panes: Pane[];
  layout: Layout;
  cursor: Cursor | undefined;
  onCursor: (cursor: Cursor) => void;
  /** For an editor: the keys that do not move the cursor. */
  onKey?: (event: KeyboardEvent) => void;
}

export function HexPanes({ panes, layout, cursor, onCursor, onKey }: Props): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const room = useWidth(scroller) / panes.length;
  const width = room >= PANE_PX.wide ? 16 : room >= 200 ? 8 : 4;
  const slot = cursor && layout.slotOf(cursor.side, cursor.offset);
  const base = (slot ?? 0) - ((slot ?? 0) % SECTION_SLOTS);
  const line = slot === undefined ? undefined : Math.floor((slot - base) / width);
  // oxlint-disable-next-line react/incompatible-library -- The page is built without React Compiler.
  const list = useVirtualizer({
    count: Math.ceil(Math.min(SECTION_SLOTS, layout.slots - base) / width),
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_PX,
    paddingStart: 6,
    paddingEnd: 6,
    overscan: 3,
    useFlushSync: false,
  });

  useEffect(() => {
    const box = scroller.current;
    if (!box || line === undefined) return;
    const top = line * LINE_PX;
    const inView = top >= box.scrollTop && top + 2 * LINE_PX <= box.scrollTop + box.clientHeight;
    if (!inView) box.scrollTo(0, top - 4 * LINE_PX);
  }, [line, layout]);

  const moveTo = (target: number, side = cursor?.side): void =>
    onCursor(cursorAt(layout, Math.max(0, Math.min(layout.slots - 1, target)), side));

  function onKeyDown(event: KeyboardEvent): void {
    const step = {
      ArrowRight: 1,
      ArrowDown: width,
      PageDown: 16 * width,
      End: Infinity,
      ArrowLeft: -1,
      ArrowUp: -width,
      PageUp: -16 * width,
      Home: -Infinity,
    }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return onKey?.(event);
    event.preventDefault();
    moveTo(slot === undefined && step !== Infinity ? 0 : (slot ?? 0) + step);
  }

  function onClick({ target }: MouseEvent): void {
    const cell = (target as Element).closest<HTMLElement>('[data-slot]');
    const side = cell?.closest<HTMLElement>('[data-side]')?.dataset.side;
    if (cell) moveTo(Number(cell.dataset.slot), Number(side) as Side);
  }

  const chosenSide = cursor?.side ?? 0;
  const chosenLabels = useMemo(() => {
    const offsets = slot === undefined ? [] : layout.at(slot);
    const found = panes.map(({ labels }, side) => labelAt(labels, offsets[side] ?? -1));
    // Damaged bytes may only be known as part of something far larger.
    return found.map((label) => (label?.name === found[chosenSide]?.name ? label : undefined));
  }, [panes, layout, slot, chosenSide]);
  return (
    <div
      className="hex"
      style={{ '--bytes': width } as CSSProperties}
      data-characters={room >= PANE_PX.withCharacters || width === 4}
    >
      <Scroller
        ref={scroller}
        label={`Bytes. The arrow keys choose one${onKey ? ', and hex digits overwrite it' : ''}.`}
        className="hex-lines"
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <div style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => (
            <HexLine
              key={index}
              {...{ panes, layout, width, chosenLabels }}
              firstSlot={base + index * width}
              chosenSlot={index === line ? slot : undefined}
              top={start}
            />
          ))}
        </div>
      </Scroller>
      {layout.slots > SECTION_SLOTS && (
        <div className="hex-bar cluster">
          <Button
            label="Previous MiB"
            disabled={base === 0}
            onClick={() => moveTo(base - SECTION_SLOTS)}
          />
          <Button
            label="Next MiB"
            disabled={base + SECTION_SLOTS >= layout.slots}
            onClick={() => moveTo(base + SECTION_SLOTS)}
          />
        </div>
      )}
    </div>
  );
}
