import { failsRun, type Status } from '../model/status.ts';
import { own } from '../model/words.ts';
import type { AnswerReport, Report, RowReport } from '../formats/report.ts';
import { gateFailures } from './gated.ts';

export const CHANGE_KINDS = ['regression', 'fix', 'changed', 'added', 'removed'] as const;

/** How one vector differs between two reports. */
export interface Change {
  kind: (typeof CHANGE_KINDS)[number];
  suite: string;
  id: string;
  before?: Status;
  after?: Status;
  answers: AnswerChange[];
}

export interface AnswerChange {
  column: string;
  /** `*` where the column began or ceased to answer. */
  field: string;
  before: string;
  after: string;
}

export type ComparedRow = Pick<RowReport, 'status' | 'answers'>;

export const CHANGE_NAMES: Record<Change['kind'], [one: string, many: string]> = {
  regression: ['regression', 'regressions'],
  fix: ['fix', 'fixes'],
  changed: ['changed answer', 'changed answers'],
  added: ['added vector', 'added vectors'],
  removed: ['removed vector', 'removed vectors'],
};

/**
 * By suite and id. Notes are never compared, and a new vector that fails is a regression.
 * Under the newer report's gate, only what fails that gate counts as failing.
 */
export function changesBetween(older: Report, newer: Report): Change[] {
  const suiteIds = new Set([...newer.suites, ...older.suites].map(({ id }) => id));
  return [...suiteIds].flatMap((suite) => {
    const [before, after] = [rowsById(older, suite), rowsById(newer, suite)];
    const [was, is] = [older, newer].map(({ suites }) => suites.find(({ id }) => id === suite));
    const [failed, fails] = [was, is].map((it) => is?.gate && gateFailures(it, is.gate));
    return [...new Set([...after.keys(), ...before.keys()])].flatMap((id) => {
      const change = changeOf(suite, id, before.get(id), after.get(id));
      if (!failed || !fails || !after.has(id)) return change ?? [];
      const [then, now] = [failed.get(id) ?? [], fails.get(id) ?? []];
      const kind = gatedKind(then, now) ?? (change && (before.has(id) ? 'changed' : 'added'));
      const statuses = { before: before.get(id)?.status, after: after.get(id)!.status };
      return kind ? { kind, suite, id, ...statuses, answers: change?.answers ?? [] } : [];
    });
  });
}

/** From the columns of the gate that failed a row, and those that fail it now. */
function gatedKind(then: string[], now: string[]): Change['kind'] | undefined {
  if (now.some((name) => !then.includes(name))) return 'regression';
  return now.length < then.length ? 'fix' : undefined;
}

export function changeOf(
  suite: string,
  id: string,
  was?: ComparedRow,
  is?: ComparedRow,
): Change | undefined {
  const answers = was && is ? answerChanges(was, is) : [];
  const kind = kindOf(was?.status, is?.status, answers.length > 0);
  return kind && { kind, suite, id, before: was?.status, after: is?.status, answers };
}

function rowsById({ suites }: Report, suite: string): Map<string, RowReport> {
  return new Map(suites.find(({ id }) => id === suite)?.rows.map((row) => [row.id, row]));
}

function kindOf(
  before: Status | undefined,
  after: Status | undefined,
  answersChanged: boolean,
): Change['kind'] | undefined {
  if (after === undefined) return 'removed';
  const failed = before !== undefined && failsRun(before);
  if (failsRun(after) !== failed) return failed ? 'fix' : 'regression';
  if (before === undefined) return 'added';
  return before !== after || answersChanged ? 'changed' : undefined;
}

function answerChanges(was: ComparedRow, is: ComparedRow): AnswerChange[] {
  return Object.entries(is.answers).flatMap(([column, after]) => {
    const before = own(was.answers, column);
    if (!before || ('error' in before && 'error' in after)) return [];
    if ('error' in before || 'error' in after) {
      return [{ column, field: '*', before: summarise(before), after: summarise(after) }];
    }
    return Object.entries(after.fields).flatMap(([field, value]) => {
      const earlier = own(before.fields, field) ?? value;
      return earlier === value ? [] : [{ column, field, before: earlier, after: value }];
    });
  });
}

function summarise(answer: AnswerReport): string {
  return 'error' in answer ? 'not answered' : Object.values(answer.fields).join(' ');
}
