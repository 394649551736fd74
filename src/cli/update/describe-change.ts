import { structuredPatch } from 'diff';
import { firstDifference, fromUtf8 } from '../../model/bytes.ts';
import { MALFORMED, valueOfBytes } from '../../model/types.ts';
import { formatOffset, plural, shorten } from '../../model/words.ts';
import type { Change } from './revise.ts';

const MOST_LINES = 40;
const LONGEST_LINE = 400;
/** Past this, a diff takes long and tells little. */
const MOST_EDITS = 2000;

export function describeChange({ path, before, after }: Change): string[] {
  const heading = `${before ? 'change' : 'create'} ${path}`;
  const old = before ?? new Uint8Array();
  const isText = [old, after].every((it) => !valueOfBytes('text', it).startsWith(MALFORMED));
  const options = { context: 2, maxEditLength: MOST_EDITS };
  const patch = isText && structuredPatch('', '', fromUtf8(old), fromUtf8(after), '', '', options);
  if (!patch || patch.hunks.length === 0) {
    const offset = before && formatOffset(firstDifference(before, after));
    const was = before ? `, was ${before.length}; they first differ at ${offset}` : '';
    return [heading, `  ${plural(after.length, 'byte')}${was}`];
  }
  const lines = patch.hunks.flatMap((hunk) => [`@@ line ${hunk.newStart}`, ...hunk.lines]);
  const shown = lines.slice(0, MOST_LINES).map((line) => `  ${shorten(line, LONGEST_LINE)}`);
  const hidden = lines.length - shown.length;
  return [heading, ...shown, ...(hidden > 0 ? [`  and ${plural(hidden, 'more line')}`] : [])];
}
