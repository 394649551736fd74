import type { Panel } from '../../../model/tools.ts';

/** A table, or nothing if it would have no rows. */
export function table(title: string, columns: string[], rows: string[][]): Panel[] {
  return rows.length > 0 ? [{ kind: 'table', title, columns, rows }] : [];
}

export function shortWord(word: bigint): string {
  return `0x${word.toString(16)}`;
}
