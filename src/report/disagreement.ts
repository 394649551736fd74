import type { Comparison } from '../model/comparison.ts';
import { isShortToken } from '../model/diff/difference.ts';
import { disputesOf, expectedAmong, noteOf, sentenceOn } from '../model/diff/disputes.ts';
import type { Dispute, Rival } from '../model/diff/disputes.ts';
import { BRIEF, plainText, type DiffLine, type Room, type Span } from '../model/diff/lines.ts';
import { briefInput, briefValue } from '../model/diff/values.ts';
import { NO_VALUE } from '../model/types.ts';
import { shorten } from '../model/words.ts';

const LONGEST_VALUE = 160;
const VERBOSE: Room = { lines: 200, characters: 400, bytes: 16 };

/** What a report says of one failing row. */
export interface Disagreement {
  /** The expected column's note, which is where a source puts a case's title. */
  title: string;
  input: string;
  /** Rows of field, implementation, value and note, with the expected value first. */
  table: string[][];
  diffs: { sentence: string; lines: DiffLine[] }[];
}

export function disagreementOn(comparison: Comparison, row: number, verbose = false): Disagreement {
  const disputes = disputesOf(comparison, row, verbose ? VERBOSE : BRIEF);
  const names = comparison.columns.map(({ name }) => name);
  return {
    title: shorten(noteOf(comparison, row, expectedAmong(comparison, names)), LONGEST_VALUE),
    input: briefInput(comparison, row, LONGEST_VALUE),
    table: disputes.flatMap((dispute) => tableOf(comparison, row, dispute)),
    diffs: disputes.flatMap((dispute) =>
      dispute.rivals.flatMap((rival) => {
        if (isPlainFromTable(dispute, rival)) return [];
        const isInTable = dispute.field.type === 'token' && !rival.stance;
        const note = isInTable ? '' : noteOf(comparison, row, rival.columns);
        const remark = note && ` (note: ${shorten(note, LONGEST_VALUE)})`;
        const lines = rival.stance === 'accepted' ? outputsOf(comparison, row, rival) : rival.lines;
        return { sentence: sentenceOn(dispute, rival) + remark, lines };
      }),
    ),
  };
}

function isPlainFromTable({ field, base }: Dispute, rival: Rival): boolean {
  const isShort = [base?.value ?? '', rival.value].every(isShortToken);
  return (
    field.type === 'token' && isShort && rival.summary === `${rival.value} against ${base?.value}`
  );
}

/** A typed value that is wrong is left to its diff. */
function tableOf(comparison: Comparison, row: number, dispute: Dispute): string[][] {
  const { field, verdict, base, expected, rivals } = dispute;
  const index = comparison.fields.indexOf(field.name);
  const line = (
    names: string[],
    mark: string,
    note = noteOf(comparison, row, names),
  ): string[][] => {
    const cell = comparison.column(names[0] ?? '')?.cell(row);
    const value = cell?.state === 'answered' && cell.values[index];
    if (!value) return [];
    const shown = briefValue(field.type, value, LONGEST_VALUE);
    return [[field.name, names.join(', ') + mark, shown, shorten(note, LONGEST_VALUE)]];
  };
  const agreeing = base?.columns.filter((name) => !expected.includes(name)) ?? [];
  const pinned = verdict.pinned.flatMap((name) => line([name], ' (pinned)'));
  if (field.type !== 'token') {
    const first = expected.length > 0 ? line(expected, ' (expected)', '') : line(agreeing, '');
    return [...first, ...pinned];
  }
  const markOf = (name: string): string => (verdict.odd.includes(name) ? ' (odd one out)' : '');
  const others = [...agreeing, ...rivals.flatMap(({ columns }) => columns)];
  if (rivals.length === 0) return [];
  return [
    ...expected.flatMap((name) => line([name], ' (expected)', '')),
    ...others.flatMap((name) => line([name], markOf(name))),
    ...pinned,
  ];
}

/** What a column gave for an input that it should have refused. */
function outputsOf(comparison: Comparison, row: number, { columns }: Rival): DiffLine[] {
  const cell = comparison.column(columns[0]!)!.cell(row);
  return comparison.typed.flatMap(({ name, type }, index): DiffLine[] => {
    const value = cell.state === 'answered' && cell.values[index];
    if (!value || value === NO_VALUE || name === comparison.accepts.field) return [];
    return [
      { sign: '+', place: name, spans: [{ text: briefValue(type, value, BRIEF.characters) }] },
    ];
  });
}

/** As plain lines, with carets under the first that is marked in part. `paint` adds colour. */
export function drawDiff(
  lines: readonly DiffLine[],
  clean: (text: string) => string,
  paint: (text: string, line: DiffLine) => string = String,
): string[] {
  const width = Math.max(...lines.map(({ place }) => place.length));
  const isMarked = ({ spans }: DiffLine): boolean => spans.some(({ marked }) => marked);
  const start = lines.findIndex(isMarked);
  const hasTwin = lines[start]?.sign === '-' && lines[start + 1]?.sign === '+';
  const pointed = hasTwin && isMarked(lines[start + 1]!) ? start + 1 : start;
  return lines.flatMap((line, index) => {
    const gutter = `${line.sign} ${line.place.padEnd(width)}${width > 0 ? ' ' : ''}| `;
    const drawn = paint(clean(gutter + plainText(line.spans)), line);
    if (index !== pointed || line.spans.every(({ marked }) => marked)) return [drawn];
    return [drawn, `${'| '.padStart(gutter.length)}${line.spans.map(carets).join('')}`.trimEnd()];
  });
}

/** As wide as the span is in a terminal. */
function carets({ text, marked }: Span): string {
  const wide = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{EPres}\u3000-\u303f\uff01-\uff60]/gu;
  const cells = text.replace(/\p{M}/gu, '').replace(wide, '..');
  return cells.replace(/./gsu, marked ? '^' : ' ');
}
