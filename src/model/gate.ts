import { answersTo, type Column, type ColumnInfo } from './column.ts';
import type { Comparison } from './comparison.ts';
import { InputError } from './errors.ts';
import { failsRun } from './status.ts';
import { quote, suggest } from './words.ts';

/** Refuses a gate that names no column, or one that could never fail. */
export function checkGate(gate: readonly string[], columns: readonly ColumnInfo[]): void {
  const own = columns.filter(({ aside }) => !aside);
  for (const name of gate) {
    const named = own.filter((info) => answersTo(info, name));
    if (named.length === 0) {
      const hint = suggest(name, [...new Set(own.map((info) => info.name))]);
      throw new InputError(`--gate: there is no column ${quote(name)}: ${hint}`);
    }
    if (named.every(({ role }) => role === 'expected'))
      throw new InputError(
        `--gate: ${quote(name)} holds the expected answers: name an implementation under test`,
      );
  }
}

/** Whether a row fails the run for this column's sake: it is wrong, or nothing shows that it is right. */
export function failsGate(comparison: Comparison, row: number, column: Column): boolean {
  const outcome = comparison.outcome(row, column);
  if (outcome === 'fail' || outcome === 'error') return true;
  if (!outcome || outcome === 'known' || !failsRun(comparison.status(row)!)) return false;
  const { fields, errors } = comparison.verdict(row)!;
  const isExpected = (name: string): boolean => comparison.column(name)!.info.role === 'expected';
  if (errors.some((it) => !it.pinned && isExpected(it.column))) return true;
  const maySkip = column.info.platform || comparison.setup.allowSkips;
  return (
    (outcome === 'skipped' && !maySkip) ||
    fields.some(({ undecided }) => undecided.includes(column.name))
  );
}

/** Whether a row fails the run, under its gate if it has one. */
export function failsAt(comparison: Comparison, row: number): boolean {
  const status = comparison.status(row);
  if (!comparison.setup.gate) return status !== undefined && failsRun(status);
  return comparison.deciding.some((column) => failsGate(comparison, row, column));
}
