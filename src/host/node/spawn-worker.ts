// Threads share their file descriptors, so a worker runs in a process of its own: there, no way of
// printing reaches our stdout, where the report and the R lines go.
import { spawn } from 'node:child_process';
import { Deserializer, Serializer } from 'node:v8';
import { messageOf } from '../../model/errors.ts';
import type { SpawnWorker } from '../channel.ts';
import type { Reply } from '../worker/protocol.ts';
import { cleanUpLater } from './cleanup.ts';
import { relayLog } from './relay-log.ts';

const HAS_PROCESS_GROUPS = process.platform !== 'win32';
/** A descendant that left the process group can hold the pipes open for ever. */
const DRAIN_MS = 2000;

/** The main thread only passes messages on, so it hears of our end even while a module loops. */
const PROCESS = `
process.on('disconnect', () => process.kill(${HAS_PROCESS_GROUPS ? '-' : ''}process.pid, 'SIGKILL'));
process.once('message', ({ script }) => {
  const { Worker } = require('node:worker_threads');
  const worker = new Worker(script, { eval: true, stdout: true, stderr: true });
  process.on('message', (request) => worker.postMessage(request));
  worker.on('message', (reply) => process.send(reply));
  worker.on('error', (error) => process.send(error instanceof Error ? error.message : String(error)));
  worker.on('exit', (code) => process.send('its worker exited with status ' + code));
});`;

/** Logs are written at once, because the process is killed as soon as it has answered. */
const workerPrelude = (): string => `{
  const { parentPort } = require('node:worker_threads');
  const { Deserializer, Serializer } = require('node:v8');
  const { Buffer } = require('node:buffer');
  const { writeFileSync } = require('node:fs');
  process.execArgv = ${JSON.stringify(process.execArgv)};
  [process.stdout, process.stderr].forEach((stream, index) => {
    stream._writev = (chunks, done) => {
      for (const { chunk, encoding } of chunks) writeFileSync(index + 1, Buffer.from(chunk, encoding));
      done();
    };
  });
  const port = (globalThis.lockstepPort = {
    postMessage(reply) {
      const writer = new Serializer();
      writer.writeHeader();
      writer.writeValue(reply);
      parentPort.postMessage(writer.releaseBuffer());
    },
  });
  parentPort.on('message', (bytes) => {
    const reader = new Deserializer(bytes);
    reader.readHeader();
    port.onmessage({ data: reader.readValue() });
  });
}`;

export const spawnNodeWorker: SpawnWorker = (script, events) => {
  // A script that uses the package may itself have been started with `--input-type=module`.
  const inputType = process.execArgv.join().includes('--input-type')
    ? ['--input-type=commonjs']
    : [];
  const child = spawn(process.execPath, [...process.execArgv, ...inputType, '--eval', PROCESS], {
    detached: HAS_PROCESS_GROUPS,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    serialization: 'advanced',
  });
  const terminate = cleanUpLater(() => {
    try {
      process.kill(HAS_PROCESS_GROUPS ? -child.pid! : child.pid!, 'SIGKILL');
    } catch {
      // Everything in the group has already ended.
    }
  });
  for (const stream of [child.stdout, child.stderr]) {
    const { write, end } = relayLog();
    stream?.on('data', write).on('close', end);
    child.on('exit', () => setTimeout(() => stream?.destroy(), DRAIN_MS).unref());
  }
  child.on('message', (message: Uint8Array | string) =>
    typeof message === 'string' ? events.crash(message) : events.reply(unpack(message)),
  );
  child.on('error', (error) => events.crash(messageOf(error)));
  child.on('exit', (code, signal) => events.crash(`its process ended with ${signal ?? code}`));
  // A message that cannot be sent means that the process has ended, which is reported above.
  const send = (message: object): void => void child.send?.(message, () => undefined);
  send({ script: workerPrelude() + script });
  return { post: (request) => send(pack(request)), terminate };
};

/** Node's own serializer would give a module views into one shared buffer. */
function pack(value: unknown): Uint8Array {
  const writer = new Serializer();
  writer.writeHeader();
  writer.writeValue(value);
  return writer.releaseBuffer();
}

function unpack(bytes: Uint8Array): Reply {
  const reader = new Deserializer(bytes);
  reader.readHeader();
  return reader.readValue() as Reply;
}
