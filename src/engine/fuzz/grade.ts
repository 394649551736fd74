import type { Comparison } from '../../model/comparison.ts';
import {
  canonical,
  fieldOf,
  OK,
  OUTPUT,
  VERDICT,
  type Field,
  type Layout,
} from '../../model/types.ts';
import { acceptsOrDefault, stanceOf } from '../../model/accepts.ts';
import type { Cell } from '../../model/column.ts';
import { ANY, SKIPPED } from '../../model/vector.ts';

export type GradingRules = Layout;

/** Where a suite does not say what acceptance is, its golden column or its programs do. */
export function gradingRules({ fields, types, ignore, setup, accepts }: Comparison): GradingRules {
  const isTyped = fields.includes(VERDICT) && types?.[OUTPUT] !== undefined;
  const implied = isTyped ? { field: VERDICT, values: [OK] } : undefined;
  return {
    fields,
    types,
    ignore,
    accepts: setup.accepts ?? (accepts.values.length > 0 ? accepts : implied),
  };
}

/** What one column said of one mutant. */
export interface Response {
  name: string;
  cell: Cell;
}

/** A divergence fails the run, and a code mismatch does not. */
export type Grade = 'divergence' | 'code mismatch';

export type SplitKind = 'hang' | 'crash' | 'acceptance' | 'answer' | 'refusal';

export interface Split {
  grade: Grade;
  kind: SplitKind;
  /** The fields with two different answers. */
  fields: string[];
  responses: Response[];
  /** Equal for splits with the same columns, fields and verdicts. */
  key: string;
}

export function isAnswer(value: string | undefined): value is string {
  return value !== undefined && value !== SKIPPED && value !== ANY;
}

export function valueAt(cell: Cell, index: number): string | undefined {
  return cell.state === 'answered' ? cell.values[index] : undefined;
}

export function hangs({ cell }: Response): boolean {
  return cell.state === 'error' && cell.cause === 'timeout';
}

/** Whether some field has two answers. */
export function isCompared(responses: readonly Response[], { fields }: GradingRules): boolean {
  return fields.some((_, index) => answersAt(responses, index).length > 1);
}

function answersAt(responses: readonly Response[], index: number): string[] {
  return responses.map(({ cell }) => valueAt(cell, index)).filter(isAnswer);
}

const NO_CAMP = -1;
const MALFORMED_CAMP = -2;

function campsAt(responses: readonly Response[], index: number, field: Field): number[] {
  const values = responses.map(({ cell }) => valueAt(cell, index));
  const keys = values.map((value) => (isAnswer(value) ? canonical(field, value) : null));
  return keys.map((key) =>
    key === null ? NO_CAMP : key === undefined ? MALFORMED_CAMP : keys.indexOf(key),
  );
}

/** Undefined if there is nothing to report. */
export function splitOf(responses: Response[], rules: GradingRules): Split | undefined {
  // Columns are numbered by camp, so that a key holds who differs and not the values.
  const campsByField = rules.fields.map((name, index) =>
    campsAt(responses, index, fieldOf(name, rules)),
  );
  const differing = [...rules.fields.keys()].filter(
    (index) =>
      campsByField[index]!.includes(MALFORMED_CAMP) ||
      new Set(campsByField[index]!.filter((camp) => camp >= 0)).size > 1,
  );
  const verdictIndex = rules.accepts ? rules.fields.indexOf(rules.accepts.field) : -1;
  const kind = kindOf(responses, answersAt(responses, verdictIndex), differing.length > 0, rules);
  if (!kind) return undefined;

  const camps = differing.map((index) => campsByField[index]);
  const verdicts = responses.map(
    (response) => valueAt(response.cell, verdictIndex) ?? [response.cell.state, hangs(response)],
  );
  return {
    grade: kind === 'refusal' ? 'code mismatch' : 'divergence',
    kind,
    fields: differing.map((index) => rules.fields[index]!),
    responses,
    key: JSON.stringify([differing, camps, verdicts]),
  };
}

function kindOf(
  responses: readonly Response[],
  verdicts: readonly string[],
  differs: boolean,
  { accepts, fields }: GradingRules,
): SplitKind | undefined {
  if (responses.some(hangs)) return 'hang';
  const stances = accepts ? verdicts.map((verdict) => stanceOf(verdict, accepts)) : [];
  const judged = acceptsOrDefault(accepts, fields);
  const words = answersAt(responses, fields.indexOf(judged.field));
  const isUnanswered = responses.some(({ cell }) => cell.state === 'error');
  if (isUnanswered || words.some((word) => stanceOf(word, judged) === 'crashes')) return 'crash';
  if (!differs) return undefined;
  if (!stances.includes('refuses')) return 'answer';
  return stances.includes('accepts') ? 'acceptance' : 'refusal';
}
