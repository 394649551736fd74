import { fromHex } from '../../../model/bytes.ts';
import type { Panel } from '../../../model/tools.ts';
import type { Answer } from '../../../model/vector.ts';
import { shorten } from '../../../model/words.ts';
import { TEXT_OPS } from '../ops/text-ops.ts';
import { stringOf } from '../ops/text.ts';
import { quoted } from './text-snippets.ts';

const LONGEST_CELL = 300;
const UNITS_BEFORE = 4;

/** Shows the strings that columns gave, which do not read as hex. */
export function textPanels(op: string, answers: Record<string, Answer>): Panel[] {
  if (op !== 'decode' && (!Object.hasOwn(TEXT_OPS, op) || op.includes('encode'))) return [];
  const outputs = Object.entries(answers).flatMap(([column, { fields, artifacts }]) => {
    const plain = /^([\da-f]{2})+$/.exec(fields.output ?? '')?.[0];
    const bytes = plain ? fromHex(plain) : artifacts?.output;
    return bytes && bytes.length % 2 === 0 ? [{ column, text: stringOf(bytes) }] : [];
  });
  if (outputs.length === 0) return [];
  const start = Math.max(0, firstDifference(outputs.map(({ text }) => text)) - UNITS_BEFORE);
  const rows = outputs.map(({ column, text }) => [
    column,
    shorten(quoted(text.slice(start, start + LONGEST_CELL)), LONGEST_CELL),
  ]);
  const heading = start > 0 ? `Text, from code unit ${start}` : 'Text';
  return [{ kind: 'table', title: 'Output', columns: ['Column', heading], rows }];
}

function firstDifference([first = '', ...others]: string[]): number {
  for (let at = 0; at <= first.length; at++) {
    if (others.some((other) => other[at] !== first[at])) return at;
  }
  return 0;
}
