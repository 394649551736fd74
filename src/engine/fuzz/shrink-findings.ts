import { inputType } from '../../model/types.ts';
import type { Finding } from './finding.ts';
import { hangs, splitOf, type GradingRules, type Response } from './grade.ts';
import { wasTried, type Jury } from './jury.ts';
import type { Mutator, ProposalRequest } from './mutants.ts';
import type { Seeds } from './seeds.ts';
import { isSimpler, shrinking, type Shrinking, type Survivors } from './shrink.ts';

export interface ShrinkSetup extends GradingRules {
  jury: Jury;
  mutator: Mutator;
  seeds: Seeds;
  /** The most mutants in one batch. */
  batchSize: number;
  onToolFailure: (failure: string) => void;
}

/** For each finding. Counts and not a time, so that a run can be repeated exactly. */
const BUDGET = { fruitless: 500, candidates: 4000, hangs: 6 };
const WIDTH = 48;
const ROUND_BYTES = 1 << 20;

/** Shrinks findings in place. Their candidates share batches, so that commands start seldom. */
export async function shrinkFindings(
  findings: readonly Finding[],
  setup: ShrinkSetup,
  onRound: (unfinished: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  let tasks = findings.map((finding) => new Task(finding, setup));
  while (tasks.length > 0) {
    onRound(tasks.length);
    await runRound(tasks.slice(0, Math.ceil(setup.batchSize / WIDTH)), setup, signal);
    tasks = tasks.filter((task) => !task.isDone);
  }
}

async function runRound(
  tasks: readonly Task[],
  { jury, mutator, seeds, onToolFailure }: ShrinkSetup,
  signal?: AbortSignal,
): Promise<void> {
  const asking = tasks.filter((task) => task.request);
  const requests = asking.map((task) => task.request!);
  const proposals = requests.length > 0 ? await mutator.proposals(requests, signal) : [];
  proposals.forEach(({ payloads, toolFailure }, at) => {
    if (toolFailure !== undefined) onToolFailure(toolFailure);
    asking[at]!.take(payloads);
  });

  const candidates = tasks.flatMap((task) =>
    task.candidates.map((payload, index) => ({ task, index, payload })),
  );
  const forms = await mutator.fitCandidates(
    candidates.map(({ task, payload }) => ({ ...task.finding.parent, payload })),
    signal,
  );
  const trials = candidates.flatMap(({ task, index }, at) => {
    const row = seeds.corpus.rowOf(task.finding.parent.id)!;
    return forms[at]!.map((payload, form) => ({
      id: `shrunk-${at}-${form}`,
      task,
      index,
      row,
      payload,
    }));
  });
  const heard = trials.length > 0 ? await jury.hear(trials, signal) : [];
  trials.forEach(({ task, index, payload }, at) => task.learn(index, payload, heard[at]!));
  for (const task of tasks) task.advance();
}

/** Tries what the suite's `shrink` proposes, then the generic cuts, and again if those helped. */
class Task {
  readonly finding: Finding;
  candidates: Uint8Array[] = [];
  /** What to ask of the suite before the next round, while it is the suite's turn. */
  request: ProposalRequest | undefined;
  isDone = false;
  private survivors: Survivors = [];
  private steps: Shrinking | undefined;
  /** The payload when the generic cuts last began or ended. */
  private mark: Uint8Array | undefined;
  private readonly rules: GradingRules;
  private readonly width: number;
  private readonly spent = { fruitless: 0, candidates: 0, hangs: 0 };

  constructor(finding: Finding, rules: GradingRules) {
    this.finding = finding;
    this.rules = rules;
    // Every survivor of a hang costs a whole timeout.
    const room = finding.split.kind === 'hang' ? 1 : ROUND_BYTES / (finding.payload.length + 1);
    this.width = Math.min(WIDTH, Math.ceil(room));
    this.ask(0);
  }

  /** The suite's answer to `request`. */
  take(payloads: Uint8Array[]): void {
    const { payload } = this.finding;
    this.candidates = payloads.filter((candidate) => isSimpler(candidate, payload));
    if (payloads.length === 0) this.startCutting();
  }

  learn(index: number, payload: Uint8Array, responses: Response[]): void {
    if (responses.some(hangs)) this.spent.hangs++;
    const split = wasTried(responses) ? splitOf(responses, this.rules) : undefined;
    if (split?.key !== this.finding.split.key) return;
    this.survivors[index] ??= payload;
    if (!isSimpler(payload, this.finding.payload)) return;
    this.spent.fruitless = 0;
    Object.assign(this.finding, { payload, split });
  }

  advance(): void {
    const { spent, request } = this;
    spent.candidates += this.candidates.length;
    if (spent.candidates >= BUDGET.candidates || spent.hangs >= BUDGET.hangs) this.isDone = true;
    if (this.isDone) return;
    if (!request) return this.cut();
    const skip = request.vector.payload === this.finding.payload ? request.skip + this.width : 0;
    if (skip < BUDGET.fruitless) this.ask(skip);
    else this.startCutting();
  }

  private ask(skip: number): void {
    const { parent, payload } = this.finding;
    this.request = { vector: { ...parent, payload }, skip, count: this.width };
  }

  private startCutting(): void {
    const { payload } = this.finding;
    this.request = undefined;
    this.candidates = [];
    this.isDone = payload === this.mark;
    if (this.isDone) return;
    this.mark = payload;
    this.spent.fruitless = 0;
    this.steps = shrinking(payload, this.width, inputType(this.rules));
    this.cut();
  }

  private cut(): void {
    const step = this.steps!.next(this.survivors);
    this.survivors = [];
    this.candidates = step.done || this.spent.fruitless >= BUDGET.fruitless ? [] : step.value;
    this.spent.fruitless += this.candidates.length;
    if (this.candidates.length > 0) return;
    this.isDone = this.finding.payload === this.mark;
    this.mark = this.finding.payload;
    this.ask(0);
  }
}
