import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fromUtf8, sha256Hex, toHex, utf8 } from '../../model/bytes.ts';
import type { Comparison } from '../../model/comparison.ts';
import { InputError } from '../../model/errors.ts';
import { isDirectory, listFiles } from '../../host/node/files.ts';
import { inputAt } from '../../host/node/inputs.ts';
import { checkWritable, claimOutput, isClaimed } from '../support/claim.ts';
import { updateFile, writeWhole } from '../support/output.ts';
import { NO_SUITE_ID, type Plan } from '../../engine/plan.ts';

const LONGEST_NAME = 100;
const LIST_ROLE = ['the list of saved artifacts'];
const LIST_LINE = /^([0-9a-f]{64}) {2}([\w%~-]+\/[\w%~-]+\.[\w%~-]+\.bin)$/gm;

/** Refuses, before the run, a folder in which saving would destroy something. */
export function claimArtifacts({ spec, corpus }: Plan, directory: string): void {
  const folder = join(directory, fileName(spec.id ?? NO_SUITE_ID));
  claimOutput(listOf(folder), LIST_ROLE);
  for (const path of filesNamedFor(folder, corpus.ids, [...spec.columns, { name: 'golden' }])) {
    claimOutput(join(folder, path));
  }
}

/**
 * Saves each artifact as `DIR/<suite>/<vector id>/<implementation>.<field>.bin`, and removes those
 * of earlier runs. A shard leaves the files of the other shards.
 */
export async function saveArtifacts(comparison: Comparison, directory: string): Promise<void> {
  const { id, corpus, columns, fields, setup } = comparison;
  const folder = join(directory, fileName(id));
  const earlier = new Set(filesNamedFor(folder, corpus.ids, columns));
  const saved = new Map<string, string>();
  for (const [row, vectorId] of corpus.ids.entries()) {
    for (const column of columns) {
      if (column.state(row) !== 'answered') continue;
      for (const field of new Set([...fields, ...Object.keys(column.artifacts(row) ?? {})])) {
        const bytes = comparison.bytes(column, row, field);
        if (!bytes) continue;
        const path = `${fileName(vectorId)}/${fileName(column.name)}.${fileName(field)}.bin`;
        const file = join(folder, path);
        if (!earlier.has(path) && isClaimed(file))
          throw new InputError('cannot write it: another output goes to the same file', { file });
        await writeWhole(file, bytes);
        saved.set(path, sha256Hex(bytes));
      }
    }
  }
  // These names are this run's to write, so whatever has one would pass for its result.
  const fieldNames = fields.map(fileName);
  for (const path of earlier) {
    if (!saved.has(path) && fieldNames.includes(path.split('.')[1]!)) remove(join(folder, path));
  }
  if (saved.size === 0 && !existsSync(listOf(folder))) return;

  const others = setup.selection?.shard ? corpus.whole.ids : [];
  const spared = new Set(others.filter((it) => corpus.rowOf(it) === undefined).map(fileName));
  await updateFile(listOf(folder), LIST_ROLE, (list) => {
    const lines = fromUtf8(list?.bytes ?? new Uint8Array()).matchAll(LIST_LINE);
    for (const [, digest = '', path = ''] of lines) {
      const file = join(folder, path);
      if (saved.has(path) || !existsSync(file)) continue;
      if (spared.has(dirname(path))) saved.set(path, digest);
      else if (!inputAt(file) && !isDirectory(file) && sha256Hex(readFileSync(file)) === digest)
        remove(file);
    }
    return [...saved].map(([path, digest]) => `${digest}  ${path}\n`);
  });
}

/** Lists what was saved with its digests, so that a later run knows which files are its own. */
function listOf(folder: string): string {
  return join(dirname(folder), `.lockstep-${basename(folder)}.sha256`);
}

/** The files in `folder` that are named as artifacts of these vectors and columns. */
function filesNamedFor(
  folder: string,
  ids: readonly string[],
  columns: readonly { name: string }[],
): string[] {
  if (!isDirectory(folder)) return [];
  const vectors = new Set(ids.map(fileName));
  const names = new Set(columns.map(({ name }) => fileName(name)));
  return listFiles(folder).filter((path) => {
    const [, vector = '', column = ''] = /^([^/.]+)\/([^/.]+)\.[^/.]+\.bin$/.exec(path) ?? [];
    return vectors.has(vector) && names.has(column);
  });
}

function remove(file: string): void {
  checkWritable(file);
  rmSync(file);
  if (readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file));
}

/** Ids are anybody's text: none may leave the folder, and no two may meet in one file. */
function fileName(text: string): string {
  const escaped = text.replace(/[^\w-]/gu, (character) =>
    toHex(utf8(character)).replace(/../g, '%$&'),
  );
  if (escaped.length <= LONGEST_NAME) return escaped;
  return `${escaped.slice(0, LONGEST_NAME - 17)}~${sha256Hex(utf8(text)).slice(0, 16)}`;
}
