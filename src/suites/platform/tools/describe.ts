import { fromHex, fromUtf8, toHex } from '../../../model/bytes.ts';
import type { Panel } from '../../../model/tools.ts';
import type { Answer, Vector } from '../../../model/vector.ts';
import { shorten } from '../../../model/words.ts';
import { isOp, Refusal, type Op } from '../ops/ops.ts';
import { readPayload, splitPayload } from '../ops/payload.ts';
import { ruleOf } from '../rules.ts';
import { snippet } from './snippet.ts';
import { textPanels } from './text-output.ts';

const LONGEST_SHOWN_BYTES = 8192;
const LONGEST_CELL = 200;
const LONGEST_KEY = 2000;

export function describe({ id, op, payload }: Vector, answers: Record<string, Answer>): Panel[] {
  const rule = ruleOf(id);
  return [
    ...(rule ? [text('The rule', `${rule.statement}\nSource: ${rule.source}.`)] : []),
    ...(isOp(op) ? [...inputPanels(op, payload), ...outputPanels(op, answers)] : []),
  ];
}

function text(title: string, content: string): Panel {
  return { kind: 'text', title, text: content };
}

function inputPanels(op: Op, payload: Uint8Array): Panel[] {
  const rows = splitPayload(op, payload).map(({ name, kind, bytes }) => {
    const start = bytes.subarray(0, LONGEST_CELL * 4);
    const value = kind === 'bytes' && op !== 'json' ? toHex(start) : fromUtf8(start);
    return [name, `${bytes.length}`, shorten(value, LONGEST_CELL)];
  });
  const parts: Panel = { kind: 'table', title: 'Input', columns: ['Part', 'Bytes', 'Value'], rows };
  try {
    const args = readPayload(op, payload);
    if (payload.length > LONGEST_SHOWN_BYTES) return [parts];
    return [parts, { kind: 'code', title: 'To reproduce, in a console', text: snippet(op, args) }];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [parts, text('Malformed payload', `Every column refuses it: ${error.message}.`)];
  }
}

/** Hex does not read as text. */
function outputPanels(op: Op, answers: Record<string, Answer>): Panel[] {
  const givesKey = op.endsWith('-key');
  if (op !== 'json' && !givesKey) return textPanels(op, answers);
  const rows = Object.entries(answers).flatMap(([column, { fields, artifacts }]) => {
    const plain = /^([\da-f]{2})+$/.exec(fields.output ?? '')?.[0];
    const bytes = plain ? fromHex(plain) : artifacts?.output?.subarray(0, LONGEST_SHOWN_BYTES);
    if (!bytes || (givesKey && !fromUtf8(bytes).startsWith('{"'))) return [];
    return [[column, shorten(fromUtf8(bytes), givesKey ? LONGEST_KEY : LONGEST_CELL)]];
  });
  const columns = ['Column', givesKey ? 'The key' : 'Written again'];
  return rows.length > 0 ? [{ kind: 'table', title: 'Output', columns, rows }] : [];
}
