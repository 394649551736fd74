// The program checks reports with zod, which is too large for the page.
import { STATUSES } from '../../../core/compare/status.ts';
import { InputError } from '../../../core/errors.ts';
import { MAX_VECTORS } from '../../../core/limits.ts';
import { REPORT_FORMAT, type Report } from '../../../core/report/report.ts';
import type { InputFile } from '../../../core/tools.ts';
import { parseJsonFile } from '../../../core/validate.ts';
import { formatCount } from '../../../core/words.ts';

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
const count = must('a whole number', Number.isInteger);
const anObject = must('an object', (it) => typeof it === 'object' && !!it && !Array.isArray(it));

function firstFault<Item>(items: Item[], fault: (item: Item) => string | undefined) {
  for (const item of items) {
    const found = fault(item);
    if (found) return found;
  }
  return undefined;
}

const under = (step: string, fault: string | undefined) => fault && step + fault;

const object =
  (members: Record<string, Check>): Check =>
  (value) =>
    anObject(value) ??
    firstFault(Object.entries(members), ([key, check]) =>
      under(`.${key}`, check((value as Record<string, unknown>)[key])),
    );
const record =
  (check: Check): Check =>
  (value) =>
    anObject(value) ??
    firstFault(Object.entries(value as object), ([key, item]) => under(`.${key}`, check(item)));
const list =
  (check: Check): Check =>
  (value) =>
    must('a list', Array.isArray)(value) ??
    firstFault([...(value as unknown[]).entries()], ([at, item]) => under(`[${at}]`, check(item)));

const failure = object({ error: text });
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
  input: optional(text),
});
const implementation = object({
  name: cell,
  kind: oneOf('live', 'recorded'),
  version: text,
  source: optional(text),
  about: optional(text),
  accepts: optional(object({ field: cell, values: list(cell), crashes: optional(list(cell)) })),
});
const suite = object({
  id: text,
  title: optional(text),
  corpusSha256: text,
  fields: list(cell),
  implementations: list(implementation),
  minLive: optional(count),
  selection: optional(
    object({ filter: optional(list(text)), shard: optional(object({ index: count, count })) }),
  ),
  exceptions: optional(
    list(object({ implementation: text, id: text, field: text, value: text, reason: text })),
  ),
  notices: optional(list(text)),
  rows: list(row),
});
const report = object({
  format: must(`${REPORT_FORMAT}, which this release reads`, (it) => it === REPORT_FORMAT),
  environment: object({ lockstep: text, runtime: text }),
  suites: list(suite),
});

export function readReportFile(file: InputFile): Report {
  const value = parseJsonFile(file);
  const place = { file: file.path };
  const fault = report(value);
  if (fault) throw new InputError(fault.slice(1), place);
  for (const { rows } of (value as Report).suites) {
    if (rows.length > MAX_VECTORS.page) {
      const limit = formatCount(MAX_VECTORS.page);
      throw new InputError(`past the limit of ${limit} vectors in a run`, place);
    }
    for (const { answers } of rows) {
      for (const answer of Object.values(answers)) if (!('error' in answer)) answer.note ??= '';
    }
  }
  return value as Report;
}
