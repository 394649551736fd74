import { bytesOfValue, canonical, fieldOf, type Field, type Layout } from './types.ts';
import { acceptsOrDefault, stanceOf, type Accepts } from './accepts.ts';
import type { Corpus } from './corpus.ts';
import { InputError } from './errors.ts';
import type { Selection } from './select.ts';
import { ANY, EITHER, SKIPPED, type Answer } from './vector.ts';
import { quote } from './words.ts';
import { answersTo, type Column } from './column.ts';
import { failsGate } from './gate.ts';
import { judgeEnvironments } from './judge-environments.ts';
import { withheldVerdict, type Entrant, type RowVerdict } from './judge.ts';
import { checkPins, pinsByRow, unmatchedPins, type Pin } from './pins.ts';
import { emptyCounts, failingRows, OUTCOMES, STATUSES } from './status.ts';
import type { Counts, Outcome, Status } from './status.ts';

export interface ComparisonSetup extends Layout {
  id: string;
  title?: string;
  corpus: Corpus;
  columns: readonly Column[];
  pins?: readonly Pin[];
  minLive?: number;
  allowSkips?: boolean;
  /** Only these columns decide whether the run fails. */
  gate?: readonly string[];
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

const [PLAIN, JUDGED] = [1, 2];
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
  /** For each row: 0 until it is judged, then `PLAIN` or `JUDGED`. */
  private readonly judged: Uint8Array;
  /** Of the `JUDGED` rows, by row and column: 1 more than the outcome's index, or 0 where absent. */
  private outcomes: Uint8Array | undefined;
  private readonly hasEnvironments: boolean;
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
    this.hasEnvironments = this.columns.some(({ info }) => info.implementation);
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
    const known = this.columns.flatMap(({ info }) => [info.name, info.implementation ?? info.name]);
    checkPins(this.pins, [...new Set(known)], this.fields);
    this.unmatchedPins = setup.unmatchedPins ?? unmatchedPins(this.pins, this.corpus);
    this.rowPins = pinsByRow(this.pins, this.corpus);
    this.judged = new Uint8Array(this.corpus.size);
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
    if (this.decided[row] === 0) this.judge(row);
    return STATUSES[this.decided[row]! - 1];
  }

  /** Keeps a row's status and outcomes, unless a column is still to answer. */
  private judge(row: number): void {
    const isPlain = this.plainlyPasses(row);
    const verdict = isPlain ? undefined : this.verdict(row);
    if (!isPlain && !verdict) return;
    this.judged[row] = isPlain ? PLAIN : JUDGED;
    this.decided[row] ||= STATUSES.indexOf(verdict?.status ?? 'pass') + 1;
    if (!verdict) return;
    const { length } = this.columns;
    const codes = verdict.outcomes.map((outcome) => OUTCOMES.indexOf(outcome!) + 1);
    (this.outcomes ??= new Uint8Array(this.corpus.size * length)).set(codes, row * length);
  }

  private entrants(row: number): Entrant[] {
    return this.columns.map((column) => ({ info: column.info, cell: column.cell(row) }));
  }

  /** The status with everything that led to it. Undefined while a column is still to answer. */
  verdict(row: number): RowVerdict | undefined {
    if (this.withheld.has(row)) {
      const entrants = this.entrants(row);
      const verdict = withheldVerdict(entrants, this);
      // It was withheld here, and other runs still have their say.
      const elsewhere =
        entrants.some(({ info }) => info.aside) &&
        this.verdictUnder(row, this.rowPins.get(row) ?? NO_PINS);
      if (elsewhere)
        entrants.forEach(
          ({ info }, at) => info.aside && (verdict.outcomes[at] = elsewhere.outcomes[at]),
        );
      return verdict;
    }
    if (this.columns.some((column) => column.state(row) === 'pending')) return undefined;
    return this.verdictUnder(row, this.rowPins.get(row) ?? NO_PINS);
  }

  /** What a row's verdict would be with other exceptions. */
  verdictUnder(row: number, pins: readonly Pin[]): RowVerdict {
    const { fields, typed, accepts, minLive, setup } = this;
    // A report says by its statuses whether its run allowed skips.
    const allowSkips = setup.allowSkips ?? (setup.statuses?.[row] ?? 'unchecked') !== 'unchecked';
    return judgeEnvironments(this.entrants(row), pins, {
      fields,
      typed,
      accepts,
      minLive,
      allowSkips,
    });
  }

  /** Undefined where the column is absent, and while any is still to answer. */
  outcome(row: number, column: Column): Outcome | undefined {
    return this.outcomeAt(row, this.columns.indexOf(column));
  }

  /** As `outcome`, by the column's position. */
  outcomeAt(row: number, at: number): Outcome | undefined {
    if (this.judged[row] === 0) this.judge(row);
    if (this.judged[row] === PLAIN)
      return this.columns[at]!.state(row) === 'absent' ? undefined : 'pass';
    return this.judged[row]
      ? OUTCOMES[this.outcomes![row * this.columns.length + at]! - 1]
      : undefined;
  }

  /** Forgets a row's status, after one of its answers has been replaced. */
  reconsider(row: number): void {
    this.decided[row] = this.judged[row] = 0;
  }

  /** A column's artifact, or the bytes that its value spells. */
  bytes(column: Column, row: number, field: string): Uint8Array | undefined {
    const value = column.answer(row, this.fields)?.fields[field];
    const isSpelled = value !== undefined && fieldOf(field, this).type === 'bytes';
    return column.artifact(row, field) ?? (isSpelled ? bytesOfValue(value) : undefined);
  }

  /** The answers that were given in this run, by column name. */
  answers(row: number): Record<string, Answer> {
    return Object.fromEntries(
      this.columns.flatMap((column) => {
        const answer = !column.info.aside && column.answer(row, this.fields);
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

  /** The columns that decide whether the run fails. */
  get deciding(): readonly Column[] {
    const { gate } = this.setup;
    return this.columns.filter(
      ({ info }) => !info.aside && (gate?.some((name) => answersTo(info, name)) ?? true),
    );
  }

  failed(): boolean {
    if (this.runFaults().length > 0) return true;
    if (!this.setup.gate) return this.unmatchedPins.length > 0 || failingRows(this.counts()) > 0;
    return this.deciding.some(
      (column) =>
        this.unmatchedPins.some((pin) => answersTo(column.info, pin.implementation)) ||
        this.corpus.ids.some((_, row) => failsGate(this, row, column)),
    );
  }

  /** Why a finished run fails whatever its rows say: it lacks the evidence for a pass. */
  runFaults(): string[] {
    const { corpus, deciding, setup } = this;
    const silent = deciding.filter((column) => this.answeredNothing(column));
    const faults = silent.map(({ name }) => `${name} answered nothing`);
    if (corpus.size === 0 || (setup.gate && deciding.length === 0)) return faults;
    if (corpus.ids.every((_, row) => this.status(row) === 'open'))
      return [...faults, 'nothing was decided: every row is open'];
    const isOpen = (column: Column): boolean =>
      corpus.ids.every(
        (_, row) => this.status(row) && (this.outcome(row, column) ?? 'open') === 'open',
      );
    const undecided = setup.gate ? deciding.filter((it) => !silent.includes(it) && isOpen(it)) : [];
    return [...faults, ...undecided.map(({ name }) => `nothing was decided for ${name}`)];
  }

  answeredNothing(column: Column): boolean {
    let asked = false;
    for (let row = 0; row < column.size; row++) {
      const cell = column.cell(row);
      if (cell.state === 'pending') return false;
      const values = cell.state === 'answered' && !this.isCrash(cell.values) ? cell.values : [];
      if (values.some((value) => value !== '' && value !== SKIPPED)) return false;
      asked ||= cell.state === 'answered' || cell.state === 'error';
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
    let placed = false;
    for (const column of this.columns) {
      const { kind, implementation: hasPlace, aside } = column.info;
      const values = column.packedValues(row);
      if (values === undefined && column.state(row) === 'absent' && !hasPlace) continue;
      if (values === undefined || values !== (agreed ??= values)) return false;
      if (!hasPlace) answers++;
      if (!hasPlace && kind === 'live') live++;
      placed ||= !!hasPlace && !aside;
    }
    // Each environment needs a second answer of its own, and a shared recording is one for all.
    if (this.hasEnvironments && (answers === live || this.minLive > 0)) return false;
    if (agreed === undefined || answers + Number(placed) < 2 || live < this.minLive) return false;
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
