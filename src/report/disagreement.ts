import { firstDifference, fromUtf8 } from '../model/bytes.ts';
import type { Comparison } from '../model/comparison.ts';
import { subtleDifference, type FieldVerdict, type RowVerdict } from '../model/judge.ts';
import { formatCount, shorten } from '../model/words.ts';

const LONGEST_VALUE = 160;

/** Each column's value and note on the fields that differ. */
export function answerTable(comparison: Comparison, row: number, verdict: RowVerdict): string[][] {
  return verdict.fields.flatMap(({ field, camps, odd, pinned }, index) => {
    if (camps.length < 2) return [];
    const padded = camps.some(({ value }) => value !== value.trim());
    return comparison.columns.flatMap((column) => {
      const cell = column.cell(row);
      if (cell.state !== 'answered' || !cell.values[index]) return [];
      const value = shorten(cell.values[index], LONGEST_VALUE);
      const mark = odd.includes(column.name) ? ' (odd one out)' : '';
      return [
        [
          field,
          column.name + (pinned.includes(column.name) ? ' (pinned)' : mark),
          padded ? `"${value}"` : value,
          shorten(cell.note, LONGEST_VALUE),
        ],
      ];
    });
  });
}

/** Where the values, or the bytes behind them, part ways. */
export function differenceRemarks(
  comparison: Comparison,
  row: number,
  verdict: RowVerdict,
): string[] {
  return verdict.fields
    .filter(({ camps }) => camps.length > 1)
    .flatMap((field) =>
      [
        subtleDifference(field.camps),
        textForHex(comparison, row, field) ?? byteOffset(comparison, row, field),
        hiddenPosition(field),
      ]
        .filter((remark) => remark !== undefined)
        .map((remark) => `${field.field}: ${remark}`),
    );
}

/** For a column that prints as text the bytes that another, such as a golden file, gives in hex. */
function textForHex(
  comparison: Comparison,
  row: number,
  { field, camps }: FieldVerdict,
): string | undefined {
  for (const { value, columns } of camps) {
    const bytes = comparison.bytes(comparison.column(columns[0]!)!, row, field);
    if (bytes?.length !== value.length / 2) continue;
    const text = fromUtf8(bytes).trim();
    const plain = camps.find((camp) => camp.value !== value && camp.value.trim() === text);
    if (plain)
      return `${plain.columns[0]} printed the text itself; print its bytes in lower-case hex, with any final newline`;
  }
  return undefined;
}

function byteOffset(
  comparison: Comparison,
  row: number,
  { field, camps }: FieldVerdict,
): string | undefined {
  const [a, b] = camps.flatMap(({ columns }) =>
    columns
      .flatMap((name) => {
        const bytes = comparison.bytes(comparison.column(name)!, row, field);
        return bytes ? [{ name, bytes }] : [];
      })
      .slice(0, 1),
  );
  if (!a || !b) return undefined;
  const offset = firstDifference(a.bytes, b.bytes);
  if (offset < 0) return `${a.name} and ${b.name} give the same bytes, but different values`;
  const [textA, textB] = [a, b].map(({ bytes }) =>
    new TextDecoder('latin1').decode(bytes).replace(/\r\n?/g, '\n'),
  );
  if (textA === textB) return `only the line ends differ, first at offset ${offset}`;
  const lengths = [a, b].map(({ name, bytes }) => `${name} ${formatCount(bytes.length)} bytes`);
  return `first difference at offset ${offset} (0x${offset.toString(16)}); ${lengths.join(', ')}`;
}

/** For values that are shortened before they begin to differ. */
function hiddenPosition({ camps }: FieldVerdict): string | undefined {
  const [a = '', b = ''] = camps.map(({ value }) => value);
  let position = 0;
  while (position < a.length && a[position] === b[position]) position++;
  if (position < LONGEST_VALUE - 1) return undefined;
  const [restA, restB] = [a, b].map((value) => `…${shorten(value.slice(position), 24)}`);
  return `the values first differ at character ${position}: ${restA} against ${restB}`;
}
