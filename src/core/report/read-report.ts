import * as z from 'zod/mini';
import { STATUSES } from '../compare/status.ts';
import type { InputFile } from '../tools.ts';
import { parseJsonFile, validate } from '../validate.ts';
import { REPORT_FORMAT, type Report } from './report.ts';

const cell = z
  .string()
  .check(z.regex(/^[^\t\n]+$/, 'must not be empty or hold a tab or line break'));
const maybeText = z.optional(z.string());
const count = z.int().check(z.minimum(0));

const answer = z.union([
  z.object({ error: z.string() }),
  z.object({
    fields: z.record(z.string(), cell),
    note: z._default(z.string(), ''),
    artifacts: z.optional(z.record(z.string(), z.base64())),
  }),
]);

const row = z.object({
  id: cell,
  group: cell,
  status: z.enum(STATUSES),
  answers: z.record(z.string(), answer),
  withheld: maybeText,
  input: maybeText,
});

const accepts = z.optional(
  z.object({ field: cell, values: z.array(cell), crashes: z.optional(z.array(cell)) }),
);

const implementation = z.object({
  name: cell,
  kind: z.enum(['live', 'recorded']),
  role: z.optional(z.enum(['subject', 'expected'])),
  version: z.string(),
  source: maybeText,
  about: maybeText,
  platform: z.optional(z.boolean()),
  accepts,
});

const exception = z.object({
  implementation: z.string(),
  id: z.string(),
  field: z.string(),
  value: z.string(),
  reason: z.string(),
  unmatched: z.optional(z.boolean()),
});

const suite = z.object({
  id: z.string(),
  title: maybeText,
  corpusSha256: z.string(),
  fields: z.array(cell),
  implementations: z.array(implementation),
  counts: z.record(z.enum(STATUSES), count),
  selection: z.optional(
    z.object({
      filter: z.optional(z.array(z.string())),
      shard: z.optional(z.object({ index: count, count })),
    }),
  ),
  minLive: z.optional(count),
  exceptions: z.optional(z.array(exception)),
  notices: z.optional(z.array(z.string())),
  faults: z.optional(z.array(z.string())),
  accepts,
  rows: z.array(row),
});

const report = z.object({
  format: z.literal(
    REPORT_FORMAT,
    `not a report in format ${REPORT_FORMAT}, which this release reads`,
  ),
  environment: z.object({ lockstep: z.string(), runtime: z.string() }),
  title: maybeText,
  suites: z.array(suite),
});

export function checkReport(value: unknown, origin: string): Report {
  return validate<Report>(report, value, origin);
}

export function readReport(file: InputFile): Report {
  return checkReport(parseJsonFile(file), file.path);
}
