import type { Column } from '../../model/column.ts';
import type { Corpus } from '../../model/corpus.ts';
import type { EvaluateOptions, Evaluation, Timeouts } from '../../engine/evaluator.ts';
import { formatMark } from '../../formats/lines/input-mark.ts';
import { formatAnswer, formatFields, formatIdentity } from '../../formats/lines/write.ts';
import type { ImplementationEntry } from '../../formats/manifest.ts';
import type { SuiteFolder } from '../../pack/folder.ts';
import { Redactor } from '../../pack/redactor.ts';
import { publishedColumn } from '../../pack/publish.ts';
import type { SuiteHost } from './suite-host.ts';
import { showProgress, warn } from './terminal.ts';

const MOST_ERRORS_SHOWN = 10;

/** Runs one implementation on the pending rows of its column. */
export async function fillColumn(
  host: SuiteHost,
  entry: ImplementationEntry,
  { corpus, column }: { corpus: Corpus; column: Column },
  options: EvaluateOptions & { timeout?: Timeouts } = {},
): Promise<Evaluation> {
  const evaluator = await host.evaluator(entry, options.timeout);
  const progress = showProgress(entry.name, column.pendingRows().length);
  try {
    return await evaluator.evaluate(corpus, column, { ...options, onProgress: progress.advance });
  } finally {
    progress.finish();
    evaluator.close();
  }
}

/** A column in the line format, fit to be published. Rows without an answer get no line. */
export function* answerLines(
  answers: Column,
  corpus: Corpus,
  suite: SuiteFolder,
  { marks = true } = {},
): Generator<string> {
  const { fields } = suite.manifest;
  const column = publishedColumn(answers, new Redactor([suite]));
  const { name, version, source = '' } = column.info;
  yield `${formatFields(fields)}\n${formatIdentity(name, version, source)}\n`;
  for (const [row, id] of corpus.ids.entries()) {
    const answer = column.answer(row, fields);
    if (answer && marks) yield `${formatMark(corpus, row)}\n`;
    if (answer) yield `${formatAnswer(id, answer, fields)}\n`;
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
