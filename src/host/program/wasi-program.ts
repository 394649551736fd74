import { concatBytes, utf8 } from '../../model/bytes.ts';
import { messageOf } from '../../model/errors.ts';
import { Channel, WorkerLost, type SpawnWorker } from '../channel.ts';
import type { Program } from './program.ts';

export function wasiProgram(label: string, wasm: Uint8Array, spawn: SpawnWorker): Program {
  return {
    label,
    run: async (lines, args, output, signal) => {
      const channel = new Channel(spawn, '');
      const vectors = concatBytes(Array.from(lines, utf8));
      try {
        // The supervisor keeps the time, as it does for a process.
        const result = await channel.call(
          'wasi',
          { wasm, vectors, args },
          { timeoutMs: Infinity, signal, onPart: ({ stream, bytes }) => output[stream](bytes) },
        );
        return 'trap' in result
          ? { kind: 'trap', cause: result.trap }
          : { kind: 'exit', ...result };
      } catch (error) {
        return {
          kind: error instanceof WorkerLost ? 'trap' : 'unstartable',
          cause: messageOf(error),
        };
      } finally {
        channel.close();
      }
    },
  };
}
