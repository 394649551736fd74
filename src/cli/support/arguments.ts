import { InvalidArgumentError, Option, type Command } from 'commander';
import { messageOf } from '../../model/errors.ts';
import { DEFAULT_TIMEOUTS, type Timeouts } from '../../engine/evaluator.ts';
import type { Selection } from '../../model/select.ts';
import { splitCommand } from './split-command.ts';

export interface NamedCommand {
  name: string;
  /** As it was typed. */
  text: string;
  argv: string[];
}

export function withExample(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  lockstep ${example}`).join('\n');
  return command.addHelpText('after', `\nExample${examples.length > 1 ? 's' : ''}:\n${lines}`);
}

/** Makes an option repeatable. */
export function each<Value>(
  parse: (text: string) => Value,
): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (Number.isSafeInteger(number) && number >= least) return number;
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

export function parseShard(text: string): NonNullable<Selection['shard']> {
  const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('It must be I/N, with I from 1 to N.');
}

export function evalOption(): Option {
  return new Option(
    '--eval <name=command>',
    'add a command, split with shell quoting; repeating a name merges rows (repeatable)',
  ).argParser(each(parseNamedCommand));
}

export function programOption(): Option {
  return new Option(
    '--program <name=command>',
    'add a program that is started for each case, with the input on stdin or in {file} (repeatable)',
  ).argParser(each(parseNamedCommand));
}

export function refusesOption(): Option {
  return new Option(
    '--refuses <name=4,5>',
    'the exit statuses by which that program refuses (default: 1; repeatable)',
  ).argParser(
    each((argument) => {
      const [, name, list] = /^([^=]+)=(.+)$/.exec(argument) ?? [];
      const statuses = list?.split(',').map((word) => word.trim());
      if (statuses?.every((it) => /^[1-9]\d*$/.test(it)))
        return { name, statuses: statuses.map(Number) };
      throw new InvalidArgumentError('It must be NAME=STATUS,STATUS, with statuses above 0.');
    }),
  );
}

export function functionOption(): Option {
  return new Option(
    '--function <name=specifier>',
    'add a function: package#export, or ./file.mjs for its default export (repeatable)',
  ).argParser(
    each((argument) => {
      const [, name, specifier] = /^([^=\t\r\n]+)=(.+)$/.exec(argument) ?? [];
      if (specifier) return { name, specifier };
      throw new InvalidArgumentError('It must be NAME=package#export or NAME=./file.mjs.');
    }),
  );
}

export function jobsOption(): Option {
  return new Option(
    '--jobs <n>',
    'how many cases and columns run side by side (default: the cores)',
  ).argParser(wholeNumber(1));
}

export function liveOption(): Option {
  return new Option(
    '--live <name>',
    "run this implementation's command in place of its recording (repeatable)",
  ).argParser(each(String));
}

export function fieldsOption(): Option {
  return new Option('--fields <a,b>', 'name the fields when there is no suite').argParser(
    (text) => {
      const fields = text.split(',').map((field) => field.trim());
      if (!fields.includes('') && new Set(fields).size === fields.length) return fields;
      throw new InvalidArgumentError('The names must be distinct and not empty.');
    },
  );
}

export function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'the longest wait for the next answer')
    .default(DEFAULT_TIMEOUTS, "10, and 120 for a command's first")
    .argParser((text): Timeouts => {
      const ms = Number(text) * 1000;
      if (ms > 0) return { answerMs: ms, firstAnswerMs: ms };
      throw new InvalidArgumentError('It must be a number of seconds, above 0.');
    });
}

function parseNamedCommand(argument: string): NamedCommand {
  const [, name = '', text = ''] = /^([^=\t\r\n]+)=(.*)$/s.exec(argument) ?? [];
  let argv: string[];
  try {
    argv = splitCommand(text);
  } catch (error) {
    throw new InvalidArgumentError(`${messageOf(error)}.`);
  }
  if (argv.length === 0) throw new InvalidArgumentError('It must be NAME=COMMAND.');
  return { name, text, argv };
}
