import type { ComparisonSetup } from '../../model/comparison.ts';
import { pinsByRow, rowsMatching } from '../../model/pins.ts';
import type { Corpus } from '../../model/corpus.ts';
import { InputError } from '../../model/errors.ts';
import { seededRandom } from '../../model/random.ts';
import { checkTerms, rowMatcher } from '../../model/select.ts';
import { isDerivedDamage } from '../../formats/lines/damage.ts';
import type { Sighting } from '../../model/sightings.ts';
import { ANY, type Vector } from '../../model/vector.ts';
import type { Recipe } from './mutants.ts';

export const MAX_SEED = 2 ** 32 - 1;

export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

export interface SeedRules {
  /** Terms that choose among the vectors, as for `rowMatcher`. */
  filter?: readonly string[];
  /** The names of the columns that take part. */
  columns: readonly string[];
  /** Of every engine, so that all make the same mutants. */
  sightings: readonly Sighting[];
  /** Also mutate the vectors on which the columns are known to differ. */
  includeKnown?: boolean;
}

type SeedSource = Pick<ComparisonSetup, 'corpus' | 'columns' | 'pins' | 'withheld'>;

/** The vectors that mutants are made from. */
export class Seeds {
  readonly corpus: Corpus;
  /** The rows that are mutated here. */
  readonly usable: number[];
  readonly leftOut: { known: number; crashing: number };
  /** The rows that would be if none were left out. They are the same in every engine. */
  private readonly all: number[];
  private readonly barred: Set<number>;
  private readonly rowsByOp = new Map<string, number[]>();
  private readonly vectors = new Map<number, Vector>();

  constructor(source: SeedSource, rules: SeedRules) {
    const { corpus } = source;
    this.corpus = corpus;
    if (rules.filter) checkTerms(rules.filter, [corpus], '--filter');
    const isChosen = rules.filter && rowMatcher(rules.filter, corpus);
    const rows = [...corpus.ids.keys()].filter((row) => isChosen?.(corpus.id(row), row) ?? true);
    const written = rows.filter((row) => !isDerivedDamage(corpus.id(row), corpus));
    this.all = written.length > 0 ? written : rows;
    for (const row of this.all) {
      const op = corpus.op(row);
      if (!this.rowsByOp.get(op)?.push(row)) this.rowsByOp.set(op, [row]);
    }

    const crashing = crashingKin(source, this.all);
    const known = rules.includeKnown ? [] : knownSplits(source, rules);
    this.barred = new Set([...crashing, ...known]);
    this.usable = this.all.filter((row) => !this.barred.has(row));
    const barred = this.all.length - this.usable.length;
    this.leftOut = { known: barred - crashing.length, crashing: crashing.length };
    if (this.usable.length > 0) return;
    const cause =
      this.leftOut.known > 0
        ? 'the columns are known to differ on every vector chosen'
        : 'every vector chosen may crash this engine';
    throw new InputError(`no vectors to mutate: ${cause}`);
  }

  vector(row: number): Vector {
    let vector = this.vectors.get(row);
    if (!vector) this.vectors.set(row, (vector = this.corpus.vector(row)));
    return vector;
  }

  /** Leaving a vector out changes only the mutants that would have come from it. */
  recipe(seed: number, number: number): Recipe & { row: number } {
    const random = seededRandom(seededRandom(seed).below(2 ** 32) ^ Math.imul(number, 0x9e3779b1));
    const drawn = random.pick(this.all);
    const row = this.barred.has(drawn) ? random.pick(this.usable) : drawn;
    const parent = this.vector(row);
    const donor = this.vector(random.pick(this.rowsByOp.get(parent.op)!)).payload;
    return { row, parent, donor, seed: random.below(2 ** 32) };
  }
}

/** A mutant of a harmless vector can be the very input that crashes, so its whole op sits out. */
function crashingKin({ corpus, withheld }: SeedSource, rows: number[]): number[] {
  const ops = new Set([...(withheld?.keys() ?? [])].map((row) => corpus.op(row)));
  return ops.size === 0 ? [] : rows.filter((row) => ops.has(corpus.op(row)));
}

/** Pinned for a column that takes part, sighted, or left open by a recording. */
function knownSplits({ corpus, columns, pins = [] }: SeedSource, rules: SeedRules): number[] {
  const inForce = pins.filter(({ implementation }) => rules.columns.includes(implementation));
  const recordings = columns.filter(({ info }) => info.kind === 'recorded');
  const isOpen = (values = ''): boolean => values.includes(ANY) && values.split('\t').includes(ANY);
  return [
    ...pinsByRow(inForce, corpus).keys(),
    ...rules.sightings.flatMap(({ id }) => rowsMatching(id, corpus)),
    ...[...corpus.ids.keys()].filter((row) =>
      recordings.some((column) => isOpen(column.packedValues(row))),
    ),
  ];
}
