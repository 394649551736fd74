import { equalBytes, fromUtf8, utf8 } from '../../../model/bytes.ts';
import type { Label, LabelContext } from '../../../model/tools.ts';
import { BUDGETS } from '../runtime/budgets.ts';
import { tokenize } from '../syntax/lexer.ts';

const LINE_FEED = 0x0a;
const MAX_LINES = 100_000;

/** The lines of an output; the lines of a source, and the tokens that start on each. */
export function label(bytes: Uint8Array, { field }: LabelContext): Label[] {
  const lines = lineLabels(bytes);
  if (field !== undefined || bytes.length > BUDGETS.source.limit) return lines;
  const source = fromUtf8(bytes);
  // Offsets in a text that lost bytes would not be offsets in the payload.
  if (!equalBytes(utf8(source), bytes)) return lines;

  const labels = [...lines];
  let [scanned, end, line] = [0, 0, 0];
  for (const { kind, text, offset } of tokenize(source)) {
    const start = end + utf8(source.slice(scanned, offset)).length;
    [scanned, end] = [offset + text.length, start + utf8(text).length];
    while (line < lines.length && lines[line]!.end <= start) line++;
    if (line === lines.length) break;
    const token = kind === 'name' || kind === 'keyword' ? `${kind} ${text}` : kind;
    labels.push({ start, end, name: `${lines[line]!.name}.${token}` });
  }
  return labels.sort((a, b) => a.start - b.start || b.end - a.end);
}

function lineLabels(bytes: Uint8Array): Label[] {
  const lines: Label[] = [];
  for (let start = 0; start < bytes.length && lines.length < MAX_LINES;) {
    const end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    lines.push({ start, end, name: `line ${lines.length + 1}` });
    start = end;
  }
  return lines;
}
