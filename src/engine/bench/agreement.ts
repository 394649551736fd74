import type { Comparison } from '../../model/comparison.ts';
import { plural } from '../../model/words.ts';
import type { Flag } from './result.ts';

const MOST_IDS = 5;

/** What a finished comparison says about timing its live columns. */
export class Agreement {
  /** Where answers differ. Such a corpus is not timed. */
  readonly differing: number[] = [];
  /** Where an exception pins a live column, which therefore does other work than the rest. */
  private readonly pinned: number[] = [];
  private readonly uncompared: number[] = [];
  private readonly skipped = new Map<string, { fields: Set<string>; rows: number[] }>();
  private readonly comparison: Comparison;

  constructor(comparison: Comparison) {
    this.comparison = comparison;
  }

  /** Call it for every row in turn. A page does so in slices. */
  examine(row: number): void {
    const verdict = this.comparison.plainlyPasses(row) ? undefined : this.comparison.verdict(row);
    if (!verdict) return;
    const { status, fields, applied } = verdict;
    if (status === 'fail') return void this.differing.push(row);
    if (applied.some(({ implementation }) => this.isLive(implementation))) {
      return void this.pinned.push(row);
    }
    if (fields.some(({ shortfall, camps }) => shortfall && !camps[0]?.columns[1]))
      this.uncompared.push(row);
    for (const { field, declined } of fields) {
      for (const name of declined.filter((column) => this.isLive(column))) {
        const skips = this.skipped.get(name) ?? { fields: new Set(), rows: [] };
        this.skipped.set(name, skips);
        skips.fields.add(field);
        if (skips.rows.at(-1) !== row) skips.rows.push(row);
      }
    }
  }

  /** The rows that may be timed. */
  rows(): number[] {
    const { corpus, withheld } = this.comparison;
    const excluded = new Set([...this.differing, ...this.pinned, ...withheld.keys()]);
    return [...corpus.ids.keys()].filter((row) => !excluded.has(row));
  }

  *flags(): Generator<Flag> {
    const rows = this.rows();
    for (const column of this.comparison.liveColumns) {
      const missing = rows.filter((row) => column.state(row) !== 'answered');
      if (missing.length === 0) continue;
      const cell = column.cell(missing[0]!);
      const why = cell.state === 'error' ? ` The first: ${cell.error.split('\n')[0]}.` : '';
      const message = `${column.name} answers fewer vectors, and is timed without ${this.name(missing)}.${why}`;
      yield { kind: 'fewer-vectors', implementations: [column.name], message };
    }
    for (const [name, skips] of this.skipped) {
      const fields = [...skips.fields].join(', ');
      const message = `${name} skips ${fields} on ${this.name(skips.rows)}, so it does less work.`;
      yield { kind: 'skips-fields', implementations: [name], message };
    }
    const notes = [
      ['not-compared', this.uncompared, 'Too few answers to check a field of'],
      ['left-out', this.pinned, 'Left out, because an exception pins a timed column:'],
      ['left-out', this.differing, 'Left out, because the answers differ:'],
    ] as const;
    for (const [kind, noted, words] of notes) {
      if (noted.length === 0) continue;
      yield { kind, implementations: [], message: `${words} ${this.name(noted)}.` };
    }
  }

  private isLive(name: string): boolean {
    return this.comparison.liveColumns.some((column) => column.name === name);
  }

  private name(rows: readonly number[]): string {
    return nameVectors(rows.map((row) => this.comparison.corpus.id(row)));
  }
}

export function nameVectors(ids: readonly string[]): string {
  const more = ids.length > MOST_IDS ? ', …' : '';
  return `${plural(ids.length, 'vector')} (${ids.slice(0, MOST_IDS).join(', ')}${more})`;
}
