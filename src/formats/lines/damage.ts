import { concatBytes } from '../../model/bytes.ts';
import type { Column } from '../../model/column.ts';
import type { Corpus } from '../../model/corpus.ts';
import { InputError } from '../../model/errors.ts';
import { readTable } from './read-tables.ts';
import type { InputFile } from '../../model/tools.ts';
import { quote } from '../../model/words.ts';
import type { DamageRule } from '../manifest.ts';

export const DAMAGE_FILE = 'damage.tsv';

/** Below this length the three truncations would not all differ. */
const MIN_SOURCE_BYTES = 8;

const trail = (payload: Uint8Array, length: number): Uint8Array =>
  concatBytes([payload, new Uint8Array(length).fill(0xff)]);

const DAMAGE = new Map<string, (payload: Uint8Array) => Uint8Array>([
  ['_TRUNC_QUARTER', (payload) => payload.slice(0, Math.floor(payload.length / 4))],
  ['_TRUNC_HALF', (payload) => payload.slice(0, Math.floor(payload.length / 2))],
  ['_TRUNC_MINUS1', (payload) => payload.slice(0, -1)],
  ['_TRAIL_1', (payload) => trail(payload, 1)],
  ['_TRAIL_4', (payload) => trail(payload, 4)],
]);

/** Whether the id is that of damage done to another vector of the corpus. */
export function isDerivedDamage(id: string, corpus: Corpus): boolean {
  const suffix = [...DAMAGE.keys()].find((candidate) => id.endsWith(candidate));
  return suffix !== undefined && corpus.rowOf(id.slice(0, -suffix.length)) !== undefined;
}

/** The rows that the rule may apply to, before its implementation has answered. */
export function isDamageCandidate(rule: DamageRule, corpus: Corpus, row: number): boolean {
  const derived = [...DAMAGE.keys()].some((suffix) => corpus.id(row).endsWith(suffix));
  if (derived || (rule.ops && !rule.ops.includes(corpus.op(row)))) return false;
  return corpus.vector(row).payload.length >= MIN_SOURCE_BYTES;
}

/** The D lines for the candidates to which the rule's implementation gave one of its values. */
export function deriveDamage(
  rule: DamageRule,
  candidates: Corpus,
  column: Column,
  fields: readonly string[],
): string[] {
  return candidates.ids.flatMap((id, row) => {
    const cell = column.cell(row);
    if (cell.state === 'error') {
      throw new InputError(`${column.name} did not answer ${quote(id)}: ${cell.error}`);
    }
    const value = column.answer(row, fields)?.fields[rule.field];
    if (value === undefined || !rule.values.includes(value)) return [];
    return [...DAMAGE.keys()].map((suffix) => `D\t${id}${suffix}\t${id}`);
  });
}

/** Adds the vectors that a file of D lines refers to. */
export function readDamage(file: InputFile, corpus: Corpus): void {
  let source: ReturnType<Corpus['vector']> | undefined;
  readTable(file, 'D', ['id', 'source'], ([id = '', sourceId = ''], place) => {
    const row = corpus.rowOf(sourceId);
    const damage = id.startsWith(sourceId) ? DAMAGE.get(id.slice(sourceId.length)) : undefined;
    if (row === undefined || !damage) {
      throw new InputError(`${quote(id)} has no source: run \`lockstep vectors\``, place);
    }
    if (source?.id !== sourceId) source = corpus.vector(row);
    corpus.add(id, { ...source, id, payload: damage(source.payload) }, place);
  });
}
