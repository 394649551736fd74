export type Ending =
  | { kind: 'exit'; code: number }
  | { kind: 'signal'; signal: string }
  | { kind: 'trap'; cause: string }
  | { kind: 'unstartable'; cause: string };

export interface Output {
  stdout: (bytes: Uint8Array) => void;
  stderr: (bytes: Uint8Array) => void;
}

/** Something that is started on a vectors file and prints R lines: a process, or a WASI program. */
export interface Program {
  label: string;
  /** Ends promptly once `signal` aborts. */
  run: (
    vectors: Iterable<string>,
    args: string[],
    output: Output,
    signal: AbortSignal,
  ) => Promise<Ending>;
}

/** Undefined for a clean exit. */
export function describeEnding(ending: Ending): string | undefined {
  switch (ending.kind) {
    case 'exit':
      return ending.code === 0 ? undefined : `exited with status ${ending.code}`;
    case 'signal':
      return `was killed by signal ${ending.signal}`;
    case 'trap':
      return `trapped: ${ending.cause}`;
    case 'unstartable':
      return `cannot start: ${ending.cause}`;
  }
}
