import { chmodSync, fstatSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { InputFile } from '../../model/tools.ts';
import { cleanUpLater } from '../../host/node/cleanup.ts';
import { readInputFile } from '../../host/node/files.ts';
import { descriptorOf, destinationOf } from '../../host/node/inputs.ts';
import { cannotWrite, checkWritable, type Rewrites } from './claim.ts';

export type Content = string | Uint8Array | Iterable<string>;

const WRITE_LENGTH = 1 << 16;
const LOCK_POLL_MS = 20;
/** A lock is held for one read and one write, so one this old was left by a killed process. */
const ABANDONED_MS = 30_000;

/** Writes to `path`, or without one to stdout. */
export function emit(content: Content, path?: string): Promise<void> {
  return path === undefined || path === '-'
    ? append(1, 'stdout', content)
    : writeWhole(path, content);
}

export function emitLines(lines: readonly string[]): Promise<void> {
  return emit(lines.map((line) => `${line}\n`));
}

/** The file is replaced only once its successor is complete. */
export async function writeWhole(
  path: string,
  content: Content,
  rewrites?: Rewrites,
): Promise<void> {
  const isFile = checkWritable(path, rewrites);
  const descriptor = descriptorOf(path);
  if (descriptor !== undefined) return append(descriptor, path, content);
  try {
    if (!isFile) return await writeFile(path, chunksOf(content));
    const target = destinationOf(path);
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    const draft = besideFile(target, `${process.pid}.tmp`);
    const discard = cleanUpLater(() => rmSync(draft, { force: true }));
    await writeFile(draft, chunksOf(content), { mode });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, target);
    discard();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** What a file holds before it is rewritten. A pipe or `/dev/stdout` holds nothing. */
export function earlierFile(path: string): InputFile | undefined {
  const place = destinationOf(path);
  if (descriptorOf(path) !== undefined) return undefined;
  if (!statSync(place, { throwIfNoEntry: false })?.isFile()) return undefined;
  return { ...readInputFile(place), path };
}

/** Rewrites a file from what it holds at this moment, while other runs wait their turn. */
export async function updateFile(
  path: string,
  rewrites: Rewrites,
  update: (earlier: InputFile | undefined) => Content,
): Promise<void> {
  const shared = checkWritable(path, rewrites) && descriptorOf(path) === undefined;
  const unlock = shared ? await lock(path) : undefined;
  try {
    await writeWhole(path, update(earlierFile(path)), rewrites);
  } finally {
    unlock?.();
  }
}

async function lock(path: string): Promise<() => void> {
  for (;;) {
    let file = path;
    try {
      file = besideFile(destinationOf(path), 'lock');
      writeFileSync(file, '', { flag: 'wx' });
      return cleanUpLater(() => rmSync(file, { force: true }));
    } catch (error) {
      const held = file !== path && (error as NodeJS.ErrnoException).code === 'EEXIST';
      if (!held) throw cannotWrite(path, error);
    }
    const since = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - since) > ABANDONED_MS) rmSync(file, { force: true });
    await sleep(LOCK_POLL_MS);
  }
}

/** A hidden name in the folder of `target`, which is made if need be. */
function besideFile(target: string, extension: string): string {
  mkdirSync(dirname(target), { recursive: true });
  return join(dirname(target), `.${basename(target).slice(0, 64)}.${extension}`);
}

async function append(descriptor: number, name: string, content: Content): Promise<void> {
  try {
    const stats = fstatSync(descriptor);
    // Node's own streams wait for a slow reader, but on a file they overlook a short write.
    if ((descriptor === 1 || descriptor === 2) && !stats.isFile()) {
      const stream = descriptor === 1 ? process.stdout : process.stderr;
      return await pipeline(chunksOf(content), stream, { end: false });
    }
    for (const chunk of chunksOf(content)) writeFileSync(descriptor, chunk);
  } catch (error) {
    // A reader such as `head` has seen enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw cannotWrite(name, error);
  }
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
