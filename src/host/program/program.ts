import type { Failure } from '../../model/column.ts';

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
export function failureOf(ending: Ending): Failure | undefined {
  switch (ending.kind) {
    case 'exit':
      if (ending.code === 0) return undefined;
      return { error: `exited with status ${ending.code}`, cause: 'crash' };
    case 'signal':
      return { error: `was killed by signal ${ending.signal}`, cause: 'crash' };
    case 'trap':
      return { error: `trapped: ${ending.cause}`, cause: 'crash' };
    case 'unstartable':
      return { error: `cannot start: ${ending.cause}`, cause: 'unstartable' };
  }
}
