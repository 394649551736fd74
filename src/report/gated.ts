import { Comparison } from '../model/comparison.ts';
import { checkGate } from '../model/gate.ts';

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

export function describeGate({ setup, deciding }: Comparison): string | undefined {
  if (!setup.gate) return undefined;
  const names = deciding.map(({ name }) => name).join(', ');
  if (deciding.length === 0)
    return `Gate: ${setup.gate.join(', ')}. It names no column of this suite, which cannot fail the run.`;
  return `Gate: only ${names} ${deciding.length === 1 ? 'decides' : 'decide'} the result.`;
}
