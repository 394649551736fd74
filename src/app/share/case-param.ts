// The `case` param of a link: one added row, as a packed param. It holds a line with the id of the
// suite that lends its tools, if any, and then a detailed JSON report of that row.
import type { Environment } from '../../formats/report.ts';
import { fromUtf8, utf8 } from '../../model/bytes.ts';
import { Comparison } from '../../model/comparison.ts';
import { toJson } from '../../model/escape.ts';
import { rowsMatching } from '../../model/pins.ts';
import { toReport } from '../../report/report.ts';
import { damaged, packParam, UNLINKED, unpackParam } from '../links/packed-param.ts';
import { asRecorded } from './recorded.ts';

/**
 * `row` is a comparison of one decided row, and `suite` is the page's suite that lends it tools.
 * Gives `UNLINKED` if no link can hold it.
 */
export function encodeCase(row: Comparison, environment: Environment, suite = ''): string {
  const pins = row.pins.filter(({ id }) => rowsMatching(id, row.corpus).length > 0);
  const alone = new Comparison({ ...asRecorded(row), pins, notices: [], selection: undefined });
  const report = toReport({ environment, comparisons: [alone] }, { detailed: true });
  // A report names an environment for every live column, which changes who is judged with whom.
  report.suites[0]!.implementations = alone.columns.map(({ info }) => info);
  return packParam(utf8(`${suite}\n${toJson(report)}`)) ?? UNLINKED;
}

/** The report is still to be checked. Throws an `InputError` that says why there is none. */
export function decodeCase(param: string): { suite: string; report: Uint8Array } {
  const content = unpackParam(param);
  const end = content.indexOf(0x0a);
  if (end < 0) throw damaged();
  return { suite: fromUtf8(content.subarray(0, end)), report: content.subarray(end + 1) };
}
