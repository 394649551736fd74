import { accessSync, constants, createWriteStream, mkdirSync } from 'node:fs';
import { realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../core/errors.ts';
import { cleanUpLater } from '../../host/node/cleanup.ts';
import { isDirectory, systemCause } from '../../pack/files.ts';

export type Content = string | Uint8Array | Iterable<string>;

const WRITE_LENGTH = 1 << 16;

/** Writes to `path`, or without one to stdout. */
export async function emit(content: Content, path?: string): Promise<void> {
  if (path !== undefined && path !== '-') return writeWhole(path, content);
  try {
    await pipeline(chunksOf(content), process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` has seen enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw cannotWrite('stdout', error);
  }
}

export function emitLines(lines: readonly string[]): Promise<void> {
  return emit(lines.map((line) => `${line}\n`));
}

/** Finds out before a long run that its result could not be saved. */
export function checkWritable(path: string | undefined): void {
  if (path === undefined || path === '-') return;
  if (isDirectory(path)) throw new InputError('cannot write it: it is a folder', { file: path });
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (!statSync(path, { throwIfNoEntry: false })) accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** The file is replaced only once its successor is complete. */
export async function writeWhole(path: string, content: Content): Promise<void> {
  checkWritable(path);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile())
      return await pipeline(chunksOf(content), createWriteStream(path));
    const target = existing ? realpathSync(path) : path;
    const draft = join(dirname(target), `.${basename(target).slice(0, 64)}.${process.pid}.tmp`);
    const discard = cleanUpLater(() => rmSync(draft, { force: true }));
    await pipeline(chunksOf(content), createWriteStream(draft, { mode: existing?.mode }));
    renameSync(draft, target);
    discard();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

function cannotWrite(file: string, error: unknown): unknown {
  const fromSystem = (error as NodeJS.ErrnoException).errno !== undefined;
  return fromSystem ? new InputError(`cannot write it: ${systemCause(error)}`, { file }) : error;
}

function* chunksOf(content: Content): Generator<string | Uint8Array> {
  if (typeof content === 'string' || content instanceof Uint8Array) return yield content;
  let chunk = '';
  for (const piece of content) {
    chunk += piece;
    if (chunk.length < WRITE_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
