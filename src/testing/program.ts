import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Status } from '../model/status.ts';
import type { Report, SuiteReport } from '../formats/report.ts';
import { packagePath } from '../host/node/package-root.ts';

export const PROGRAM = packagePath('dist', 'lockstep.js');

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

export type Files = Record<string, string | Uint8Array>;

/** A folder that lasts for one test, in which to run the built program. */
export class Sandbox {
  readonly path = mkdtempSync(join(tmpdir(), 'lockstep-test-'));

  constructor(files: Files = {}) {
    onTestFinished(() => rmSync(this.path, { recursive: true, force: true }));
    this.write(files);
  }

  write(files: Files): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeFileSync(join(this.path, name), content);
    }
  }

  read(name: string): string {
    return readFileSync(join(this.path, name), 'utf8');
  }

  start(...args: string[]): ChildProcessWithoutNullStreams {
    return spawn(process.execPath, [PROGRAM, ...args], { cwd: this.path });
  }

  lockstep(...args: string[]): Promise<Outcome> {
    return outcomeOf(this.start(...args));
  }

  /** Any other program. */
  exec(command: string, ...args: string[]): Promise<Outcome> {
    return outcomeOf(spawn(command, args, { cwd: this.path }));
  }

  /** `lockstep run --format json`, and the first suite of its report. */
  async run(...args: string[]): Promise<Outcome & { report: Report; suite: SuiteReport }> {
    const outcome = await this.lockstep('run', ...args, '--format', 'json');
    if (outcome.stdout === '') throw new Error(`no report: ${outcome.stderr}`);
    const report = JSON.parse(outcome.stdout) as Report;
    return { ...outcome, report, suite: report.suites[0]! };
  }
}

export async function outcomeOf(child: ChildProcessWithoutNullStreams): Promise<Outcome> {
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: child.exitCode, stdout, stderr };
}

/** The status of every row that is not a pass, by id. */
export function notPassing({ rows }: SuiteReport): Record<string, Status> {
  return Object.fromEntries(
    rows.flatMap(({ id, status }) => (status === 'pass' ? [] : [[id, status]])),
  );
}

export function isInstalled(command: string): boolean {
  return spawnSync(command, ['--version']).error === undefined;
}
