import type { Command } from 'commander';
import { noteInput } from '../../host/node/inputs.ts';
import { printable } from '../../model/escape.ts';
import { plural } from '../../model/words.ts';
import { ROLE } from '../../pack/suite-inputs.ts';
import { openRuns, type PlanFlags } from '../run/open-runs.ts';
import {
  each,
  functionOption,
  jobsOption,
  programOption,
  refusesOption,
  timeoutOption,
  withExample,
} from '../support/arguments.ts';
import { claimOutput } from '../support/claim.ts';
import { failIf } from '../support/exit.ts';
import { emitLines, writeWhole } from '../support/output.ts';
import { describeChange } from '../update/describe-change.ts';
import { reviseGoldenFiles } from '../update/revise.ts';

const GOLDEN_FILE = 'a golden file';

interface UpdateFlags extends PlanFlags {
  impl: string;
  check?: boolean;
}

export function defineUpdate(program: Command): void {
  const command = program
    .command('update')
    .description('rewrite golden files from one implementation, after showing what changes')
    .argument('[suite]', 'a suite folder (default: this one)')
    .requiredOption('--impl <name>', 'whose outputs to write')
    .option('--check', 'write nothing, and fail if a file would change')
    .option('--filter <glob>', 'choose cases, as for run (repeatable)', each(String))
    .option('--vectors <folder>', 'a golden folder, in place of a suite (repeatable)', each(String))
    .addOption(programOption())
    .addOption(refusesOption())
    .addOption(functionOption())
    .addOption(jobsOption())
    .addOption(timeoutOption())
    .action(update);
  withExample(command, 'update my-suite --impl reference --filter "lists/*"');
}

async function update(suite: string | undefined, flags: UpdateFlags): Promise<void> {
  const run = openRuns(suite === undefined && flags.vectors ? [] : [suite ?? '.'], flags)[0]!;
  const { changes, unanswered, equal } = await reviseGoldenFiles(run, flags.impl);
  if (!flags.check) {
    await run.protectImports();
    for (const { path } of changes) noteInput(path, GOLDEN_FILE);
    for (const { path } of changes) claimOutput(path, [GOLDEN_FILE, ROLE.source]);
  }
  await emitLines(
    [
      ...changes.flatMap((change) => [...describeChange(change), '']),
      ...unanswered.map(({ path, why }) => `left alone ${path}: ${why}`),
    ].map(printable),
  );
  if (!flags.check)
    for (const { path, after } of changes)
      await writeWhole(path, after, [GOLDEN_FILE, ROLE.source]);

  const done = `${flags.check ? 'Would write' : 'Wrote'} ${plural(changes.length, 'file')}`;
  const rest = unanswered.length > 0 ? `, ${unanswered.length} left alone` : '';
  await emitLines([printable(`${done} from ${flags.impl}: ${equal} equal already${rest}.`)]);
  failIf(unanswered.length > 0 || (flags.check === true && changes.length > 0));
}
