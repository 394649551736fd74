import { answersTo, type Column, type ColumnInfo } from './column.ts';
import type { Comparison } from './comparison.ts';
import { InputError } from './errors.ts';
import { failsRun } from './status.ts';
import { quote, suggest } from './words.ts';

/** Refuses a gate that names no column. */
export function checkGate(gate: readonly string[], columns: readonly ColumnInfo[]): void {
  const stranger = gate.find((name) => !columns.some((info) => answersTo(info, name)));
  if (stranger === undefined) return;
  const hint = suggest(stranger, [...new Set(columns.map(({ name }) => name))]);
  throw new InputError(`--gate: there is no column ${quote(stranger)}: ${hint}`);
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
