// What `lockstep` exports. A suite's modules import it into pages, so nothing here needs Node.
export { readReport } from './formats/read-report.ts';
export type { AnswerReport, Report, RowReport, SuiteReport } from './formats/report.ts';
export type { Random } from './model/random.ts';
export type { Status } from './model/status.ts';
export type * from './model/tools.ts';
export { ANY, EITHER, SKIPPED } from './model/vector.ts';
export type { Answer, Implementation, Vector } from './model/vector.ts';
export { changesBetween, type Change } from './report/changes.ts';
