import { InputError } from '../../../model/errors.ts';
import { MAX_VECTORS } from '../../../model/limits.ts';
import { readReport } from '../../../formats/read-report.ts';
import type { Report } from '../../../formats/report.ts';
import type { InputFile } from '../../../model/tools.ts';
import { formatCount } from '../../../model/words.ts';

export function readReportFile(file: InputFile): Report {
  const report = readReport(file);
  if (report.suites.every(({ rows }) => rows.length <= MAX_VECTORS.page)) return report;
  const limit = formatCount(MAX_VECTORS.page);
  throw new InputError(`past the limit of ${limit} vectors in a run`, { file: file.path });
}
