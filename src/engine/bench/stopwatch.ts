import { Column } from '../../model/column.ts';
import type { Comparison } from '../../model/comparison.ts';
import type { Corpus } from '../../model/corpus.ts';
import type { Evaluator } from '../evaluator.ts';
import { plural } from '../../model/words.ts';
import { BenchRefusal } from './result.ts';

/** One thing to time. Several programs may share a column's name. */
export interface Contender {
  name: string;
  command?: string;
  evaluator: Evaluator;
}

/** Times one contender, and holds each timed answer to the one that was compared. */
export class Stopwatch {
  readonly contender: Contender;
  /** The ids that got another answer, or none, while being timed. */
  readonly changed = new Set<string>();
  /** The number of walks that its B line gave, if that was ever not the number asked for. */
  misreported: { asked: number; reported: number } | undefined;
  private readonly comparison: Comparison;
  private readonly checked: Column;
  private readonly signal: AbortSignal | undefined;

  constructor(contender: Contender, comparison: Comparison, signal?: AbortSignal) {
    this.contender = contender;
    this.comparison = comparison;
    this.checked = comparison.column(contender.name)!;
    this.signal = signal;
  }

  get label(): string {
    const { name, command } = this.contender;
    return command === undefined ? name : `${name} (${command})`;
  }

  /** One walk, which also finds this contender's share of `rows`. */
  async warmUp(rows: readonly number[]): Promise<{ corpus: Corpus; seconds: number }> {
    const offered = new Set(rows.filter((row) => this.checked.state(row) === 'answered'));
    const corpus = this.comparison.corpus.select((_, row) => offered.has(row));
    if (corpus.size === 0) throw this.refusal('answered no vector', this.checked);
    const { column, seconds } = await this.walk(corpus, 1);
    const share = corpus.select((_, row) => column.state(row) === 'answered');
    if (share.size === 0) throw this.refusal('answered no vector when given REPEATS', column);
    this.check(this.contender.command === undefined ? corpus : share, corpus, column);
    return { corpus: share, seconds };
  }

  async time(corpus: Corpus, repeats: number): Promise<number> {
    const { column, seconds } = await this.walk(corpus, repeats);
    this.check(corpus, corpus, column);
    return seconds;
  }

  private async walk(corpus: Corpus, asked: number): Promise<{ column: Column; seconds: number }> {
    const { signal } = this;
    const column = new Column(this.checked.info, corpus.size);
    const { evaluator } = this.contender;
    const { seconds, repeats = asked } = await evaluator.evaluate(corpus, column, {
      repeats: asked,
      signal,
    });
    signal?.throwIfAborted();
    if (seconds === undefined) {
      const hint = 'a command writes "B name vectors repeats seconds", with tabs, to stderr';
      throw this.refusal(`reported no time for ${plural(asked, 'repeat')} (${hint})`, column);
    }
    if (repeats !== asked) this.misreported = { asked, reported: repeats };
    return { column, seconds };
  }

  private check(due: Corpus, walked: Corpus, column: Column): void {
    for (const id of due.ids) {
      const before = this.checked.packedValues(this.comparison.corpus.rowOf(id)!);
      if (column.packedValues(walked.rowOf(id)!) !== before) this.changed.add(id);
    }
  }

  private refusal(what: string, column: Column): BenchRefusal {
    for (let row = 0; row < column.size; row++) {
      const cell = column.cell(row);
      if (cell.state === 'error') return new BenchRefusal(`${this.label} ${what}: ${cell.error}`);
    }
    return new BenchRefusal(`${this.label} ${what}`);
  }
}
