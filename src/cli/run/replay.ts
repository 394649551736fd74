import { join } from 'shlex';
import type { PlanFlags } from './plan.ts';

export interface ReplayFlags extends PlanFlags {
  browser?: string;
}

/** The command that runs one vector again, against the same columns. */
export function replayCommand(suite: string | undefined, flags: ReplayFlags, id: string): string {
  const { answerMs, firstAnswerMs } = flags.timeout;
  const values: Record<string, (string | number | undefined)[] | undefined> = {
    vectors: flags.vectors,
    expected: flags.expected?.map(({ name, path }) => `${name}=${path}`),
    eval: flags.eval?.map(({ name, text }) => `${name}=${text}`),
    live: flags.live,
    fields: [flags.fields?.join(',')],
    exceptions: flags.exceptions,
    'min-live': [flags.minLive],
    timeout: answerMs === firstAnswerMs ? [answerMs / 1000] : [],
    browser: [flags.browser],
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
    ...words,
  ]);
}
