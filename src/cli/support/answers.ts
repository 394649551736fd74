import type { RunSpec } from '../../engine/spec.ts';
import type { Comparison } from '../../model/comparison.ts';
import type { Column } from '../../model/column.ts';
import type { Corpus } from '../../model/corpus.ts';
import { formatMark } from '../../formats/lines/input-mark.ts';
import { formatAnswer, formatFields, formatIdentity } from '../../formats/lines/write.ts';
import { Redactor } from '../../pack/redactor.ts';
import { publishedColumn } from '../../pack/publish.ts';
import { warn } from './terminal.ts';

const MOST_ERRORS_SHOWN = 10;

/** A column in the line format, fit to be published. Rows without an answer get no line. */
export function* answerLines(
  answers: Column,
  { corpus, fields }: Comparison,
  spec: RunSpec,
): Generator<string> {
  const column = publishedColumn(answers, new Redactor([spec]));
  const { name, version, source = '' } = column.info;
  yield `${formatFields(fields)}\n${formatIdentity(name, version, source)}\n`;
  for (const [row, id] of corpus.ids.entries()) {
    const answer = column.answer(row, fields);
    if (answer) yield `${formatMark(corpus, row)}\n${formatAnswer(id, answer, fields)}\n`;
  }
}

/** Tells stderr of the rows that a column did not answer, and returns their number. */
export function warnOfErrors(column: Column, corpus: Corpus): number {
  let errors = 0;
  for (const [row, id] of corpus.ids.entries()) {
    const cell = column.cell(row);
    if (cell.state !== 'error' || ++errors > MOST_ERRORS_SHOWN) continue;
    warn(`${column.name} did not answer ${id}: ${cell.error}`);
  }
  if (errors > MOST_ERRORS_SHOWN) warn(`and ${errors - MOST_ERRORS_SHOWN} more`);
  return errors;
}
