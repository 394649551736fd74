// Checks a report in place. Zod would copy every row, drop `__proto__`, and weigh on the page.
import { FIELD_TYPES, RELAXATIONS } from '../model/types.ts';
import { STATUSES } from '../model/status.ts';
import { InputError } from '../model/errors.ts';
import { REPORT_FORMAT, type Report } from './report.ts';

/** Gives the path to the first mistake and its cause, as in `.rows[3].id: must be text`. */
type Check = (value: unknown) => string | undefined;

const must =
  (what: string, holds: (value: unknown) => boolean): Check =>
  (value) => {
    if (holds(value)) return undefined;
    return value === undefined ? ': is required' : `: must be ${what}`;
  };
const matching = (what: string, pattern: RegExp): Check =>
  must(what, (value) => typeof value === 'string' && pattern.test(value));
const oneOf = (...choices: unknown[]): Check =>
  must(choices.join(' or '), (value) => choices.includes(value));
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined ? undefined : check(value);

const text = matching('text', /^/);
const cell = matching('text without a tab or line break', /^[^\t\n]+$/);
const count = must('a whole number', (it) => Number.isInteger(it) && (it as number) >= 0);
const flag = optional(oneOf(true, false));
const anObject = must('an object', (it) => typeof it === 'object' && !!it && !Array.isArray(it));

function firstFault<Item>(items: Iterable<Item>, fault: (item: Item) => string | undefined) {
  for (const item of items) {
    const found = fault(item);
    if (found) return found;
  }
  return undefined;
}

const under = (step: string, fault: string | undefined) => fault && step + fault;

function object(members: Record<string, Check>): Check {
  const checks = Object.entries(members);
  return (value) =>
    anObject(value) ??
    firstFault(checks, ([key, check]) =>
      under(`.${key}`, check((value as Record<string, unknown>)[key])),
    );
}
const record =
  (check: Check): Check =>
  (value) =>
    anObject(value) ??
    firstFault(Object.entries(value as object), ([key, item]) => under(`.${key}`, check(item)));
const list =
  (check: Check): Check =>
  (value) =>
    must('a list', Array.isArray)(value) ??
    firstFault((value as unknown[]).entries(), ([at, item]) => under(`[${at}]`, check(item)));

const failure = object({ error: text, cause: optional(text) });
const answered = object({
  fields: record(cell),
  note: optional(text),
  artifacts: optional(record(matching('base64', /^[A-Za-z\d+/]*={0,2}$/))),
});
const row = object({
  id: cell,
  group: cell,
  status: oneOf(...STATUSES),
  answers: record((it) => anObject(it) ?? ('error' in (it as object) ? failure : answered)(it)),
  withheld: optional(text),
  withheldFrom: optional(record(text)),
  input: optional(text),
});
const accepts = optional(
  object({ field: cell, values: list(cell), crashes: optional(list(cell)) }),
);
const implementation = object({
  name: cell,
  kind: oneOf('live', 'recorded'),
  version: text,
  source: optional(text),
  about: optional(text),
  environment: optional(text),
  implementation: optional(cell),
  date: optional(text),
  aside: flag,
  platform: flag,
  score: optional(record(count)),
  scoreByGroup: optional(record(record(count))),
  role: optional(oneOf('subject', 'expected')),
  accepts,
});
const suite = object({
  id: text,
  title: optional(text),
  corpusSha256: text,
  fields: list(cell),
  types: optional(record(oneOf(...FIELD_TYPES))),
  ignore: optional(record(list(oneOf(...RELAXATIONS)))),
  normalized: flag,
  implementations: list(implementation),
  counts: record(count),
  gate: optional(list(cell)),
  allowSkips: flag,
  seconds: optional(must('a number', Number.isFinite)),
  minLive: optional(count),
  selection: optional(
    object({ filter: optional(list(text)), shard: optional(object({ index: count, count })) }),
  ),
  exceptions: optional(
    list(
      object({
        implementation: text,
        id: text,
        field: text,
        value: text,
        reason: text,
        unmatched: flag,
      }),
    ),
  ),
  notices: optional(list(text)),
  faults: optional(list(text)),
  accepts,
  rows: list(row),
});
const report = object({
  format: (it) =>
    it === REPORT_FORMAT
      ? undefined
      : `: not a report in format ${REPORT_FORMAT}, which this release reads`,
  environment: object({ lockstep: text, runtime: text }),
  title: optional(text),
  suites: list(suite),
});

export function checkReport(value: unknown, file: string): Report {
  const fault = report(value);
  if (fault) throw new InputError(fault.replace(/^[.:] ?/, ''), { file });
  for (const { rows } of (value as Report).suites) {
    for (const { answers } of rows) {
      for (const answer of Object.values(answers)) if (!('error' in answer)) answer.note ??= '';
    }
  }
  return value as Report;
}
