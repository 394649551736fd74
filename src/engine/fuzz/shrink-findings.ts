import { inputType } from '../../model/types.ts';
import type { Finding } from './finding.ts';
import { hangs, splitOf, type GradingRules, type Response } from './grade.ts';
import { wasTried, type Jury } from './jury.ts';
import type { Mutator } from './mutants.ts';
import type { Seeds } from './seeds.ts';
import { isSimpler, shrinking, type Shrinking, type Survivors } from './shrink.ts';

export interface ShrinkSetup extends GradingRules {
  jury: Jury;
  mutator: Mutator;
  seeds: Seeds;
  /** The most mutants in one batch. */
  batchSize: number;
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
  let tasks = findings.map((finding) => new Task(finding, setup)).filter((task) => !task.isDone);
  while (tasks.length > 0) {
    onRound(tasks.length);
    await runRound(tasks.slice(0, Math.ceil(setup.batchSize / WIDTH)), setup, signal);
    tasks = tasks.filter((task) => !task.isDone);
  }
}

async function runRound(
  tasks: readonly Task[],
  { jury, mutator, seeds }: ShrinkSetup,
  signal?: AbortSignal,
): Promise<void> {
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
  const heard = await jury.hear(trials, signal);
  trials.forEach(({ task, index, payload }, at) => task.learn(index, payload, heard[at]!));
  for (const task of tasks) task.advance();
}

class Task {
  readonly finding: Finding;
  candidates: Uint8Array[] = [];
  private survivors: Survivors = [];
  private readonly steps: Shrinking;
  private readonly rules: GradingRules;
  private readonly spent = { fruitless: 0, candidates: 0, hangs: 0 };

  constructor(finding: Finding, rules: GradingRules) {
    this.finding = finding;
    this.rules = rules;
    // Every survivor of a hang costs a whole timeout.
    const room = finding.split.kind === 'hang' ? 1 : ROUND_BYTES / (finding.payload.length + 1);
    this.steps = shrinking(finding.payload, Math.min(WIDTH, Math.ceil(room)), inputType(rules));
    this.advance();
  }

  get isDone(): boolean {
    return this.candidates.length === 0;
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
    const { spent } = this;
    const step = this.steps.next(this.survivors);
    const isSpent =
      spent.fruitless >= BUDGET.fruitless ||
      spent.candidates >= BUDGET.candidates ||
      spent.hangs >= BUDGET.hangs;
    this.candidates = step.done || isSpent ? [] : step.value;
    this.survivors = [];
    spent.fruitless += this.candidates.length;
    spent.candidates += this.candidates.length;
  }
}
