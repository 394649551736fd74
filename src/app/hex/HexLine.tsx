import { memo, type ReactNode } from 'react';
import type { Side } from '../../model/diff/align.ts';
import { labelAt } from '../../model/diff/labels.ts';
import type { Label } from '../../model/tools.ts';
import type { Layout, Pane } from './layout.ts';

interface Props {
  panes: Pane[];
  layout: Layout;
  firstSlot: number;
  width: number;
  /** The slot of the chosen byte, if it is on this line. */
  chosenSlot: number | undefined;
  /** In each pane, the structure that holds the chosen byte. */
  chosenLabels: (Label | undefined)[];
  top: number;
}

export const HexLine = memo(function HexLine(props: Props): ReactNode {
  return (
    <div className="hex-line" style={{ top: props.top }}>
      {props.panes.map((pane, side) => (
        <PaneLine key={side} {...props} pane={pane} side={side as Side} />
      ))}
    </div>
  );
});

function PaneLine(props: Props & { pane: Pane; side: Side }): ReactNode {
  const { pane, side, layout, firstSlot, width, chosenSlot, chosenLabels } = props;
  const length = Math.min(width, layout.slots - firstSlot);
  const offsets = Array.from({ length }, (_, step) => layout.at(firstSlot + step)[side]);
  const start = offsets.find((offset) => offset !== undefined);
  const labels = pane.labels.filter(
    (label) => start !== undefined && label.start < start + width && label.end > start,
  );
  const { start: from = 0, end: to = 0 } = chosenLabels[side] ?? {};
  const cells = offsets.map((offset, step) => {
    const slot = firstSlot + step;
    const label = offset === undefined ? undefined : labelAt(labels, offset);
    const classes = [
      offset === undefined ? 'gap' : layout.differs(slot) && 'differs',
      offset !== undefined && pane.bytes[offset] === 0 && 'zero',
      label && label.start === offset && 'opens',
      offset !== undefined && offset >= from && offset < to && 'within',
      slot === chosenSlot && 'chosen',
    ];
    const className = classes.filter(Boolean).join(' ') || undefined;
    return { slot, byte: pane.bytes[offset ?? -1], className, title: label?.name };
  });
  const digits = Math.max(4, (layout.slots - 1).toString(16).length);
  return (
    <div className="hex-pane" data-side={side}>
      <span className="address">
        {start?.toString(16).padStart(digits, '0') ?? ' '.repeat(digits)}
      </span>
      <span className="bytes">
        {cells.map(({ slot, byte, className, title }) => (
          <span key={slot} className={className} data-slot={slot} title={title}>
            {byte?.toString(16).padStart(2, '0') ?? '··'}
          </span>
        ))}
      </span>
      <span className="characters">
        {cells.map(({ slot, byte, className }) => (
          <span key={slot} className={className} data-slot={slot}>
            {byte === undefined ? ' ' : characterOf(byte)}
          </span>
        ))}
      </span>
    </div>
  );
}

function characterOf(byte: number): string {
  return byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : '·';
}
