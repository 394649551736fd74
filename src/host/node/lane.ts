import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { MAX_VALUE_BYTES } from '../../model/limits.ts';
import type { Vector } from '../../model/vector.ts';
import type { Ending, Output } from '../program/program.ts';
import { Watchdog } from '../watchdog.ts';
import { scratchDirectory } from './cleanup.ts';
import { FILE, Launcher } from './launcher.ts';
import { HAS_PROCESS_GROUPS } from './process-tree.ts';
import { runProcess } from './process.ts';

const KEPT_STDERR = 4000;

export interface CaseResult {
  ending: Ending | { kind: 'timeout' } | { kind: 'flood'; stream: keyof Output };
  stdout: Uint8Array;
  /** Its start. */
  stderr: string;
  seconds: number;
}

interface Place {
  /** Holds the input of the case under way, and nothing of an earlier one. */
  inputs: string;
  /** Windows has none. */
  launcher?: Launcher;
  remove: () => void;
}

/** Puts cases through a program, one after another. */
export class Lane {
  private readonly argv: readonly string[];
  private readonly directory: string | undefined;
  private readonly timeoutMs: number;
  private place: Place | undefined;
  private stopper: AbortController | undefined;

  constructor(argv: readonly string[], directory: string | undefined, timeoutMs: number) {
    this.argv = argv;
    this.directory = directory;
    this.timeoutMs = timeoutMs;
  }

  async run({ op, payload }: Vector): Promise<CaseResult> {
    if (this.place?.launcher?.isClosed) this.close();
    const { inputs, launcher } = (this.place ??= this.open());
    // A golden folder's op is its files' extension, which some programs go by.
    const name = /^\w{1,20}$/.test(op) ? `input.${op}` : 'input';
    for (const left of readdirSync(inputs))
      rmSync(join(inputs, left), { recursive: true, force: true });
    writeFileSync(join(inputs, name), payload);
    const unstarted = await launcher?.started;

    let stopped: CaseResult['ending'] | undefined;
    const stop = (why: CaseResult['ending']): void => {
      stopped ??= why;
      this.stop();
    };
    const chunks = { stdout: [] as Uint8Array[], stderr: [] as Uint8Array[] };
    const collect = (stream: keyof Output) => {
      let size = 0;
      return (bytes: Uint8Array): void => {
        size += bytes.length;
        if (size > MAX_VALUE_BYTES) stop({ kind: 'flood', stream });
        else chunks[stream].push(bytes);
      };
    };
    const output = { stdout: collect('stdout'), stderr: collect('stderr') };
    const watchdog = new Watchdog(this.timeoutMs, () => stop({ kind: 'timeout' }));
    const startedAt = performance.now();
    const ending =
      unstarted ??
      (await (launcher?.run(name, output) ?? this.spawn(join(inputs, name), payload, output)));
    watchdog.stop();
    const stderr = Buffer.concat(chunks.stderr).toString();
    return {
      seconds: (performance.now() - startedAt) / 1000,
      ending: stopped ?? ending,
      stdout: Buffer.concat(chunks.stdout),
      stderr: stderr.replaceAll(inputs + sep, '').slice(0, KEPT_STDERR),
    };
  }

  /** Ends the case under way. */
  stop(): void {
    this.place?.launcher?.close();
    this.stopper?.abort();
  }

  close(): void {
    this.stop();
    this.place?.remove();
    this.place = undefined;
  }

  private open(): Place {
    const { path, remove } = scratchDirectory();
    const inputs = resolve(path, 'input');
    mkdirSync(inputs);
    if (!HAS_PROCESS_GROUPS) return { inputs, remove };
    return { inputs, remove, launcher: new Launcher(this.argv, this.directory, resolve(path)) };
  }

  private spawn(file: string, payload: Uint8Array, output: Output): Promise<Ending> {
    const argv = this.argv.map((word) => word.replaceAll(FILE, () => file));
    const stdin = this.argv.some((word) => word.includes(FILE)) ? undefined : payload;
    this.stopper = new AbortController();
    return runProcess(argv, this.directory, { ...output, stdin }, this.stopper.signal);
  }
}
