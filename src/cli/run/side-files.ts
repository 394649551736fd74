import { join } from 'node:path';
import { sha256Hex, toHex, utf8 } from '../../core/bytes.ts';
import type { Comparison } from '../../core/compare/comparison.ts';
import { proposePins } from '../../core/compare/propose-pins.ts';
import { InputError } from '../../core/errors.ts';
import { formatComment, formatPin } from '../../core/lines/write.ts';
import { plural, quote, suggest } from '../../core/words.ts';
import { writeWhole } from '../support/output.ts';
import { warn } from '../support/terminal.ts';

const LONGEST_NAME = 100;

/** Saves each artifact as `DIR/<suite>/<vector id>/<implementation>.<field>.bin`. */
export async function saveArtifacts(
  { id, corpus, columns }: Comparison,
  directory: string,
): Promise<void> {
  for (const [row, vectorId] of corpus.ids.entries()) {
    for (const column of columns) {
      for (const [field, bytes] of Object.entries(column.artifacts(row) ?? {})) {
        const name = `${fileName(column.name)}.${fileName(field)}.bin`;
        await writeWhole(join(directory, fileName(id), fileName(vectorId), name), bytes);
      }
    }
  }
}

/** Ids are anybody's text: none may leave the folder, and no two may meet in one file. */
function fileName(text: string): string {
  const escaped = text.replace(/[^\w-]/gu, (character) =>
    toHex(utf8(character)).replace(/../g, '%$&'),
  );
  if (escaped.length <= LONGEST_NAME) return escaped;
  return `${escaped.slice(0, LONGEST_NAME - 17)}~${sha256Hex(utf8(text)).slice(0, 16)}`;
}

export async function writeExceptions(
  comparison: Comparison,
  path: string,
  suspect?: string,
): Promise<void> {
  if (suspect !== undefined && !comparison.column(suspect)) {
    const hint = suggest(
      suspect,
      comparison.columns.map(({ name }) => name),
    );
    throw new InputError(`--impl: there is no column ${quote(suspect)}: ${hint}`);
  }
  const { pins, beyondHelp } = proposePins(comparison, suspect);
  const head = formatComment('X\timplementation\tid\tfield\tvalue\treason');
  await writeWhole(
    path,
    [head, ...pins.map(formatPin)].map((line) => `${line}\n`),
  );
  const blank = pins.filter(({ reason }) => reason === '').length;
  warn(
    `wrote ${plural(pins.length, 'exception')} to ${path}, with ${plural(blank, 'reason')} to fill in`,
  );
  if (beyondHelp.length === 0) return;
  const count = plural(beyondHelp.length, 'vector');
  warn(
    `no exception can help ${count} that too few columns answer, such as ${quote(beyondHelp[0]!)}`,
  );
}
