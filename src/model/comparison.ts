import { bytesOfValue, canonical, fieldOf, type Field, type Layout } from './types.ts';
import { acceptsOrDefault, stanceOf, type Accepts } from './accepts.ts';
import type { Corpus } from './corpus.ts';
import { InputError } from './errors.ts';
import type { Selection } from './select.ts';
import { ANY, EITHER, SKIPPED, type Answer } from './vector.ts';
import { quote } from './words.ts';
import type { Column } from './column.ts';
import { judgeRow, type RowVerdict } from './judge.ts';
import { checkPins, pinsByRow, unmatchedPins, type Pin } from './pins.ts';
import { emptyCounts, failingRows, STATUSES } from './status.ts';
import type { Counts, Outcome, Status } from './status.ts';

export interface ComparisonSetup extends Layout {
  id: string;
  title?: string;
  corpus: Corpus;
  columns: readonly Column[];
  pins?: readonly Pin[];
  minLive?: number;
  allowSkips?: boolean;
  /** The rows that are not run because they crash this engine, with the reason. */
  withheld?: ReadonlyMap<number, string>;
  /** Things that a reader of the report should know. */
  notices?: readonly string[];
  selection?: Selection;
  /** For a run whose whole corpus is not at hand, or whose digest is already known. */
  corpusSha256?: string;
  unmatchedPins?: readonly Pin[];
  /** For a run that is read back from a report: what it decided stands. */
  statuses?: readonly Status[];
}

const NO_PINS: readonly Pin[] = [];

/** One corpus against its columns. Rows get their status as soon as every column has spoken. */
export class Comparison implements Layout {
  readonly setup: ComparisonSetup;
  readonly id: string;
  readonly title: string;
  readonly fields: readonly string[];
  readonly types: Layout['types'];
  readonly ignore: Layout['ignore'];
  readonly normalized: Layout['normalized'];
  /** `fields`, with their types. */
  readonly typed: readonly Field[];
  readonly corpus: Corpus;
  readonly columns: readonly Column[];
  readonly liveColumns: readonly Column[];
  readonly pins: readonly Pin[];
  /** The exceptions that match no vector. They fail the run. */
  readonly unmatchedPins: readonly Pin[];
  readonly accepts: Accepts;
  readonly minLive: number;
  readonly withheld: ReadonlyMap<number, string>;
  readonly notices: readonly string[];
  private readonly rowPins: Map<number, Pin[]>;
  /** 0 while a row is undecided, and then 1 more than its status's index. */
  private readonly decided: Uint8Array;
  private digest: string | undefined;

  constructor(setup: ComparisonSetup) {
    this.setup = setup;
    this.id = setup.id;
    this.title = setup.title ?? setup.id;
    this.fields = setup.fields;
    this.types = setup.types;
    this.ignore = setup.ignore;
    this.normalized = setup.normalized;
    this.typed = setup.fields.map((name) => fieldOf(name, setup));
    this.corpus = setup.corpus;
    this.columns = setup.columns;
    this.liveColumns = this.columns.filter(({ info }) => info.kind === 'live');
    this.pins = setup.pins ?? [];
    const demanding = this.columns.find(({ info }) => info.accepts);
    this.accepts = acceptsOrDefault(setup.accepts ?? demanding?.info.accepts, this.fields);
    this.minLive = setup.minLive ?? 0;
    this.withheld = setup.withheld ?? new Map();
    this.notices = setup.notices ?? [];
    this.digest = setup.corpusSha256;

    const names = this.columns.map(({ name }) => name);
    const repeated = names.find((name, index) => names.indexOf(name) < index);
    if (repeated !== undefined) throw new InputError(`two columns are named ${quote(repeated)}`);
    checkPins(this.pins, names, this.fields);
    this.unmatchedPins = setup.unmatchedPins ?? unmatchedPins(this.pins, this.corpus);
    this.rowPins = pinsByRow(this.pins, this.corpus);
    this.decided = new Uint8Array(this.corpus.size);
    setup.statuses?.forEach((status, row) => (this.decided[row] = STATUSES.indexOf(status) + 1));
    for (const row of this.withheld.keys()) {
      for (const column of this.columns) if (column.state(row) === 'pending') column.setAbsent(row);
    }
  }

  get corpusSha256(): string {
    return (this.digest ??= this.corpus.whole.sha256());
  }

  column(name: string): Column | undefined {
    return this.columns.find((column) => column.name === name);
  }

  /** Undefined while a column is still to answer. */
  status(row: number): Status | undefined {
    if (this.decided[row] === 0) {
      const status = this.plainlyPasses(row) ? 'pass' : this.verdict(row)?.status;
      if (status === undefined) return undefined;
      this.decided[row] = STATUSES.indexOf(status) + 1;
    }
    return STATUSES[this.decided[row]! - 1];
  }

  /** The status with everything that led to it. Undefined while a column is still to answer. */
  verdict(row: number): RowVerdict | undefined {
    if (this.withheld.has(row)) {
      const outcomes = this.columns.map(() => 'open' as const);
      return { status: 'open', outcomes, fields: [], errors: [], applied: [], stale: [] };
    }
    if (this.columns.some((column) => column.state(row) === 'pending')) return undefined;
    return this.verdictUnder(row, this.rowPins.get(row) ?? NO_PINS);
  }

  /** What a row's verdict would be with other exceptions. */
  verdictUnder(row: number, pins: readonly Pin[]): RowVerdict {
    const entrants = this.columns.map((column) => ({ info: column.info, cell: column.cell(row) }));
    const { fields, typed, accepts, minLive, setup } = this;
    // A report says by its statuses whether its run allowed skips.
    const allowSkips = setup.allowSkips ?? (setup.statuses?.[row] ?? 'unchecked') !== 'unchecked';
    return judgeRow(entrants, pins, { fields, typed, accepts, minLive, allowSkips });
  }

  /** Undefined where the column is absent, and while any is still to answer. */
  outcome(row: number, column: Column): Outcome | undefined {
    if (this.plainlyPasses(row)) return column.state(row) === 'absent' ? undefined : 'pass';
    return this.verdict(row)?.outcomes[this.columns.indexOf(column)];
  }

  /** Forgets a row's status, after one of its answers has been replaced. */
  reconsider(row: number): void {
    this.decided[row] = 0;
  }

  /** A column's artifact, or the bytes that its value spells. */
  bytes(column: Column, row: number, field: string): Uint8Array | undefined {
    const value = column.answer(row, this.fields)?.fields[field];
    const isSpelled = value !== undefined && fieldOf(field, this).type === 'bytes';
    return column.artifact(row, field) ?? (isSpelled ? bytesOfValue(value) : undefined);
  }

  /** The answers that were given, by column name. */
  answers(row: number): Record<string, Answer> {
    return Object.fromEntries(
      this.columns.flatMap((column) => {
        const answer = column.answer(row, this.fields);
        return answer ? [[column.name, answer]] : [];
      }),
    );
  }

  /** Of the rows decided so far. */
  counts(): Counts {
    const tally = new Uint32Array(STATUSES.length + 1);
    for (let row = 0; row < this.corpus.size; row++) {
      if (this.decided[row] === 0) this.status(row);
      tally[this.decided[row]!]!++;
    }
    const counts = emptyCounts();
    STATUSES.forEach((status, index) => (counts[status] = tally[index + 1]!));
    return counts;
  }

  failed(): boolean {
    const faults = this.unmatchedPins.length + this.runFaults().length;
    return faults > 0 || failingRows(this.counts()) > 0;
  }

  /** Why a finished run fails whatever its rows say: it lacks the evidence for a pass. */
  runFaults(): string[] {
    const { size } = this.corpus;
    const silent = this.columns.filter((column) => this.answeredNothing(column));
    const faults = silent.map(({ name }) => `${name} answered nothing`);
    let open = 0;
    while (open < size && this.status(open) === 'open') open++;
    return size > 0 && open === size
      ? [...faults, 'nothing was decided: every row is open']
      : faults;
  }

  answeredNothing(column: Column): boolean {
    let asked = false;
    for (let row = 0; row < column.size; row++) {
      const cell = column.cell(row);
      if (cell.state === 'pending') return false;
      const values = cell.state === 'answered' && !this.isCrash(cell.values) ? cell.values : [];
      if (values.some((value) => value !== '' && value !== SKIPPED)) return false;
      asked ||= cell.state !== 'absent';
    }
    return asked;
  }

  private isCrash(values: readonly string[]): boolean {
    const verdict = values[this.fields.indexOf(this.accepts.field)] ?? '';
    return verdict !== SKIPPED && stanceOf(verdict, this.accepts) === 'crashes';
  }

  /** The usual case, told without splitting a value: enough columns, all with the same answers. */
  plainlyPasses(row: number): boolean {
    let agreed: string | undefined;
    let answers = 0;
    let live = 0;
    for (const column of this.columns) {
      const values = column.packedValues(row);
      if (values === undefined && column.state(row) === 'absent') continue;
      if (values === undefined || values !== (agreed ??= values)) return false;
      answers++;
      if (column.info.kind === 'live') live++;
    }
    if (agreed === undefined || answers < 2 || live < this.minLive) return false;
    if (SPECIAL_VALUE.test(agreed) || this.rowPins.has(row) || this.withheld.has(row)) return false;
    const values = agreed.split(
      '\t',
      this.types ? undefined : this.fields.indexOf(this.accepts.field) + 1,
    );
    if (this.isCrash(values)) return false;
    return (
      !this.types || values.every((value, at) => canonical(this.typed[at]!, value) !== undefined)
    );
  }
}

const SPECIAL_VALUE = new RegExp(`${SKIPPED}|${ANY}|${EITHER}|^$|^\t|\t\t|\t$`);
