import { Worker } from 'node:worker_threads';
import { messageOf } from '../../core/errors.ts';
import type { SpawnWorker } from '../channel.ts';

const PORT = `globalThis.lockstepPort = require('node:worker_threads').parentPort;`;

export const spawnNodeWorker: SpawnWorker = (script, events) => {
  const worker = new Worker(PORT + script, { eval: true, stdout: true });
  // Whatever a module logs must stay out of the report and the R lines.
  worker.stdout.on('data', (chunk: Buffer) => process.stderr.write(chunk));
  worker.on('message', events.reply);
  worker.on('error', (error) => events.crash(messageOf(error)));
  worker.on('exit', (code) => events.crash(`its worker exited with status ${code}`));
  return {
    post: (request) => worker.postMessage(request),
    terminate: () => void worker.terminate(),
  };
};
