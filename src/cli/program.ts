import { Command } from 'commander';
import { InputError } from '../model/errors.ts';
import { LOCKSTEP_VERSION } from '../model/version.ts';
import { defineBench } from './commands/bench.ts';
import { defineBuild } from './commands/build.ts';
import { defineCompare } from './commands/compare.ts';
import { defineDiff } from './commands/diff.ts';
import { defineEval } from './commands/eval.ts';
import { defineFuzz } from './commands/fuzz.ts';
import { defineInit } from './commands/init.ts';
import { defineMerge } from './commands/merge.ts';
import { defineRecord } from './commands/record.ts';
import { defineRun } from './commands/run.ts';
import { defineUpdate } from './commands/update.ts';
import { defineVectors } from './commands/vectors.ts';
import { addHelpNotes } from './help-notes.ts';

const COMMANDS = [
  defineRun,
  defineEval,
  defineDiff,
  defineFuzz,
  defineBench,
  defineVectors,
  defineRecord,
  defineUpdate,
  defineInit,
  defineBuild,
  defineCompare,
  defineMerge,
];

export function createProgram(): Command {
  const program = new Command('lockstep')
    .description('Run one corpus through several implementations and show where they differ.')
    .version(LOCKSTEP_VERSION, '--version')
    .addHelpText(
      'after',
      '\nSUITE is a built-in id or a suite folder. Exit status: 0 when no row fails the run, ' +
        '1 when\none does, 2 for bad usage or unreadable input.',
    )
    .exitOverride()
    .hook('preAction', (_, command) => refuseEmptyValues(command));
  for (const define of COMMANDS) define(program);
  for (const command of program.commands) addHelpNotes(command);
  return program;
}

/** An empty value is nearly always a variable that was not set. */
function refuseEmptyValues(command: Command): void {
  const isEmpty = (value: unknown): boolean =>
    [value].flat().some((item) => typeof item === 'string' && item.trim() === '');
  const option = command.options.find((it) => isEmpty(command.getOptionValue(it.attributeName())));
  if (option) throw new InputError(`${option.long} has an empty value`);
  if (isEmpty(command.args)) throw new InputError(`${command.name()} has an empty argument`);
}
