import { REPORT_FORMAT } from '../formats/report.ts';
import type {
  AnswerReport,
  Environment,
  ImplementationReport,
  Report,
  RowReport,
  SuiteReport,
} from '../formats/report.ts';
import { toBase64 } from '../model/bytes.ts';
import type { Column, ColumnInfo } from '../model/column.ts';
import type { Comparison } from '../model/comparison.ts';
import { toJson } from '../model/escape.ts';
import { scoresOf, totalOf } from '../model/scores.ts';

/** Finished comparisons and where they ran: what every kind of report is written from. */
export interface Run {
  environment: Environment;
  comparisons: Comparison[];
  /** How long each comparison took, where that is known. */
  seconds?: (number | undefined)[];
  title?: string;
}

export interface ReportOptions {
  /** Adds payloads and artifacts, for a report that is to be explored. */
  detailed?: boolean;
}

export function toReport(run: Run, options: ReportOptions = {}): Report {
  const suites = run.comparisons.map((comparison, index) => ({
    ...suiteHead(run, index),
    rows: [...rowsOf(comparison, options)],
  }));
  return { ...reportHead(run), suites };
}

/** The same document as `toReport`, a row at a time and one on each line. */
export function* jsonReport(run: Run): Generator<string> {
  yield `${opened(reportHead(run))},"suites":[`;
  for (const [index, comparison] of run.comparisons.entries()) {
    yield `${index > 0 ? ',' : ''}\n${opened(suiteHead(run, index))},"rows":[`;
    let separator = '';
    for (const row of rowsOf(comparison, {})) {
      yield `${separator}\n`;
      yield* rowJson(row);
      separator = ',';
    }
    yield '\n]}';
  }
  yield ']}\n';
}

function opened(head: object): string {
  return toJson(head).slice(0, -1);
}

/** The answers of one row may together be longer than the longest string. */
function* rowJson({ answers, ...head }: RowReport): Generator<string> {
  let separator = '';
  yield `${opened(head)},"answers":{`;
  for (const [name, answer] of Object.entries(answers)) {
    yield `${separator}${toJson(name)}:${toJson(answer)}`;
    separator = ',';
  }
  yield '}}';
}

function reportHead({ environment, title }: Run): Omit<Report, 'suites'> {
  return { format: REPORT_FORMAT, environment, ...(title !== undefined && { title }) };
}

function suiteHead(run: Run, index: number): Omit<SuiteReport, 'rows'> {
  const [comparison, seconds] = [run.comparisons[index]!, run.seconds?.[index]];
  const { id, title, corpusSha256, fields, minLive, pins, notices } = comparison;
  const { selection, accepts, types, ignore, normalized, gate, allowSkips } = comparison.setup;
  const faults = comparison.runFaults();
  const exceptions = pins.map((pin) => {
    const { place: _place, ...line } = pin;
    return comparison.unmatchedPins.includes(pin) ? { ...line, unmatched: true } : line;
  });
  return {
    id,
    title,
    corpusSha256,
    fields: [...fields],
    ...(types && { types }),
    ...(ignore && { ignore }),
    ...(normalized && { normalized }),
    implementations: implementationsOf(comparison, run.environment),
    ...(gate && { gate: [...gate] }),
    ...(allowSkips && { allowSkips }),
    counts: comparison.counts(),
    ...(faults.length > 0 && { faults }),
    ...(accepts && { accepts }),
    ...(selection && { selection }),
    ...(selection?.shard && seconds !== undefined && { seconds }),
    ...(minLive > 0 && { minLive }),
    ...(exceptions.length > 0 && { exceptions }),
    ...(notices.length > 0 && { notices: [...notices] }),
  };
}

function implementationsOf(
  comparison: Comparison,
  { runtime }: Environment,
): ImplementationReport[] {
  const { groups, standings } = scoresOf(comparison);
  return standings.map(({ column: { info }, score, byGroup }) => {
    const covered = groups.flatMap((group, at) =>
      totalOf(byGroup[at]!) > 0 ? [[group, byGroup[at]!] as const] : [],
    );
    const { environment = info.kind === 'live' ? runtime : undefined, ...rest } = info;
    return withoutUndefined({
      ...rest,
      environment,
      score,
      scoreByGroup: Object.fromEntries(covered),
    });
  });
}

/** A report's column, less what is worked out again at each writing. */
export function infoOf(entry: ImplementationReport): ColumnInfo {
  const { score: _score, scoreByGroup: _byGroup, ...info } = entry;
  return info;
}

function withoutUndefined<Value extends object>(value: Value): Value {
  return Object.fromEntries(
    Object.entries(value).filter(([, item]) => item !== undefined),
  ) as Value;
}

/** Rows that are still undecided, as in a stopped run, are left out. */
function* rowsOf(comparison: Comparison, { detailed }: ReportOptions): Generator<RowReport> {
  const { corpus, columns, fields } = comparison;
  for (let row = 0; row < corpus.size; row++) {
    const status = comparison.status(row);
    if (status === undefined) continue;
    const answers = columns.flatMap((column) => {
      const answer = answerOf(column, row, fields, detailed);
      return answer ? [[column.name, answer] as const] : [];
    });
    const withheld = comparison.withheld.get(row);
    const withheldFrom = columns.flatMap((column) => {
      const cell = column.state(row) === 'withheld' ? column.cell(row) : undefined;
      return cell?.state === 'withheld' ? [[column.name, cell.why] as const] : [];
    });
    yield {
      id: corpus.id(row),
      group: corpus.group(row),
      status,
      answers: Object.fromEntries(answers),
      ...(withheld !== undefined && { withheld }),
      ...(withheldFrom.length > 0 && { withheldFrom: Object.fromEntries(withheldFrom) }),
      ...(detailed && { input: corpus.rest(row) }),
    };
  }
}

function answerOf(
  column: Column,
  row: number,
  fields: readonly string[],
  detailed = false,
): AnswerReport | undefined {
  const answer = column.answer(row, fields);
  if (!answer) {
    const cell = column.cell(row);
    return cell.state === 'error' ? { error: cell.error, cause: cell.cause } : undefined;
  }
  const plain = { fields: answer.fields, note: answer.note ?? '' };
  if (!detailed || !answer.artifacts) return plain;
  const encoded = Object.entries(answer.artifacts).map(([field, bytes]) => [
    field,
    toBase64(bytes),
  ]);
  return { ...plain, artifacts: Object.fromEntries(encoded) };
}
