import type { ComparisonSetup } from '../../../model/comparison.ts';
import { InputError, messageOf } from '../../../model/errors.ts';
import { MAX_VECTORS } from '../../../model/limits.ts';
import { readReport } from '../../../formats/read-report.ts';
import type { Environment, Report } from '../../../formats/report.ts';
import type { InputFile } from '../../../model/tools.ts';
import { formatCount } from '../../../model/words.ts';
import { comparisonFromReport } from '../../../report/from-report.ts';

const WRITE_AGAIN = 'Get the whole report again, or write a new one.';

export function readReportFile(file: InputFile): Report {
  let report: Report;
  try {
    report = readReport(file);
  } catch (error) {
    const [, detail] = /: not JSON: (.*)/s.exec(messageOf(error)) ?? [];
    if (detail === undefined) throw error;
    const cause = `this report is cut short or damaged (${detail}). ${WRITE_AGAIN}`;
    throw new InputError(cause, { file: file.path });
  }
  if (report.suites.every(({ rows }) => rows.length <= MAX_VECTORS.page)) return report;
  const limit = formatCount(MAX_VECTORS.page);
  throw new InputError(`past the limit of ${limit} vectors in a run`, { file: file.path });
}

/** Its first suite, with the statuses as written. */
export function openReportFile(file: InputFile): {
  setup: ComparisonSetup;
  recordedIn: Environment;
} {
  const {
    environment,
    suites: [suite],
  } = readReportFile(file);
  try {
    if (!suite) throw new InputError('it has no suite');
    return { setup: comparisonFromReport(suite).setup, recordedIn: environment };
  } catch (error) {
    throw new InputError(messageOf(error), { file: file.path });
  }
}
