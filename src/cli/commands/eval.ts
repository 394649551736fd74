import type { Command } from 'commander';
import { InputError } from '../../model/errors.ts';
import type { Timeouts } from '../../engine/evaluator.ts';
import { formatTiming } from '../../formats/lines/write.ts';
import { runsLive } from '../../formats/manifest.ts';
import { liveColumn } from '../../engine/suite.ts';
import { answerLines, fillColumn, warnOfErrors } from '../support/answers.ts';
import { timeoutOption, wholeNumber, withExample } from '../support/arguments.ts';
import { failIf } from '../support/exit.ts';
import { loadVectors } from '../support/load-vectors.ts';
import { emit } from '../support/output.ts';
import { canRun, SuiteHost } from '../support/suite-host.ts';

interface EvalFlags {
  impl?: string;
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
    .addOption(timeoutOption())
    .action(evaluate);
  withExample(command, 'eval my-suite --impl js vectors.tsv > answers.tsv');
}

async function evaluate(
  suite: string,
  vectors: string,
  repeats: number | undefined,
  { impl, timeout }: EvalFlags,
): Promise<void> {
  const host = new SuiteHost(suite);
  const { id, implementations } = host.suite.manifest;
  const entry =
    impl === undefined
      ? (implementations.find((candidate) => runsLive(candidate)) ?? implementations.find(canRun))
      : host.entry(impl);
  if (!entry) throw new InputError(`${id} has only recordings`);

  const { corpus } = await loadVectors([vectors], host);
  const column = liveColumn(entry, corpus.size);
  const { seconds } = await fillColumn(
    host,
    entry,
    { corpus, column },
    { artifacts: true, repeats, timeout },
  );
  await emit(answerLines(column, corpus, host.suite));
  failIf(warnOfErrors(column, corpus) > 0);
  if (repeats === undefined || seconds === undefined) return;
  process.stderr.write(`${formatTiming(entry.name, corpus.size, repeats, seconds)}\n`);
}
