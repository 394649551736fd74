import type { Failure } from './column.ts';
import { exceedsValueLimit, MAX_PAYLOAD_BYTES, PAYLOAD_LIMIT, VALUE_LIMIT } from './limits.ts';
import { ANY } from './vector.ts';
import { quote } from './words.ts';

export const LIVE_ANY = `answered ${ANY}, which only a recording may say`;

export type CheckedAnswer =
  { values: string[]; note: string; artifacts?: Record<string, Uint8Array> } | Failure;

/** Holds whatever a module returned to what an R line could say. */
export function checkAnswer(answer: unknown, fields: readonly string[]): CheckedAnswer {
  const checked = check(answer, fields);
  return 'error' in checked ? { ...checked, cause: 'malformed' } : checked;
}

function check(
  answer: unknown,
  fields: readonly string[],
): Exclude<CheckedAnswer, Failure> | { error: string } {
  if (!isObject(answer) || !isObject(answer.fields)) {
    return { error: 'evaluate did not return an object with `fields`' };
  }
  const values: string[] = [];
  for (const field of fields) {
    const given = answer.fields[field];
    // What every object inherits, such as `constructor`, is not an answer.
    const value = given === ({} as typeof answer.fields)[field] ? undefined : given;
    const fault = valueFault(value);
    if (fault) return { error: `the field ${quote(field)} ${fault}` };
    if (value === ANY) return { error: LIVE_ANY };
    values.push(value as string);
  }
  const note = answer.note ?? '';
  if (typeof note !== 'string') return { error: 'the note is not a string' };
  if (exceedsValueLimit(note)) return { error: `the note is past ${VALUE_LIMIT}` };
  if (!isObject(answer.artifacts)) return { values, note };

  const artifacts: [string, Uint8Array][] = [];
  for (const [field, bytes] of Object.entries(answer.artifacts)) {
    if (bytes === undefined) continue;
    const name = `the artifact ${quote(field)}`;
    if (!(bytes instanceof Uint8Array)) return { error: `${name} is not a Uint8Array` };
    if (bytes.length > MAX_PAYLOAD_BYTES) return { error: `${name} is past ${PAYLOAD_LIMIT}` };
    artifacts.push([field, bytes]);
  }
  return { values, note, artifacts: Object.fromEntries(artifacts) };
}

export function valueFault(value: unknown): string | undefined {
  if (value === undefined) return 'is missing';
  if (typeof value !== 'string') return 'is not a string';
  if (value === '') return 'is empty (write - for no value)';
  if (exceedsValueLimit(value)) return `is past ${VALUE_LIMIT}`;
  return /[\t\r\n]/.test(value) ? 'holds a tab or line break' : undefined;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
