import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { systemCause } from './files.ts';
import type { Ending, Output, Program } from '../program/program.ts';
import { cleanUpLater, scratchDirectory } from './cleanup.ts';
import { HAS_PROCESS_GROUPS, killTree } from './process-tree.ts';

/** A descendant that left the process group can hold the pipes open for ever. */
const DRAIN_MS = 2000;

/**
 * Runs a command without a shell, except for the cmd.exe that a `.cmd` program needs on Windows.
 * Neither it nor its process group outlives the call.
 */
export async function runProcess(
  [command = '', ...args]: readonly string[],
  cwd: string | undefined,
  output: Output & { stdin?: Uint8Array },
  signal?: AbortSignal,
): Promise<Ending> {
  let child: ChildProcess;
  try {
    child = spawn(command, args, {
      cwd,
      detached: HAS_PROCESS_GROUPS,
      stdio: [output.stdin ? 'pipe' : 'ignore', 'pipe', 'pipe'],
    });
    if (child.pid === undefined) await once(child, 'spawn');
  } catch (error) {
    return { kind: 'unstartable', cause: `${command}: ${systemCause(error)}` };
  }
  const kill = cleanUpLater(() => killTree(child, 'SIGKILL'));
  signal?.addEventListener('abort', kill);
  // A program need not read its input.
  child.stdin?.on('error', () => undefined).end(output.stdin);
  child.stdout!.on('data', output.stdout);
  child.stderr!.on('data', output.stderr);
  const closed = new Promise((resolve) => child.once('close', resolve));
  const ending = await once(child, 'exit').then(
    ([code, killedBy]) => endingOf(code as number | null, killedBy as string | null),
    // On Windows, a missing program shows only when cmd.exe has looked for it.
    (): Ending => ({ kind: 'unstartable', cause: `${command}: no such file or directory` }),
  );
  kill();
  signal?.removeEventListener('abort', kill);
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  child.stdin?.destroy();
  child.stdout!.destroy();
  child.stderr!.destroy();
  return ending;
}

function endingOf(code: number | null, killedBy: string | null): Ending {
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
