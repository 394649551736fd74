import { spawnSync, type ChildProcess } from 'node:child_process';

/** Spawn with `detached` set to this, so that `killTree` finds what the child starts. */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Ends a child and everything that it started. It blocks, so that it works at exit too. */
export function killTree({ pid, exitCode, signalCode }: ChildProcess, signal: string): void {
  if (pid === undefined) return;
  if (HAS_PROCESS_GROUPS) {
    try {
      process.kill(-pid, signal);
    } catch {
      // Everything in the group has already ended.
    }
  } else if (exitCode === null && signalCode === null) {
    // Once the child has ended, Windows may give its id to another program.
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
  }
}
