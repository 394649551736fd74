import { columnNamed, runsLive } from '../../engine/spec.ts';
import { Comparison } from '../../model/comparison.ts';
import type { LocalRun } from '../../pack/local-run.ts';
import { openRuns } from '../run/open-runs.ts';
import type { Command } from 'commander';
import { InputError } from '../../model/errors.ts';
import type { Timeouts } from '../../engine/evaluator.ts';
import { formatTiming } from '../../formats/lines/write.ts';
import { answerLines, warnOfErrors } from '../support/answers.ts';
import { jobsOption, timeoutOption, wholeNumber, withExample } from '../support/arguments.ts';
import { failIf } from '../support/exit.ts';
import { emit } from '../support/output.ts';

interface EvalFlags {
  impl?: string;
  jobs?: number;
  timeout: Timeouts;
}

export function defineEval(program: Command): void {
  const command = program
    .command('eval')
    .description('act as a command implementation: read V lines and print R lines')
    .argument('<suite>', 'a built-in id or a suite folder')
    .argument('<vectors>', 'a file of V lines, or one that the suite can import')
    .argument(
      '[repeats]',
      'walk the vectors this often, and print a B line on stderr',
      wholeNumber(1),
    )
    .option('--impl <name>', "the implementation (default: the suite's first live one)")
    .addOption(jobsOption())
    .addOption(timeoutOption())
    .action(evaluate);
  withExample(command, 'eval my-suite --impl js vectors.tsv > answers.tsv');
}

async function evaluate(
  suite: string,
  vectors: string,
  repeats: number | undefined,
  { impl, jobs, timeout }: EvalFlags,
): Promise<void> {
  const [{ spec }] = openRuns([suite], { timeout }) as [LocalRun];
  const entry =
    impl === undefined
      ? (spec.columns.find(runsLive) ?? spec.columns.find(({ runner }) => runner))
      : columnNamed(spec, impl);
  if (!entry) throw new InputError(`${spec.id} has only recordings`);

  const [run] = openRuns([suite], { vectors: [vectors], jobs, timeout }) as [LocalRun];
  const plan = await run.plan(
    {},
    { columns: [{ ...entry, live: true, covers: undefined }], normalized: false },
  );
  const comparison = new Comparison(plan.setup());
  const { corpus } = plan;
  const evaluator = await run.host.evaluator(entry, comparison);
  const { column } = plan.live[0]!;
  const { seconds } = await evaluator
    .evaluate(corpus, column, { artifacts: true, repeats })
    .finally(evaluator.close);
  await emit(answerLines(column, comparison, spec));
  failIf(warnOfErrors(column, corpus) > 0);
  if (repeats === undefined || seconds === undefined) return;
  process.stderr.write(`${formatTiming(entry.name, corpus.size, repeats, seconds)}\n`);
}
