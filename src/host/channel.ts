import runtime from 'virtual:worker-runtime';
import { timedOut, Watchdog } from './watchdog.ts';
import type { JobName, Jobs, Reply, Request } from './worker/protocol.ts';

export interface WorkerHandle {
  post: (request: Request) => void;
  terminate: () => void;
}

export interface WorkerEvents {
  reply: (reply: Reply) => void;
  crash: (why: string) => void;
}

/** Starts a classic script on another thread. */
export type SpawnWorker = (script: string, events: WorkerEvents) => WorkerHandle;

export interface CallOptions<Name extends JobName> {
  /** The longest silence. Every part starts it anew. */
  timeoutMs: number;
  signal?: AbortSignal;
  onPart?: (part: Jobs[Name]['part']) => void;
}

/** The worker is gone. The next call starts another. */
export class WorkerLost extends Error {
  readonly how: 'timeout' | 'crash' | 'stopped';

  constructor(how: WorkerLost['how'], message: string) {
    super(message);
    this.how = how;
  }
}

/** One worker that holds a suite's code and does one job at a time. It starts when first needed. */
export class Channel {
  private worker: WorkerHandle | undefined;
  private current: WorkerEvents | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly spawn: SpawnWorker;
  private readonly code: string;

  constructor(spawn: SpawnWorker, code: string) {
    this.spawn = spawn;
    this.code = code;
  }

  call<Name extends JobName>(
    job: Name,
    request: Jobs[Name]['request'],
    options: CallOptions<Name>,
  ): Promise<Jobs[Name]['result']> {
    const result = this.queue.then(() => this.run({ job, request }, options));
    this.queue = result.catch(() => undefined);
    return result as Promise<Jobs[Name]['result']>;
  }

  /** Ends the worker, and with it the job under way. */
  close(): void {
    this.current?.crash('its worker was closed');
    this.discard();
  }

  private discard(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): WorkerHandle {
    const worker = this.spawn(`${this.code}\n;${runtime}`, {
      reply: (reply) => worker === this.worker && this.current?.reply(reply),
      crash: (why) => {
        if (worker !== this.worker) return;
        this.current?.crash(why);
        this.discard();
      },
    });
    return worker;
  }

  private run<Name extends JobName>(
    request: Request,
    { timeoutMs, signal, onPart }: CallOptions<Name>,
  ): Promise<unknown> {
    if (signal?.aborted) return Promise.reject(new WorkerLost('stopped', 'stopped'));
    const worker = (this.worker ??= this.start());
    return new Promise((resolve, reject) => {
      worker.post(request);
      const finish = (): void => {
        watchdog.stop();
        signal?.removeEventListener('abort', stop);
        this.current = undefined;
      };
      const lose = (how: WorkerLost['how'], message: string): void => {
        finish();
        this.discard();
        reject(new WorkerLost(how, message));
      };
      const stop = (): void => lose('stopped', 'stopped');
      const watchdog = new Watchdog(timeoutMs, (waited) => lose('timeout', timedOut(waited)));
      signal?.addEventListener('abort', stop);
      this.current = {
        crash: (why) => lose('crash', `crashed: ${why}`),
        reply: (reply) => {
          watchdog.feed();
          if ('part' in reply) return onPart?.(reply.part as Jobs[Name]['part']);
          finish();
          if ('error' in reply) reject(new Error(reply.error));
          else resolve(reply.result);
        },
      };
    });
  }
}
