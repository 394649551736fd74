#!/usr/bin/env node
import { constants } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { CommanderError } from 'commander';
import { InputError } from '../model/errors.ts';
import { createProgram } from './program.ts';
import { EXIT } from './support/exit.ts';
import { expandLuxFlags } from './support/lux-flags.ts';
import { warn } from './support/terminal.ts';

// An ordinary exit runs the clean-ups that end child processes and remove half-written files.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
  process.on(signal, () => {
    warn(`interrupted by ${signal}`);
    process.exit(128 + constants.signals[signal]);
  });
}

// Help goes straight to stdout, whose reader may have seen enough. Reports handle their own errors.
process.stdout.on('error', () => undefined);

try {
  const program = createProgram();
  await program.parseAsync(expandLuxFlags(process.argv.slice(2), program), { from: 'user' });
} catch (error) {
  if (error instanceof InputError) warn(error.message);
  else if (!(error instanceof CommanderError)) console.error(error);
  const wasHelp = error instanceof CommanderError && error.exitCode === 0;
  process.exitCode = wasHelp ? EXIT.ok : EXIT.badInput;
}
// A signal that came during the last stretch of work must still be heard.
await nextTurn();
