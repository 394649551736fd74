import type { Label, Panel } from '../../../model/tools.ts';
import { formatOffset } from '../../../model/words.ts';
import { attempt } from '../refusal.ts';
import type { Codec } from './codec.ts';
import { type Span, Trace } from './trace.ts';

/** Everything that the codec reads before it finishes or refuses. */
export function spansOf(codec: Codec<unknown>, bytes: Uint8Array): Span[] {
  const trace = new Trace(bytes);
  attempt(() => codec.decode(bytes, trace));
  return trace.spans;
}

export function labelsOf(codec: Codec<unknown>, bytes: Uint8Array): Label[] {
  return spansOf(codec, bytes)
    .filter(({ start, end }) => start < end)
    .map(({ start, end, name }) => ({ start, end, name }))
    .sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Every value that could be read, in the order of the layout. */
export function decodedView(codec: Codec<unknown>, bytes: Uint8Array): Panel[] {
  const rows = spansOf(codec, bytes).flatMap(({ start, end, name, shown }) => {
    if (shown === undefined) return [];
    return [start === end ? [name, '-', '(empty)'] : [name, formatOffset(start), shown]];
  });
  if (rows.length === 0) return [];
  return [{ kind: 'table', title: 'Decoded', columns: ['Field', 'Offset', 'Value'], rows }];
}
