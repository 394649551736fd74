import { utf8 } from '../../../model/bytes.ts';
import { importedColumn } from '../../../formats/lines/recording.ts';
import { Corpus } from '../../../model/corpus.ts';
import {
  DAMAGE_FILE,
  deriveDamage,
  isDamageCandidate,
  readDamage,
} from '../../../formats/lines/damage.ts';
import type { DamageRule } from '../../../formats/manifest.ts';
import type { Answer, Vector } from '../../../model/vector.ts';
import { CORPORA } from './corpora.ts';
import { type Definition, MALFORMED } from './definition.ts';

export type Case = Definition & Vector;

export function writtenCases(group: string): Case[] {
  return CORPORA[group]!().map((definition) => ({ ...definition, group }));
}

export function intendedAnswers(cases: readonly Case[]): Map<string, Answer> {
  return new Map(cases.map(({ id, intent }) => [id, { fields: { ...intent } }]));
}

/** The damage that the rule derives if every case gets its intended answer, with intents of its own. */
export function damagedCases(cases: readonly Case[], rule: DamageRule): Case[] {
  const fields = Object.keys(MALFORMED);
  const written = Corpus.of(cases);
  const candidates = written.select((_, row) => isDamageCandidate(rule, written, row));
  const recording = { name: 'intent', source: 'definitions', answers: intendedAnswers(cases) };
  const column = importedColumn(recording, candidates, fields);
  const lines = deriveDamage(rule, candidates, column, fields);
  readDamage({ path: DAMAGE_FILE, bytes: utf8(lines.join('\n')) }, written);

  return lines.map((line, index) => {
    const vector = written.vector(cases.length + index);
    const source = cases[written.rowOf(line.split('\t')[2]!)!]!;
    const isIgnored = source.ignoresTrailingBytes && vector.payload.length > source.payload.length;
    return { ...vector, intent: isIgnored ? source.intent : MALFORMED, nonCanonical: true };
  });
}
