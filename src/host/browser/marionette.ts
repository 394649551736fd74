import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { Capabilities, Transport } from './transport.ts';

type Reply = [type: 1, id: number, failure: Failure | null, result: object | null];

interface Failure {
  error: string;
  message: string;
}

/** Firefox takes WebDriver's commands as length-prefixed JSON, which spares us geckodriver. */
export async function openMarionette(port: number): Promise<Transport> {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');

  const waiting = new Map<number, (reply: Reply | undefined) => void>();
  let lastId = 0;
  // 'close' follows every error, and fails the commands in flight.
  socket.on('error', () => {});
  socket.on('close', () => waiting.forEach((settle) => settle(undefined)));
  onMessages(socket, (message) => {
    const isGreeting = !Array.isArray(message);
    if (!isGreeting) waiting.get((message as Reply)[1])?.(message as Reply);
  });

  async function call(name: string, body: object = {}): Promise<unknown> {
    const id = ++lastId;
    const json = JSON.stringify([0, id, name, body]);
    const reply = await new Promise<Reply | undefined>((settle) => {
      if (socket.destroyed) return settle(undefined);
      waiting.set(id, settle);
      socket.write(`${Buffer.byteLength(json)}:${json}`);
    });
    waiting.delete(id);
    if (!reply) throw new Error('Firefox closed the connection');
    const [, , failure, result] = reply;
    if (failure) throw new Error(`${failure.error}: ${failure.message}`);
    return result && 'value' in result ? result.value : result;
  }

  const { capabilities } = (await call('WebDriver:NewSession')) as { capabilities: Capabilities };
  return { capabilities, send: ({ name, body }) => call(name, body) };
}

function onMessages(socket: Socket, hear: (message: unknown) => void): void {
  let buffer = Buffer.alloc(0);
  socket.on('data', (chunk: Buffer) => {
    buffer = Buffer.concat([buffer, chunk]);
    for (let colon = buffer.indexOf(':'); colon > 0; colon = buffer.indexOf(':')) {
      const end = colon + 1 + Number(buffer.toString('ascii', 0, colon));
      if (buffer.length < end) return;
      hear(JSON.parse(buffer.toString('utf8', colon + 1, end)));
      buffer = buffer.subarray(end);
    }
  });
}
