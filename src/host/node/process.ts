import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemCause } from '../../pack/files.ts';
import type { Ending, Output, Program } from '../program/program.ts';
import { cleanUpLater, scratchDirectory } from './cleanup.ts';

/** A descendant that left the process group can hold the pipes open for ever. */
const DRAIN_MS = 2000;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Runs a command without a shell. Neither it nor anything that it starts outlives the call. */
export async function runProcess(
  [command = '', ...args]: readonly string[],
  cwd: string | undefined,
  output: Output,
  signal?: AbortSignal,
): Promise<Ending> {
  let child;
  try {
    child = spawn(command, args, {
      cwd,
      detached: HAS_PROCESS_GROUPS,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    if (child.pid === undefined) await once(child, 'spawn');
  } catch (error) {
    return { kind: 'unstartable', cause: `${command}: ${systemCause(error)}` };
  }
  const pid = child.pid!;
  const kill = cleanUpLater(() => {
    try {
      process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // Everything in the group has already ended.
    }
  });
  signal?.addEventListener('abort', kill);
  child.stdout.on('data', output.stdout);
  child.stderr.on('data', output.stderr);
  const closed = once(child, 'close');
  const [code, killedBy] = (await once(child, 'exit')) as [number | null, string | null];
  kill();
  signal?.removeEventListener('abort', kill);
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  return code === null
    ? { kind: 'signal', signal: killedBy ?? 'a signal' }
    : { kind: 'exit', code };
}

export function commandProgram(argv: readonly string[], cwd?: string): Program {
  return {
    label: argv.join(' '),
    run: async (vectors, args, output, signal) => {
      const scratch = scratchDirectory();
      const file = join(scratch.path, 'vectors.tsv');
      writeFileSync(file, '');
      for (const piece of vectors) appendFileSync(file, piece);
      try {
        return await runProcess([...argv, file, ...args], cwd, output, signal);
      } finally {
        scratch.remove();
      }
    },
  };
}
