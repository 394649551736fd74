import type { Command } from 'commander';

/** The defaults that two single-dash spellings bring, and their double-dash twins do not. */
const IMPLIED: Record<string, [flag: string, ...value: string[]]> = {
  // A recording is no second opinion in the runner that these flags come from.
  '-eval': ['--min-live', '2'],
  // Some of that runner's corpora have free-form columns after the group.
  '-vectors': ['--opaque'],
};

/** Rewrites Go-style flags, such as `-vectors FILE` and `-eval=a=./a`, with two dashes. As in their own runner, skips are allowed and R lines end in a note. */
export function expandLuxFlags(args: readonly string[], program: Command): string[] {
  const [name = '', ...rest] = /^-[a-z]{2}/.test(args[0] ?? '') ? ['run', ...args] : args;
  const options = program.commands.find((command) => command.name() === name)?.options;
  if (!options) return [...args];

  const implied: string[] = [];
  let isValue = false;
  let flagsEnded = false;
  const expanded = rest.map((argument) => {
    flagsEnded ||= argument === '--' && !isValue;
    if (isValue || flagsEnded) {
      isValue = false;
      return argument;
    }
    const [flag = ''] = argument.split('=', 1);
    const dash = /^-[a-z]{2}/.test(flag) ? '-' : '';
    for (const extra of [IMPLIED[flag], ...(dash ? [['--allow-skips'], ['--with-notes']] : [])]) {
      if (extra && options.some(({ long }) => long === extra[0])) implied.push(...extra);
    }
    isValue = options.some(({ long, required }) => required && long === dash + argument);
    return dash + argument;
  });
  // The implied flags come first, so that one given outright wins.
  return [name, ...implied, ...expanded];
}
