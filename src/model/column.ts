import type { Accepts } from './accepts.ts';
import type { Corpus } from './corpus.ts';
import { rowMatcher } from './select.ts';
import type { Answer } from './vector.ts';

/** Where a column's answers come from. */
export interface ColumnInfo {
  name: string;
  kind: 'live' | 'recorded';
  version: string;
  /** Where it ran, as in "Firefox 153, Linux". */
  environment?: string;
  /** The day on which it ran, as in "2026-12-31". */
  date?: string;
  /** Its name in the suite, where the column is `NAME@PLACE` and is judged in that place. */
  implementation?: string;
  /** It is from another run, shown beside this one. It never changes a row's status. */
  aside?: boolean;
  /** Other columns are held to an `expected` one. Without a role, it is a subject under test. */
  role?: 'subject' | 'expected';
  /** What ran, or how the answers were obtained. */
  source?: string;
  /** What the implementation is, and what code it shares with another column. */
  about?: string;
  /** The column stands for the platform itself. */
  platform?: boolean;
  /**
   * On this field the column says only whether to accept: its acceptance matches any acceptance,
   * and its refusal any refusal. Its `ANY` there leaves every field open.
   */
  accepts?: Accepts;
}

/** An implementation's name stands for its column in every environment. */
export function answersTo({ name, implementation }: ColumnInfo, wanted: string): boolean {
  return name === wanted || implementation === wanted;
}

export const UNKNOWN_VERSION = 'unknown';

export const CAUSES = [
  'crash',
  'timeout',
  'unstartable',
  'malformed',
  /** A program ended well without a row for it, or a recording has none. */
  'omitted',
  /** It was never tried, because so many others had failed. */
  'given-up',
  /** Its recording was made for another input. */
  'stale',
] as const;

/** Why a column has no answer. */
export interface Failure {
  error: string;
  cause: (typeof CAUSES)[number];
}

export type Cell =
  | { state: 'pending' }
  /** Outside what a recording covers. */
  | { state: 'absent' }
  /** Not run in this column's environment, because it crashes that. */
  | { state: 'withheld'; why: string }
  | ({ state: 'error' } & Failure)
  /** `values` follows the run's fields, with `''` where a recording lacks that field. */
  | { state: 'answered'; values: string[]; note: string };

/** A run of rows as a column holds them, for sending to another thread. */
export interface PackedRows {
  /** Null while pending and false where absent, which cost nothing to clone. */
  cells: (string | Cell | null | false)[];
  valueEnds: Uint32Array;
  artifacts: [offset: number, artifacts: Record<string, Uint8Array>][];
}

const PENDING: Cell = { state: 'pending' };
const ABSENT: Cell = { state: 'absent' };

/** One implementation's answers, packed so that a million rows need no object each. */
export class Column {
  info: ColumnInfo;
  readonly size: number;
  /** An answer is one string: its values and then its note, with tabs between. */
  private readonly cells: (string | Cell)[];
  private readonly valueEnds: Uint32Array;
  private readonly artifactsByRow = new Map<number, Record<string, Uint8Array>>();

  constructor(info: ColumnInfo, size: number) {
    this.info = info;
    this.size = size;
    // oxlint-disable-next-line unicorn/no-new-array -- Array.from calls back for each of a million rows
    this.cells = new Array<Cell>(size).fill(PENDING);
    this.valueEnds = new Uint32Array(size);
  }

  get name(): string {
    return this.info.name;
  }

  /** `packed` is as on an R line after the id, and its values end at `valuesEnd`. */
  setPacked(row: number, packed: string, valuesEnd: number): void {
    this.cells[row] = packed;
    this.valueEnds[row] = valuesEnd;
  }

  setValues(row: number, values: readonly string[], note: string): void {
    const joined = values.join('\t');
    this.setPacked(row, `${joined}\t${note}`, joined.length);
  }

  setArtifacts(row: number, artifacts: Record<string, Uint8Array>): void {
    this.artifactsByRow.set(row, artifacts);
  }

  setError(row: number, error: string, cause: Failure['cause']): void {
    this.cells[row] = { state: 'error', error, cause };
  }

  setAbsent(row: number): void {
    this.cells[row] = ABSENT;
  }

  /** Takes what `cell` and `artifacts` gave for a row of another column. */
  setCell(row: number, cell: Cell, artifacts?: Record<string, Uint8Array>): void {
    if (cell.state === 'answered') this.setValues(row, cell.values, cell.note);
    else this.cells[row] = cell.state === 'pending' ? PENDING : cell;
    if (artifacts) this.setArtifacts(row, artifacts);
  }

  packRows(start: number, end: number): PackedRows {
    const artifacts: PackedRows['artifacts'] = [];
    const cells = this.cells.slice(start, end).map((cell, offset) => {
      const kept = this.artifacts(start + offset);
      if (kept) artifacts.push([offset, kept]);
      return cell === PENDING ? null : cell !== ABSENT && cell;
    });
    return { cells, valueEnds: this.valueEnds.slice(start, end), artifacts };
  }

  setRows(start: number, { cells, valueEnds, artifacts }: PackedRows): void {
    cells.forEach((cell, offset) => {
      this.cells[start + offset] = cell === null ? PENDING : cell === false ? ABSENT : cell;
    });
    this.valueEnds.set(valueEnds, start);
    for (const [offset, kept] of artifacts) this.setArtifacts(start + offset, kept);
  }

  /** Makes the column absent for the ids that `covers` does not match. */
  restrict(corpus: Corpus, covers: readonly string[] | undefined): void {
    if (!covers) return;
    const covered = rowMatcher(covers, corpus);
    corpus.ids.forEach((id, row) => covered(id, row) || this.setAbsent(row));
  }

  state(row: number): Cell['state'] {
    const cell = this.cells[row]!;
    return typeof cell === 'string' ? 'answered' : cell.state;
  }

  pendingRows(): number[] {
    const rows: number[] = [];
    for (let row = 0; row < this.size; row++) if (this.cells[row] === PENDING) rows.push(row);
    return rows;
  }

  /** All of a row's values as one string, for telling quickly that two columns agree. */
  packedValues(row: number): string | undefined {
    const cell = this.cells[row];
    return typeof cell === 'string' ? cell.slice(0, this.valueEnds[row]) : undefined;
  }

  cell(row: number): Cell {
    const cell = this.cells[row]!;
    if (typeof cell !== 'string') return cell;
    const end = this.valueEnds[row]!;
    return { state: 'answered', values: cell.slice(0, end).split('\t'), note: cell.slice(end + 1) };
  }

  artifacts(row: number): Record<string, Uint8Array> | undefined {
    return this.artifactsByRow.get(row);
  }

  artifact(row: number, field: string): Uint8Array | undefined {
    const artifacts = this.artifacts(row);
    return artifacts && Object.hasOwn(artifacts, field) ? artifacts[field] : undefined;
  }

  answer(row: number, fields: readonly string[]): Answer | undefined {
    const cell = this.cell(row);
    if (cell.state !== 'answered') return undefined;
    const entries = fields.map((field, index) => [field, cell.values[index] ?? ''] as const);
    const artifacts = this.artifacts(row);
    return {
      fields: Object.fromEntries(entries.filter(([, value]) => value !== '')),
      note: cell.note,
      ...(artifacts && { artifacts }),
    };
  }
}
