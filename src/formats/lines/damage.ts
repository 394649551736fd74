import { formatVector } from '../../model/vector-line.ts';
import type { Vector } from '../../model/vector.ts';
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
  corpus: Corpus,
  column: Column,
  fields: readonly string[],
): string[] {
  return corpus.ids.flatMap((id, row) => {
    if (!isDamageCandidate(rule, corpus, row)) return [];
    const cell = column.cell(row);
    if (cell.state === 'error') {
      throw new InputError(`${column.name} did not answer ${quote(id)}: ${cell.error}`);
    }
    const value = column.answer(row, fields)?.fields[rule.field];
    if (value === undefined || !rule.values.includes(value)) return [];
    return [...DAMAGE.keys()].map((suffix) => `D\t${id}${suffix}\t${id}`);
  });
}

/** Undefined if `id` names no damage to a vector of the corpus. */
export function damagedVector(corpus: Corpus, id: string, sourceId: string): Vector | undefined {
  const row = corpus.rowOf(sourceId);
  const damage = id.startsWith(sourceId) ? DAMAGE.get(id.slice(sourceId.length)) : undefined;
  if (row === undefined || !damage) return undefined;
  const source = corpus.vector(row);
  return { ...source, id, payload: damage(source.payload) };
}

/** The id of the earlier vector from which a row can be derived, if there is one. */
export function sourceOfDamage(corpus: Corpus, row: number): string | undefined {
  const id = corpus.id(row);
  const suffix = [...DAMAGE.keys()].find((candidate) => id.endsWith(candidate));
  if (suffix === undefined || corpus.opaque) return undefined;
  const source = id.slice(0, -suffix.length);
  const derived = (corpus.rowOf(source) ?? row) < row && damagedVector(corpus, id, source);
  return derived && formatVector(derived) === corpus.line(row) ? source : undefined;
}

/** Adds the vectors that a file of D lines refers to. */
export function readDamage(file: InputFile, corpus: Corpus): void {
  readTable(file, 'D', ['id', 'source'], ([id = '', source = ''], place) => {
    if (corpus.opaque) throw new InputError('damage cannot be derived from opaque vectors', place);
    const vector = damagedVector(corpus, id, source);
    if (!vector)
      throw new InputError(`${quote(id)} has no source: run \`lockstep vectors\``, place);
    corpus.add(id, vector, place);
  });
}
