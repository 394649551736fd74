import { NOT_ANSWERED } from '../../model/pins.ts';
import { SKIPPED } from '../../model/vector.ts';
import { isAnswer, valueAt, type GradingRules, type Response } from './grade.ts';

/** How many mutants reached each value of one field, most first. */
export interface Chart {
  field: string;
  bars: { value: string; count: number }[];
}

/** Past these a field holds data and not verdicts. */
const MOST_VALUES = 20;
const LONGEST_VALUE = 48;
const OTHERS = '(other values)';

/** Counts the verdicts that mutants reach, by the first column that gives one. */
export class Reach {
  private readonly counts: Map<string, number>[];
  private readonly fields: readonly string[];
  private readonly verdictField: string | undefined;

  constructor({ fields, accepts }: GradingRules) {
    this.fields = fields;
    this.verdictField = accepts?.field ?? fields[0];
    this.counts = fields.map(() => new Map());
  }

  add(responses: readonly Response[]): void {
    this.counts.forEach((counts, index) => {
      const value =
        responses.map(({ cell }) => valueAt(cell, index)).find(isAnswer) ??
        (responses.some(({ cell }) => cell.state === 'answered') ? SKIPPED : NOT_ANSWERED);
      const fits = counts.size < MOST_VALUES && value.length <= LONGEST_VALUE;
      const bar = counts.has(value) || fits ? value : OTHERS;
      counts.set(bar, (counts.get(bar) ?? 0) + 1);
    });
  }

  /** The verdict field, and then every other that has had a few short values. */
  charts(): Chart[] {
    const charts = this.fields.map((field, index) => {
      const bars = [...this.counts[index]!].map(([value, count]) => ({ value, count }));
      return { field, bars: bars.sort((a, b) => b.count - a.count) };
    });
    const isVerdict = ({ field }: Chart): boolean => field === this.verdictField;
    const isFew = ({ bars }: Chart): boolean =>
      bars.length > 1 && bars.every(({ value }) => value !== OTHERS);
    return [...charts.filter(isVerdict), ...charts.filter((it) => !isVerdict(it) && isFew(it))];
  }
}
