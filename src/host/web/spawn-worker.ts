import type { SpawnWorker, WorkerEvents } from '../channel.ts';
import type { Reply } from '../worker/protocol.ts';

/** A classic blob worker: Chromium refuses a module one on `file://`. */
export const spawnWebWorker: SpawnWorker = (script, events) => {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = startWorker(url, events);
  return {
    post: (request) => worker.postMessage(request),
    terminate: () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
};

export function startWorker(url: string, events: WorkerEvents): Worker {
  const worker = new Worker(url);
  worker.onmessage = ({ data }: MessageEvent<Reply>) => events.reply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    events.crash(event.message || 'the worker could not start');
  };
  return worker;
}
