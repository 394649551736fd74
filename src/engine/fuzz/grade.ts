import { stanceOf, type Accepts } from '../../model/accepts.ts';
import type { Cell } from '../../model/column.ts';
import { ANY, SKIPPED } from '../../model/vector.ts';

export interface GradingRules {
  fields: readonly string[];
  accepts?: Accepts;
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

/** Undefined if there is nothing to report. */
export function splitOf(responses: Response[], rules: GradingRules): Split | undefined {
  const differing = [...rules.fields.keys()].filter((index) =>
    answersAt(responses, index).some((value, _, [first]) => value !== first),
  );
  const verdictIndex = rules.accepts ? rules.fields.indexOf(rules.accepts.field) : -1;
  const kind = kindOf(responses, answersAt(responses, verdictIndex), differing.length > 0, rules);
  if (!kind) return undefined;

  // Columns are numbered by camp, so that the key holds who differs and not the values.
  const camps = differing.map((index) => {
    const values = responses.map(({ cell }) => valueAt(cell, index));
    return values.map((value) => (isAnswer(value) ? values.indexOf(value) : -1));
  });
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
  { accepts }: GradingRules,
): SplitKind | undefined {
  if (responses.some(hangs)) return 'hang';
  const stances = accepts ? verdicts.map((verdict) => stanceOf(verdict, accepts)) : [];
  const isUnanswered = responses.some(({ cell }) => cell.state === 'error');
  if (isUnanswered || stances.includes('crashes')) return 'crash';
  if (!differs) return undefined;
  if (!stances.includes('refuses')) return 'answer';
  return stances.includes('accepts') ? 'acceptance' : 'refusal';
}
