import { inputType } from '../../model/types.ts';
import type { Finding } from './finding.ts';
import { hangs, isCompared, splitOf, type GradingRules, type Response } from './grade.ts';
import type { Grade, Split } from './grade.ts';
import { Jury, wasTried, type Juror, type Trial } from './jury.ts';
import type { Mutator } from './mutants.ts';
import { Reach, type Chart } from './reach.ts';
import type { Seeds } from './seeds.ts';
import { shrinkFindings } from './shrink-findings.ts';
import { isSimpler } from './shrink.ts';

export interface CampaignSetup extends GradingRules {
  seeds: Seeds;
  jurors: readonly Juror[];
  mutator: Mutator;
  seed: number;
  /** How many mutants to run. */
  count: number;
  /** The most mutants in one batch. It changes nothing but speed and the pace of `onProgress`. */
  batchSize: number;
  onProgress?: () => void;
}

/** A campaign so far. */
export interface Outcome {
  /** The mutants that have been run. */
  tried: number;
  /** Those on which some field had two answers. */
  compared: number;
  /** Of their payloads, in order: equal wherever the mutants were. */
  checksum: string;
  charts: Chart[];
  /** Divergences first, each grade in the order found. */
  findings: Finding[];
  /** The findings that are still being shrunk. */
  shrinking: number;
  /** The mutants of groups past the limit. */
  ungrouped: number;
  /** The mutants on which the columns split once, and not when asked again. */
  unsteady: { count: number; first?: number };
  toolFailures: { count: number; first?: string };
  /** Why the search ended early. It fails the run. */
  abandoned?: string;
}

interface NumberedTrial extends Trial {
  number: number;
}

export const DEFAULT_MUTANTS = 10_000;

const FIRST_BATCH = 64;
const BATCH_BYTES = 8 << 20;
const ROLL_CALL_VECTORS = 16;
const MOST_GROUPS_OF_A_GRADE = 100;
/** Each costs two timeouts. */
const MOST_HANGS = 10;

/** One run of the fuzzer: `search`, and then `shrink`. A signal ends either, and loses nothing. */
export class Campaign {
  private readonly setup: CampaignSetup;
  private readonly jury: Jury;
  private readonly reach: Reach;
  private readonly groups = new Map<string, Finding>();
  private readonly state: Omit<Outcome, 'checksum' | 'charts' | 'findings'> = {
    tried: 0,
    compared: 0,
    shrinking: 0,
    ungrouped: 0,
    unsteady: { count: 0 },
    toolFailures: { count: 0 },
  };
  private checksum = 0x811c9dc5;
  private hangs = 0;

  constructor(setup: CampaignSetup) {
    this.setup = setup;
    this.jury = new Jury(setup.jurors, setup.seeds);
    this.reach = new Reach(setup);
  }

  outcome(): Outcome {
    const findings = [...this.ofGrade('divergence'), ...this.ofGrade('code mismatch')];
    return {
      ...structuredClone(this.state),
      checksum: (this.checksum >>> 0).toString(16).padStart(8, '0'),
      charts: this.reach.charts(),
      findings: findings.map((finding) => ({ ...finding })),
    };
  }

  search(signal?: AbortSignal): Promise<void> {
    return untilStopped(signal, async () => {
      const { count, batchSize, onProgress } = this.setup;
      let size = Math.min(FIRST_BATCH, batchSize);
      let next = this.startBatch(1, size, signal);
      this.state.abandoned = await this.rollCall(signal);
      while (this.state.tried < count && this.state.abandoned === undefined) {
        const batch = await next;
        // A batch cannot be left half done, so batches stay small once a column has hung.
        size = Math.min(this.hangs > 0 ? FIRST_BATCH : size * 4, batchSize);
        next = this.startBatch(this.state.tried + batch.length + 1, size, signal);
        await this.runBatch(batch, signal);
        onProgress?.();
      }
    });
  }

  async shrink(signal?: AbortSignal): Promise<void> {
    const onRound = (unfinished: number): void => {
      this.state.shrinking = unfinished;
      this.setup.onProgress?.();
    };
    const findings = [...this.ofGrade('divergence'), ...this.ofGrade('code mismatch')];
    const onToolFailure = (failure: string): void => tally(this.state.toolFailures, failure);
    const setup = { ...this.setup, jury: this.jury, onToolFailure };
    await untilStopped(signal, () => shrinkFindings(findings, setup, onRound, signal));
    onRound(0);
  }

  /** A column that cannot start would otherwise be reported as crashing on an empty payload. */
  private async rollCall(signal?: AbortSignal): Promise<string | undefined> {
    const { seeds, jurors } = this.setup;
    const step = Math.ceil(seeds.usable.length / ROLL_CALL_VECTORS);
    const rows = seeds.usable.filter((_, index) => index % step === 0);
    const trials = rows.map((row) => ({ ...seeds.vector(row), row }));
    const heard = await this.jury.hear(trials, signal);
    for (const [index, { info }] of jurors.entries()) {
      const cells = heard.map((responses) => responses[index]!.cell);
      const failure = cells.find((cell) => cell.state === 'error');
      if (failure && !cells.some(({ state }) => state === 'answered')) {
        return `${info.name} answers none of the unchanged vectors tried: ${failure.error}`;
      }
    }
    return undefined;
  }

  /** Made while the columns work on the batch before, after which it may not be wanted. */
  private startBatch(first: number, size: number, signal?: AbortSignal): Promise<NumberedTrial[]> {
    const batch = this.makeBatch(first, Math.min(first + size - 1, this.setup.count), signal);
    batch.catch(() => undefined);
    return batch;
  }

  private async makeBatch(
    first: number,
    last: number,
    signal?: AbortSignal,
  ): Promise<NumberedTrial[]> {
    const { seeds, seed, mutator } = this.setup;
    const recipes = [];
    for (let number = first, bytes = 0; number <= last && bytes < BATCH_BYTES; number++) {
      const recipe = seeds.recipe(seed, number);
      bytes += recipe.parent.payload.length;
      recipes.push({ ...recipe, input: inputType(this.setup) });
    }
    const mutants = recipes.length > 0 ? await mutator.mutants(recipes, signal) : [];
    return recipes.map(({ row }, index) => {
      const { payload, toolFailure } = mutants[index]!;
      if (toolFailure !== undefined) tally(this.state.toolFailures, toolFailure);
      const number = first + index;
      return { id: `mutant-${number}`, row, payload, number };
    });
  }

  private async runBatch(batch: NumberedTrial[], signal?: AbortSignal): Promise<void> {
    const heard = await this.jury.hear(batch, signal);
    let suspects = batch.filter((_, index) => splitOf(heard[index]!, this.setup));
    const rechecked = new Map<NumberedTrial, Response[]>();
    while (suspects.length > 0 && this.hangs < MOST_HANGS) {
      const asked = suspects;
      const again = await this.jury.hear(asked, signal);
      suspects = asked.filter((_, index) => index > 0 && !wasTried(again[index]!));
      asked.forEach((trial, index) => {
        if (index === 0 || wasTried(again[index]!)) rechecked.set(trial, again[index]!);
      });
      this.hangs += again.filter((responses) => responses.some(hangs)).length;
    }
    batch.forEach((trial, index) => this.record(trial, heard[index]!, rechecked.get(trial)));
    if (this.hangs >= MOST_HANGS && this.state.tried < this.setup.count) {
      this.state.abandoned = `${this.hangs} mutants hung a column, and each costs two timeouts`;
    }
  }

  private record(trial: NumberedTrial, first: Response[], second: Response[] | undefined): void {
    const responses = second ?? first;
    this.state.tried++;
    if (isCompared(responses, this.setup)) this.state.compared++;
    this.reach.add(responses);
    this.checksum = fnv1a(this.checksum, trial.payload);
    if (!second) return;
    const split = splitOf(second, this.setup);
    if (split) this.group(trial, split);
    else if (wasTried(first)) tally(this.state.unsteady, trial.number);
  }

  private group({ row, payload, number }: NumberedTrial, split: Split): void {
    const example = {
      split,
      parent: this.setup.seeds.vector(row),
      payload,
      unshrunkBytes: payload.length,
    };
    const { op } = example.parent;
    const finding = this.groups.get(split.key);
    if (finding) {
      finding.count++;
      if (!finding.ops.includes(op)) finding.ops = [...finding.ops, op];
      if (isSimpler(payload, finding.payload)) Object.assign(finding, example);
    } else if (this.ofGrade(split.grade).length < MOST_GROUPS_OF_A_GRADE) {
      this.groups.set(split.key, { ...example, count: 1, first: number, ops: [op] });
    } else {
      this.state.ungrouped++;
    }
  }

  private ofGrade(grade: Grade): Finding[] {
    return [...this.groups.values()].filter(({ split }) => split.grade === grade);
  }
}

export function failsFuzzing({ findings, abandoned }: Outcome): boolean {
  return abandoned !== undefined || findings.some(({ split }) => split.grade === 'divergence');
}

async function untilStopped(
  signal: AbortSignal | undefined,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

function tally<Example>(total: { count: number; first?: Example }, example: Example): void {
  total.count++;
  total.first ??= example;
}

/** Takes in the length too, so that payloads cannot run together. */
function fnv1a(start: number, bytes: Uint8Array): number {
  const prime = 0x01000193;
  let hash = Math.imul(start ^ bytes.length, prime);
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at]!, prime);
  return hash;
}
