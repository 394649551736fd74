import { InputError } from '../../../core/errors.ts';
import { MAX_VECTORS } from '../../../core/limits.ts';
import { readReport } from '../../../core/report/read-report.ts';
import type { Report } from '../../../core/report/report.ts';
import type { InputFile } from '../../../core/tools.ts';
import { formatCount } from '../../../core/words.ts';

export function readReportFile(file: InputFile): Report {
  const report = readReport(file);
  if (report.suites.every(({ rows }) => rows.length <= MAX_VECTORS.page)) return report;
  const limit = formatCount(MAX_VECTORS.page);
  throw new InputError(`past the limit of ${limit} vectors in a run`, { file: file.path });
}
