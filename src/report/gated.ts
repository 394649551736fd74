import type { SuiteReport } from '../formats/report.ts';
import { Comparison } from '../model/comparison.ts';
import { checkGate, failsGate } from '../model/gate.ts';
import { comparisonFromReport } from './from-report.ts';

/** The same comparisons under a gate. Each name must be a column of at least one of them. */
export function gated(comparisons: Comparison[], names?: readonly string[]): Comparison[] {
  if (!names) return comparisons;
  const gate = [...new Set(names)];
  checkGate(
    gate,
    comparisons.flatMap(({ columns }) => columns.map(({ info }) => info)),
  );
  return comparisons.map(({ setup }) => new Comparison({ ...setup, gate }));
}

/** The columns of a gate that fail each row of a report, by the ids of the rows where any does. */
export function gateFailures(
  suite: SuiteReport | undefined,
  gate: string[],
): Map<string, string[]> {
  const failures = new Map<string, string[]>();
  if (!suite) return failures;
  const comparison = comparisonFromReport({ ...suite, gate });
  const { corpus, deciding } = comparison;
  corpus.ids.forEach((id, row) => {
    const names = deciding.flatMap((it) => (failsGate(comparison, row, it) ? it.name : []));
    if (names.length > 0) failures.set(id, names);
  });
  return failures;
}

export function describeGate({ setup, deciding }: Comparison): string | undefined {
  if (!setup.gate) return undefined;
  const names = deciding.map(({ name }) => name).join(', ');
  if (deciding.length === 0)
    return `Gate: ${setup.gate.join(', ')}. It names no column of this suite, which cannot fail the run.`;
  return `Gate: only ${names} ${deciding.length === 1 ? 'decides' : 'decide'} the result.`;
}
