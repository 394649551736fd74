import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from '../../model/errors.ts';
import { CHUNK_BYTES, readReportChunks } from '../../formats/read-report.ts';
import type { Report } from '../../formats/report.ts';
import { isDirectory, systemCause } from '../../host/node/files.ts';
import { noteInput } from '../../host/node/inputs.ts';

/** Never holds the whole file, which may be larger than a buffer can be. */
export function readReportAt(path: string, options?: { withoutNotes: boolean }): Report {
  noteInput(path);
  return readReportChunks(path, chunksOf(path), options);
}

function* chunksOf(path: string): Generator<Uint8Array> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (let size; (size = readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, size);
  } catch (error) {
    const cause = isDirectory(path) ? 'it is a folder' : systemCause(error);
    throw new InputError(`cannot read it: ${cause}`, { file: path });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
