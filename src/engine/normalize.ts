// A suite's `normalize`, applied to every column alike. A run holds the values that it gives.
import type { Plan } from './plan.ts';
import { Column, type Failure } from '../model/column.ts';
import { vectorOf, type Corpus, type CorpusEntry } from '../model/corpus.ts';
import { messageOf } from '../model/errors.ts';
import { argumentOfValue, valueOfReturned } from '../model/js-values.ts';
import type { Tools } from '../model/tools.ts';
import { allowedValues, ANY_OF, canonical, fieldOf, MEMBERS, NO_VALUE } from '../model/types.ts';
import { REFUSED, VERDICT, type Field, type Layout } from '../model/types.ts';
import { ANY, EITHER, SKIPPED, type Vector } from '../model/vector.ts';
import type { Evaluator } from './evaluator.ts';

export interface NormalizeRequest {
  fields: (Field | undefined)[];
  answers: { entry: CorpusEntry; values: string[] }[];
}

/** Reaches `normalizeAnswers`, wherever the suite's tools run. */
export type Normalizer = (request: NormalizeRequest) => Promise<(string[] | Failure)[]>;

const BATCH_ROWS = 500;
const KEYWORDS = ['', SKIPPED, ANY, EITHER, REFUSED];

export async function normalizeAnswers(
  { fields, answers }: NormalizeRequest,
  tools: Tools,
): ReturnType<Normalizer> {
  const normalize = async (field: Field, value: string, vector: Vector): Promise<string> => {
    if (KEYWORDS.includes(value) || (value === NO_VALUE && field.type !== 'bytes')) return value;
    if (field.type !== 'token' && value.startsWith(ANY_OF)) {
      const allowed = allowedValues(value).map((it) => normalize(field, it, vector));
      return ANY_OF + JSON.stringify(await Promise.all(allowed));
    }
    if (field.type === 'json' && value.startsWith(MEMBERS))
      return MEMBERS + (await normalize(field, value.slice(MEMBERS.length), vector));
    const decoded =
      canonical(field, value) === undefined ? undefined : argumentOfValue(field.type, value);
    if (decoded === undefined) return value;
    return valueOfReturned(
      field.type,
      await tools.normalize!(decoded as never, { field: field.name, vector }),
    );
  };
  const results: (string[] | Failure)[] = [];
  for (const { entry, values } of answers) {
    const vector = vectorOf(entry);
    const normalized = values.map(async (value, at) =>
      fields[at] ? normalize(fields[at], value, vector) : value,
    );
    results.push(
      await Promise.all(normalized).catch((error) => ({
        error: `the suite's normalize failed on its answer: ${messageOf(error)}`,
        cause: 'malformed' as const,
      })),
    );
  }
  return results;
}

/** Puts the normalized answers of `source` in `target`. A verdict and a refusal stay as they are. */
async function normalizeColumn(
  source: Column,
  target: Column,
  { corpus, rows = [...corpus.ids.keys()] }: { corpus: Corpus; rows?: number[] },
  layout: Layout,
  normalizer: Normalizer,
): Promise<void> {
  const verdict = layout.fields.findIndex((name) => name === VERDICT);
  const fields = layout.fields.map((name, at) =>
    at === verdict ? undefined : fieldOf(name, layout),
  );
  for (let start = 0; start < rows.length; start += BATCH_ROWS) {
    const due = [];
    for (const row of rows.slice(start, start + BATCH_ROWS)) {
      const cell = source.cell(row);
      if (cell.state === 'answered' && cell.values[verdict] !== REFUSED)
        due.push({ row, note: cell.note, entry: corpus.entry(row), values: cell.values });
      else target.setCell(row, cell, source.artifacts(row));
    }
    const results = due.length > 0 ? await normalizer({ fields, answers: due }) : [];
    due.forEach(({ row, note }, at) => {
      const result = results[at]!;
      if ('error' in result) target.setError(row, result.error, result.cause);
      else target.setCell(row, { state: 'answered', values: result, note }, source.artifacts(row));
    });
  }
}

/** The recordings of a plan, apart from those that a page holds normalized already. */
export async function normalizeRecordings(plan: Plan, normalizer: Normalizer): Promise<void> {
  const setup = plan.setup();
  const packed = plan.spec.columns.map((column) => column.packed);
  for (const column of setup.columns) {
    if (column.info.kind === 'recorded' && !packed.includes(column))
      await normalizeColumn(column, column, setup, setup, normalizer);
  }
}

/** The answers wait in a column of their own, so that no row is judged before they are normalized. */
export function normalizing(
  evaluator: Evaluator,
  layout: Layout,
  tools: { normalize: Normalizer; close: () => void },
): Evaluator {
  return {
    async evaluate(corpus, column, options) {
      const raw = new Column(column.info, column.size);
      raw.setRows(0, column.packRows(0, column.size));
      const rows = column.pendingRows();
      const evaluation = await evaluator.evaluate(corpus, raw, options);
      column.info = raw.info;
      await normalizeColumn(raw, column, { corpus, rows }, layout, (it) => tools.normalize(it));
      options?.onProgress?.(0);
      return evaluation;
    },
    close() {
      evaluator.close();
      tools.close();
    },
  };
}
