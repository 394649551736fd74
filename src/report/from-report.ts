import { own } from '../model/words.ts';
import { fromBase64 } from '../model/bytes.ts';
import { Column } from '../model/column.ts';
import { Comparison } from '../model/comparison.ts';
import { Corpus } from '../model/corpus.ts';
import { isCanonicalVector } from '../formats/lines/read-vectors.ts';
import type { AnswerReport, Report, SuiteReport } from '../formats/report.ts';
import { infoOf, type Run } from './report.ts';

/** A report as comparisons again, with the statuses that it was written with. */
export function runFromReport({ environment, title, suites }: Report): Run {
  const seconds = suites.map((suite) => suite.seconds);
  return { environment, title, seconds, comparisons: suites.map(comparisonFromReport) };
}

/** Its corpus is opaque unless the report is detailed. */
export function comparisonFromReport(suite: SuiteReport): Comparison {
  const { id, title, fields, rows, minLive, notices, selection, corpusSha256 } = suite;
  const lines = rows.map((row) => `V\t${row.id}\t${row.group}\t${row.input ?? ''}`);
  const corpus = new Corpus({ opaque: !lines.every(isCanonicalVector) });
  rows.forEach((row, index) => corpus.add(row.id, lines[index]!));

  const columns = suite.implementations.map((entry) => {
    const info = infoOf(entry);
    const column = new Column(info.accepts ? { ...info, role: 'expected' } : info, rows.length);
    rows.forEach(({ answers, withheldFrom }, row) => {
      const why = withheldFrom && own(withheldFrom, info.name);
      if (why === undefined) restore(column, row, own(answers, info.name), fields);
      else column.setCell(row, { state: 'withheld', why });
    });
    return column;
  });
  const pins = suite.exceptions ?? [];
  const withheld = rows.flatMap(({ withheld: why }, row) => (why ? [[row, why] as const] : []));
  return new Comparison({
    id,
    title,
    fields,
    corpus,
    columns,
    pins,
    accepts: suite.accepts,
    types: suite.types,
    ignore: suite.ignore,
    normalized: suite.normalized,
    minLive,
    gate: suite.gate,
    allowSkips: suite.allowSkips,
    notices,
    selection,
    corpusSha256,
    unmatchedPins: pins.filter(({ unmatched }) => unmatched),
    withheld: new Map(withheld),
    statuses: rows.map(({ status }) => status),
  });
}

function restore(
  column: Column,
  row: number,
  answer: AnswerReport | undefined,
  fields: readonly string[],
): void {
  if (!answer) return column.setAbsent(row);
  if ('error' in answer) return column.setError(row, answer.error, answer.cause ?? 'crash');
  column.setValues(
    row,
    fields.map((field) => own(answer.fields, field) ?? ''),
    answer.note,
  );
  if (!answer.artifacts) return;
  const decoded = Object.entries(answer.artifacts).map(([field, text]) => [
    field,
    fromBase64(text),
  ]);
  column.setArtifacts(row, Object.fromEntries(decoded));
}
