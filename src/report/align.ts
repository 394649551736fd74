import { printable } from '../model/escape.ts';

/** Pads every column but the last. */
export function alignColumns(table: readonly string[][]): string[] {
  const widths: number[] = [];
  const cells = table.map((row) => row.map(printable));
  for (const row of cells) {
    row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
  }
  return cells.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index]!))
      .join('  ')
      .trimEnd(),
  );
}
