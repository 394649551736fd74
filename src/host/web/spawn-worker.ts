import type { SpawnWorker, WorkerEvents, WorkerHandle } from '../channel.ts';
import type { Reply } from '../worker/protocol.ts';
import { confinePage } from './worker-frame.ts';

/**
 * The runtime gets a port of its own, so that code which uses `postMessage` or `onmessage` neither
 * speaks for it nor deafens it. What comes through that port belongs to the page and not to the
 * frame, so `instanceof` knows it.
 */
const PRELUDE = `{
  let port;
  const runtime = (self.lockstepPort = { postMessage: (reply) => port.postMessage(reply) });
  addEventListener('message', (event) => {
    event.stopImmediatePropagation();
    delete self.lockstepPort;
    self.lockstepGuest = event.data;
    [port] = event.ports;
    port.onmessage = (request) => runtime.onmessage(request);
  }, { once: true });
}`;

/** A classic blob worker: Chromium refuses a module one on `file://`. */
export const spawnWebWorker: SpawnWorker = (script, events) => {
  const url = URL.createObjectURL(new Blob([PRELUDE, script], { type: 'text/javascript' }));
  const { post, terminate } = startWorker(url, events);
  return {
    post,
    terminate: () => {
      terminate();
      URL.revokeObjectURL(url);
    },
  };
};

/** One with an opaque origin. It finds `guest` in `lockstepGuest`. */
export function spawnDataWorker(script: string, events: WorkerEvents, guest: object): WorkerHandle {
  const url = `data:text/javascript;charset=utf-8,${encodeURIComponent(PRELUDE + script)}`;
  return startWorker(url, events, guest);
}

function startWorker(url: string, events: WorkerEvents, guest?: object): WorkerHandle {
  const worker = new (confinePage())(url);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<Reply>) => events.reply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    events.crash(event.message || 'the worker could not start');
  };
  worker.postMessage(guest, [port2]);
  return {
    post: (request) => port1.postMessage(request),
    terminate: () => {
      worker.terminate();
      port1.close();
    },
  };
}
