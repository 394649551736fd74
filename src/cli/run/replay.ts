import { isPublished } from '../support/write-report.ts';
import { isAbsolute } from 'node:path';
import { join } from 'shlex';
import type { PlanFlags } from './open-runs.ts';

export interface ReplayFlags extends PlanFlags {
  browser?: string[];
  format: string;
  out?: string;
}

/**
 * The command that runs one vector again, against the same columns. A published report leaves out
 * the arguments if they hold a command or an absolute path.
 */
export function replayCommand(suite: string | undefined, flags: ReplayFlags, id: string): string {
  const expected = flags.expected?.map(({ path }) => path);
  const functions = flags.function?.map(({ specifier }) => specifier);
  const paths = [suite, flags.vectors, expected, functions, flags.exceptions].flatMap(
    (path) => path ?? [],
  );
  if (
    isPublished(flags) &&
    (flags.eval?.length || flags.program?.length || paths.some(isAbsolute))
  ) {
    return `lockstep run … ${join(['--filter', id])}`;
  }
  const { answerMs, firstAnswerMs } = flags.timeout;
  const values: Record<string, (string | number | undefined)[] | undefined> = {
    vectors: flags.vectors,
    expected: flags.expected?.map(({ name, path }) => `${name}=${path}`),
    eval: flags.eval?.map(({ name, text }) => `${name}=${text}`),
    program: flags.program?.map(({ name, text }) => `${name}=${text}`),
    refuses: flags.refuses?.map(({ name, statuses }) => `${name}=${statuses.join()}`),
    function: flags.function?.map(({ name, specifier }) => `${name}=${specifier}`),
    live: flags.live,
    fields: [flags.fields?.join(',')],
    type: flags.type?.map((pair) => pair.join('=')),
    exceptions: flags.exceptions,
    'min-live': [flags.minLive],
    timeout: answerMs === firstAnswerMs ? [answerMs / 1000] : [],
    browser: flags.browser,
    filter: [id],
  };
  const words = Object.entries(values).flatMap(([flag, list = []]) =>
    list.flatMap((value) => (value === undefined ? [] : [`--${flag}`, String(value)])),
  );
  return join([
    'lockstep',
    'run',
    ...(suite ? [suite] : []),
    ...(flags.opaque ? ['--opaque'] : []),
    ...(flags.allowSkips ? ['--allow-skips'] : []),
    ...(flags.withNotes ? ['--with-notes'] : []),
    ...words,
  ]);
}
