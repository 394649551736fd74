import { FIELD_TYPES, type FieldType } from '../../model/types.ts';
import { existsSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  each,
  evalOption,
  fieldsOption,
  functionOption,
  jobsOption,
  liveOption,
  programOption,
  refusesOption,
  timeoutOption,
  wholeNumber,
} from '../support/arguments.ts';

/** The flags of `PlanFlags`, apart from `--shard`. */
export function addPlanFlags(command: Command): Command {
  return command
    .option(
      '--vectors <file>',
      "replace the suite's vectors, recordings and exceptions (repeatable)",
      each(String),
    )
    .option(
      '--expected <[name=]file>',
      'add a recording, named corpus by default (repeatable)',
      each(parseExpected),
    )
    .addOption(evalOption())
    .addOption(programOption())
    .addOption(refusesOption())
    .addOption(functionOption())
    .addOption(jobsOption())
    .addOption(liveOption())
    .addOption(fieldsOption())
    .addOption(typeOption())
    .option('--opaque', "read only each V line's id and group, and pass the rest on untouched")
    .option(
      '--min-live <n>',
      'demand this many live answers for each field (default: 0)',
      wholeNumber(0),
    )
    .option('--with-notes', 'where nothing names the fields, take the last column for a note')
    .option('--allow-skips', 'pass a skipped field that two other columns compare')
    .option('--exceptions <file>', 'read exceptions (repeatable)', each(String))
    .option(
      '--filter <glob>',
      'choose by id, group:GLOB or op:GLOB; a leading ! excludes (repeatable)',
      each(String),
    )
    .addOption(timeoutOption());
}

export function typeOption(): Option {
  return new Option(
    '--type <name=type>',
    `give input or a field a type: ${FIELD_TYPES.join(', ')} (repeatable)`,
  ).argParser(each(parseType));
}

function parseExpected(argument: string): { name: string; path: string } {
  const [, name, path] = /^([^=/\\\t]+)=(.*)$/s.exec(argument) ?? [];
  if ((path ?? argument).trim() === '') throw new InvalidArgumentError('It names no file.');
  const isNamed = name !== undefined && path !== undefined && !existsSync(argument);
  return isNamed ? { name, path } : { name: 'corpus', path: argument };
}

function parseType(argument: string): [string, FieldType] {
  const [name = '', word] = argument.split('=');
  const type = FIELD_TYPES.find((candidate) => candidate === word);
  if (name && type) return [name, type];
  throw new InvalidArgumentError(`It must be NAME=TYPE, with one of ${FIELD_TYPES.join(', ')}.`);
}
