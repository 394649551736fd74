import { writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { MAX_VALUE_BYTES } from '../../model/limits.ts';
import type { Ending } from '../program/program.ts';
import { Watchdog } from '../watchdog.ts';
import { scratchDirectory } from './cleanup.ts';
import { runProcess } from './process.ts';

const FILE = '{file}';
const KEPT_STDERR_BYTES = 4000;

export interface Case {
  argv: readonly string[];
  directory?: string;
  op: string;
  payload: Uint8Array;
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface CaseResult {
  ending: Ending | { kind: 'timeout' } | { kind: 'flood'; stream: 'stdout' | 'stderr' };
  stdout: Uint8Array;
  /** Its start. */
  stderr: string;
  seconds: number;
}

/** The input goes to stdin, or else to a file in a folder of its own. */
export async function runCase(it: Case): Promise<CaseResult> {
  if (!it.argv.some((word) => word.includes(FILE))) return capture(it, it.payload);
  const scratch = scratchDirectory();
  try {
    // A golden folder's op is its files' extension, which some programs go by.
    const file = join(scratch.path, /^\w{1,20}$/.test(it.op) ? `input.${it.op}` : 'input');
    writeFileSync(file, it.payload);
    const argv = it.argv.map((word) => word.replaceAll(FILE, () => file));
    const result = await capture({ ...it, argv });
    return { ...result, stderr: result.stderr.replaceAll(scratch.path + sep, '') };
  } finally {
    scratch.remove();
  }
}

async function capture(
  { argv, directory, timeoutMs, signal }: Case,
  stdin?: Uint8Array,
): Promise<CaseResult> {
  const stopper = new AbortController();
  let stopped: CaseResult['ending'] | undefined;
  const stop = (why?: CaseResult['ending']): void => {
    stopped ??= why;
    stopper.abort();
  };
  const chunks = { stdout: [] as Uint8Array[], stderr: [] as Uint8Array[] };
  const collect = (stream: keyof typeof chunks) => {
    let size = 0;
    return (bytes: Uint8Array): void => {
      size += bytes.length;
      if (size > MAX_VALUE_BYTES) stop({ kind: 'flood', stream });
      else chunks[stream].push(bytes);
    };
  };
  const abort = (): void => stop();
  signal?.addEventListener('abort', abort);
  const watchdog = new Watchdog(timeoutMs, () => stop({ kind: 'timeout' }));
  const startedAt = performance.now();
  const streams = { stdin, stdout: collect('stdout'), stderr: collect('stderr') };
  const ending = await runProcess(argv, directory, streams, stopper.signal);
  watchdog.stop();
  signal?.removeEventListener('abort', abort);
  return {
    ending: stopped ?? ending,
    stdout: Buffer.concat(chunks.stdout),
    stderr: Buffer.concat(chunks.stderr).toString('utf8', 0, KEPT_STDERR_BYTES),
    seconds: (performance.now() - startedAt) / 1000,
  };
}
