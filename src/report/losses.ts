import { answersTo } from '../model/column.ts';
import { failsRun } from '../model/status.ts';
import { ANY, SKIPPED } from '../model/vector.ts';
import { own } from '../model/words.ts';
import type { AnswerReport, Report, RowReport, SuiteReport } from '../formats/report.ts';
import { gateFailures } from './gated.ts';

/** Something that the older report checked, and the newer does not. */
export type Loss = { suite: string } & (
  | { kind: 'suite' }
  | { kind: 'column' | 'field'; name: string }
  | { kind: 'vectors'; ids: string[] }
  /** The column `name` no longer answers these vectors, and their rows do not fail for it. */
  | { kind: 'answers'; name: string; ids: string[] }
);

export function lossesBetween(older: Report, newer: Report): Loss[] {
  return older.suites.flatMap((was): Loss[] => {
    const is = newer.suites.find(({ id }) => id === was.id);
    return is ? [...suiteLosses(was, is)] : [{ suite: was.id, kind: 'suite' }];
  });
}

function* suiteLosses(was: SuiteReport, is: SuiteReport): Generator<Loss> {
  const suite = was.id;
  const rows = new Map(is.rows.map((row) => [row.id, row]));
  const removed = was.rows.filter(({ id }) => !rows.has(id));
  if (removed.length > 0) yield { suite, kind: 'vectors', ids: removed.map(({ id }) => id) };
  for (const name of was.fields)
    if (!is.fields.includes(name)) yield { suite, kind: 'field', name };

  const fields = was.fields.filter((field) => is.fields.includes(field));
  const failures = is.gate && gateFailures(is, is.gate);
  for (const { name } of was.implementations) {
    const info = is.implementations.find((column) => column.name === name);
    if (!info) {
      yield { suite, kind: 'column', name };
      continue;
    }
    if (info.role !== 'expected' && is.gate?.every((it) => !answersTo(info, it))) continue;
    const silent = was.rows.filter((row) => {
      const now = rows.get(row.id);
      if (!now || (failures ? failures.has(row.id) : failsRun(now.status))) return false;
      return fellSilent(name, fields, row, now);
    });
    if (silent.length > 0) yield { suite, kind: 'answers', name, ids: silent.map(({ id }) => id) };
  }
}

function fellSilent(column: string, fields: string[], was: RowReport, is: RowReport): boolean {
  const [before, after] = [own(was.answers, column), own(is.answers, column)];
  // A row that is pinned as flaky answers in some runs only.
  if (was.status === 'known' && after && 'error' in after) return false;
  return fields.some((field) => decides(before, field) && !decides(after, field));
}

function decides(answer: AnswerReport | undefined, field: string): boolean {
  const value = answer && 'fields' in answer ? own(answer.fields, field) : undefined;
  return value !== undefined && value !== SKIPPED && value !== ANY;
}
