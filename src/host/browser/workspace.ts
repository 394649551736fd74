import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { HAS_PROCESS_GROUPS, killTree } from '../node/process-tree.ts';
import { cleanUpLater, makeTemporaryFolder } from '../node/cleanup.ts';
import { findProgram, type Program } from './installed.ts';

const EXIT_GRACE_MS = 300;

/**
 * The temporary profile and the processes of one local browser. They also end when this process
 * exits, so a caller that wants them gone on a signal turns the signal into `process.exit`.
 */
export class Workspace {
  readonly directory = makeTemporaryFolder('lockstep-browser-');
  private readonly children: ChildProcess[] = [];
  private readonly kill = cleanUpLater(() => {
    for (const child of this.children) killTree(child, 'SIGTERM');
  });

  async start(
    program: Program,
    args: string[],
    { env, stdio = 'ignore' }: { env?: NodeJS.ProcessEnv; stdio?: StdioOptions } = {},
  ): Promise<ChildProcess> {
    const home = this.directory;
    // Each child leads a process group, so the browser that a driver starts ends with it.
    const child = spawn(findProgram(program) ?? program, args, {
      detached: HAS_PROCESS_GROUPS,
      stdio,
      env: { ...process.env, HOME: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home, ...env },
    });
    this.children.unshift(child);
    await once(child, 'spawn');
    return child;
  }

  async remove(): Promise<void> {
    this.kill();
    await sleep(EXIT_GRACE_MS);
    await rm(this.directory, { recursive: true, force: true, maxRetries: 8 });
  }
}
