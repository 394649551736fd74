import type { ColumnSpec, RunSpec } from '../../../engine/spec.ts';
import { Column, UNKNOWN_VERSION } from '../../../model/column.ts';
import type { Corpus } from '../../../model/corpus.ts';
import type { Source } from '../addition.ts';

/**
 * A dropped suite as the page can run it. An implementation that cannot run stays as a column of
 * errors, so that the run never passes without it, until answers by its name are `given`.
 */
export function inPage(
  suite: RunSpec | undefined,
  { kind, cannotRun = [] }: Source,
  corpus: Corpus,
  given: string[],
): { suite?: RunSpec; warnings: string[] } {
  if (!suite || kind !== 'manifest') return { suite, warnings: [] };
  const warnings: string[] = [];
  const columns = suite.columns.flatMap((column): ColumnSpec[] => {
    const { name, about, version = UNKNOWN_VERSION } = column;
    const why = cannotRun.find((it) => it.name === name)?.why;
    if (why === undefined) return [column];
    if (given.includes(name)) return [];
    const cause = `cannot run in this page: ${why}`;
    warnings.push(`${name} ${cause}. Drop its answers, as the column ${name}.`);
    const packed = new Column(
      { name, about, version, kind: 'recorded', source: cause },
      corpus.size,
    );
    for (const row of packed.pendingRows()) packed.setError(row, cause, 'omitted');
    return [{ ...column, recordings: [], packed }];
  });
  if (suite.hasTools)
    warnings.push(
      "The suite's tools do not run in this page, so nothing is labelled or normalized.",
    );
  return { suite: { ...suite, columns, hasTools: false }, warnings };
}
