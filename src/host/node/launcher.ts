// Node takes longer to start a process than a small program takes to run, and gives it sockets,
// which it cannot open as /dev/stdin or /dev/stdout. So one shell starts a program again and again,
// with a file for its input and named pipes for its output.
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { closeSync, constants as files, openSync, readSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type { Ending, Output } from '../program/program.ts';
import { cleanUpLater } from './cleanup.ts';
import { systemCause } from './files.ts';
import { killTree } from './process-tree.ts';

export const FILE = '{file}';

/** The shell starts its own complaints with this. */
const NAME = 'lockstep-launcher';
const STREAMS = ['stdout', 'stderr'] as const;
const PIPE_BYTES = 1 << 16;
/** Only a program that fills a pipe needs it emptied before its end. */
const POLL_MS = { busy: 1, idle: 8 };
/** A shell tells a signal from a status by naming it, except for these. */
const QUIET_SIGNALS = ['SIGINT', 'SIGPIPE'];

const KILLED: Ending = { kind: 'signal', signal: 'SIGKILL' };

const buffer = Buffer.allocUnsafe(PIPE_BYTES);

/** Words reach the script as parameters, so that the shell never reads them as code. */
function shellArguments(argv: readonly string[], folder: string): string[] {
  const parameters = [folder];
  const refer = (piece: string): string => `\${${parameters.push(piece)}}`;
  const input = '$1/input/$lockstep_input';
  const words = argv.map((word) => `"${word.split(FILE).map(refer).join(input)}"`);
  const stdin = argv.some((word) => word.includes(FILE)) ? '/dev/null' : input;
  const script = `exec 2>&1
    command -p mkfifo "$1/stdout" "$1/stderr" || exit
    while echo "=$?" && read -r lockstep_input; do
      (exec ${words.join(' ')} <"${stdin}" >"$1/stdout" 2>"$1/stderr")
    done`;
  return ['-c', script, NAME, ...parameters];
}

/** Runs one case at a time. Its inputs are in `input/`, inside `folder`. */
export class Launcher {
  /** Once it is, nothing that it started is left, and it is of no more use. */
  isClosed = false;
  /** Gives an ending if the shell itself could not start. */
  readonly started: Promise<Ending | undefined>;
  private readonly command: string;
  private readonly shell: ChildProcessByStdio<Writable, Readable, null>;
  private readonly kill: () => void;
  private pipes: number[] = [];
  private said = '';
  private onEnding: (ending: Ending) => void = () => undefined;

  constructor(argv: readonly string[], cwd: string | undefined, folder: string) {
    this.command = argv[0]!;
    this.shell = spawn('/bin/sh', shellArguments(argv, folder), {
      cwd,
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    this.kill = cleanUpLater(() => killTree(this.shell, 'SIGKILL'));
    this.shell.stdin?.on('error', () => undefined);
    this.shell.stdout?.setEncoding('utf8').on('data', (text: string) => this.hear(text));
    this.shell.on('error', (error) =>
      this.lose({ kind: 'unstartable', cause: systemCause(error) }),
    );
    this.shell.on('exit', (_, signal) =>
      this.lose(
        signal ? { kind: 'signal', signal } : { kind: 'unstartable', cause: this.said.trim() },
      ),
    );
    this.started = this.nextEnding().then((ending) => {
      if (this.isClosed) return ending;
      const flags = files.O_RDONLY | files.O_NONBLOCK;
      this.pipes = STREAMS.map((stream) => openSync(join(folder, stream), flags));
      return undefined;
    });
  }

  async run(inputName: string, output: Output): Promise<Ending> {
    if (this.isClosed) return KILLED;
    let complaint = '';
    const stderr = (bytes: Uint8Array): void => {
      complaint ||= Buffer.from(bytes.subarray(0, 1000)).toString();
      output.stderr(bytes);
    };
    const sinks = [output.stdout, stderr];
    const poll = (): void => {
      const isBusy = this.drain(sinks).bytes > 0;
      timer = setTimeout(poll, isBusy ? POLL_MS.busy : POLL_MS.idle);
    };
    let timer = setTimeout(poll, POLL_MS.idle);
    this.shell.stdin.write(`${inputName}\n`);
    const ending = await this.nextEnding();
    clearTimeout(timer);
    // What the program left running could write into the next case's output.
    if (this.drain(sinks).isHeld) this.close();
    if (ending.kind !== 'exit' || ending.code < 126 || !complaint.startsWith(`${NAME}:`))
      return ending;
    const cause = ending.code === 127 ? 'no such file or directory' : 'it is not executable';
    return { kind: 'unstartable', cause: `${this.command}: ${cause}` };
  }

  close(): void {
    this.lose(KILLED);
  }

  private lose(ending: Ending): void {
    this.isClosed = true;
    this.kill();
    for (const pipe of this.pipes.splice(0)) closeSync(pipe);
    this.shell.stdin?.destroy();
    this.shell.stdout?.destroy();
    this.onEnding(ending);
  }

  private nextEnding(): Promise<Ending> {
    return new Promise((resolve) => (this.onEnding = resolve));
  }

  private hear(text: string): void {
    this.said += text;
    const [, remark, status] = /^(.*)=(\d+)\n$/s.exec(this.said) ?? [];
    if (status === undefined) return;
    this.said = '';
    const code = Number(status);
    const [signal] =
      code > 128
        ? (Object.entries(constants.signals).find(([, it]) => it === code - 128) ?? [])
        : [];
    const isSignal = signal !== undefined && (remark !== '' || QUIET_SIGNALS.includes(signal));
    this.onEnding(isSignal ? { kind: 'signal', signal } : { kind: 'exit', code });
  }

  /** A sink ends a flood by closing the launcher. */
  private drain(sinks: Output['stdout'][]): { bytes: number; isHeld: boolean } {
    let [bytes, isHeld] = [0, false];
    for (const [index, pipe] of this.pipes.entries()) {
      try {
        for (let size; !this.isClosed && (size = readSync(pipe, buffer)) > 0; bytes += size)
          sinks[index]!(Buffer.from(buffer.subarray(0, size)));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
        isHeld = true;
      }
    }
    return { bytes, isHeld };
  }
}
