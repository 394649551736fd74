import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';
import { messageOf } from '../../model/errors.ts';
import type { Job } from './protocol.ts';
import { pollOneoff } from './wasi-poll.ts';

const VECTORS_FILE = 'vectors.tsv';

/** Runs a WASI preview 1 program whose whole file system is the vectors file, read-only. */
export const wasi: Job<'wasi'> = async ({ wasm, vectors, args }, send) => {
  const output = (stream: 'stdout' | 'stderr'): ConsoleStdout =>
    new ConsoleStdout((bytes) => send({ stream, bytes: bytes.slice() }));
  const root = new PreopenDirectory(
    '/',
    new Map([[VECTORS_FILE, new File(vectors, { readonly: true })]]),
  );
  const descriptors = [new OpenFile(new File([])), output('stdout'), output('stderr'), root];
  const system = new WASI(['program', `/${VECTORS_FILE}`, ...args], [], descriptors, {
    debug: false,
  });
  const { instance } = await WebAssembly.instantiate(wasm as BufferSource, {
    wasi_snapshot_preview1: { ...system.wasiImport, poll_oneoff: pollOneoff(system) },
  });
  if (typeof instance.exports._start !== 'function') throw new Error('it exports no `_start`');
  try {
    return { code: system.start(instance as unknown as Parameters<WASI['start']>[0]) };
  } catch (trap) {
    return { trap: messageOf(trap) };
  }
};
