import { fillColumns, type Host } from '../engine/execute.ts';
import type { ColumnSpec } from '../engine/spec.ts';
import { equalBytes } from '../model/bytes.ts';
import type { Comparison } from '../model/comparison.ts';
import { excerpt } from '../model/excerpt.ts';

const LARGE_BYTES = 4096;
/** One of them may go wrong in a browser, which is when the bytes are wanted. */
const WITNESSES = 2;

/**
 * Takes from the recordings each large artifact that the page's live columns make too. The page
 * shows their bytes for every column that has the same value.
 */
export async function dropSpareArtifacts(
  comparison: Comparison,
  inPage: readonly ColumnSpec[],
  host: Host,
): Promise<void> {
  if (inPage.length < WITNESSES) return;
  const { corpus, columns, fields } = comparison;
  const rows = [...corpus.ids.keys()].filter((row) =>
    columns.some((column) => Object.values(column.artifacts(row) ?? {}).some(isLarge)),
  );
  const trial = excerpt(comparison, rows);
  const live = inPage.map((spec) => ({ spec, column: trial.column(spec.name)! }));
  await fillColumns(trial, live, host, { artifacts: true });

  for (const column of columns) {
    rows.forEach((row, place) => {
      const isSpare = (field: string, bytes: Uint8Array): boolean => {
        const value = column.answer(row, fields)?.fields[field];
        const witnesses = live.filter(({ column: other }) => {
          const made = other.artifact(place, field);
          const isSame = other.answer(place, fields)?.fields[field] === value;
          return isSame && made !== undefined && equalBytes(made, bytes);
        });
        return isLarge(bytes) && witnesses.length >= WITNESSES;
      };
      const all = Object.entries(column.artifacts(row) ?? {});
      const kept = all.filter(([field, bytes]) => !isSpare(field, bytes));
      if (kept.length < all.length) column.setArtifacts(row, Object.fromEntries(kept));
    });
  }
}

function isLarge(bytes: Uint8Array): boolean {
  return bytes.length > LARGE_BYTES;
}
