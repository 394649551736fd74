// What the program and the page both say of a campaign.
import { fieldOf, type FieldType } from '../../model/types.ts';
import { fromUtf8 } from '../../model/bytes.ts';
import { NOT_ANSWERED } from '../../model/pins.ts';
import { formatBytes } from '../../model/vector-line.ts';
import { formatCount, plural, shorten } from '../../model/words.ts';
import type { Outcome } from './campaign.ts';
import type { Finding } from './finding.ts';
import { valueAt, type GradingRules, type SplitKind } from './grade.ts';
import type { Seeds } from './seeds.ts';

const KINDS: Record<SplitKind, string> = {
  hang: 'a column hangs',
  crash: 'a column crashes',
  acceptance: 'one accepts and another refuses',
  answer: 'the answers differ',
  refusal: 'they refuse differently',
};

export function headline({ findings, compared, tried, abandoned }: Outcome): string {
  const divergences = findings.filter(({ split }) => split.grade === 'divergence').length;
  const mismatches = findings.length - divergences;
  if (tried === 0 || (abandoned !== undefined && findings.length === 0)) return 'nothing was run';
  if (findings.length === 0 && compared === 0) return 'no crashes; nothing compared';
  const first = divergences > 0 ? plural(divergences, 'divergence') : 'no divergences';
  if (mismatches === 0) return first;
  return `${first}; ${plural(mismatches, 'code mismatch', 'code mismatches')}`;
}

export function describeSplit({ split: { kind, fields } }: Finding): string {
  return KINDS[kind] + (fields.length > 0 ? ` (${fields.join(', ')})` : '');
}

export function describeOrigin(finding: Finding): string {
  const { count, first, ops, parent, payload, unshrunkBytes } = finding;
  const among = ops.length > 1 ? ` (${shorten(ops.join(', '), 160)})` : '';
  const shrunk =
    unshrunkBytes > payload.length ? `, shrunk from ${formatCount(unshrunkBytes)}` : '';
  return (
    `${plural(count, 'mutant')}${among}, first at number ${formatCount(first)}. ` +
    `Kept: ${plural(payload.length, 'byte')}${shrunk}, made from ${parent.id}.`
  );
}

/** Each column's verdict and differing values, with its note or the reason for its silence. */
export function describeResponses(
  { split }: Finding,
  rules: GradingRules,
): { name: string; answer: string; note: string }[] {
  const { fields, accepts } = rules;
  const shown = fields.filter((field) => field === accepts?.field || split.fields.includes(field));
  return split.responses.flatMap(({ name, cell }) => {
    if (cell.state === 'error')
      return { name, answer: NOT_ANSWERED, note: shorten(cell.error, 200) };
    if (cell.state !== 'answered') return [];
    const values = (shown.length > 0 ? shown : fields).map((field) =>
      shorten(
        valueAt(cell, fields.indexOf(field)) ?? '',
        fieldOf(field, rules).type === 'token' ? 32 : 120,
      ),
    );
    const note = cell.note === '-' ? '' : shorten(cell.note, 200);
    return { name, answer: values.join('  '), note };
  });
}

/** Quoted if it is text, and else in hex. */
export function previewPayload(payload: Uint8Array, input: FieldType = 'bytes'): string {
  if (input === 'json') return shorten(fromUtf8(payload), 200);
  if (input !== 'bytes') return shorten(JSON.stringify(fromUtf8(payload)), 200);
  const head = payload.subarray(0, 256);
  const isText = head.every((byte) => (byte >= 0x20 && byte < 0x7f) || byte === 0x0a);
  return isText ? shorten(JSON.stringify(fromUtf8(head)), 200) : shorten(formatBytes(head), 81);
}

export function describeSeeds({ usable, leftOut: { known, crashing } }: Seeds): string {
  const reasons = [
    known > 0 && `${formatCount(known)} with a known split`,
    crashing > 0 && `${formatCount(crashing)} of an op that can crash this engine`,
  ].filter(Boolean);
  const rest = reasons.length > 0 ? `, leaving out ${reasons.join(' and ')}` : '';
  return plural(usable.length, 'vector') + rest;
}

/** What a reader should know besides the findings. */
export function notices(outcome: Outcome): string[] {
  const { tried, compared, abandoned, ungrouped, unsteady, toolFailures } = outcome;
  return [
    abandoned !== undefined && `Ended early: ${abandoned}`,
    compared > 0 &&
      compared < tried &&
      `No field had two answers on ${plural(tried - compared, 'mutant')}.`,
    ungrouped > 0 && `Past the limit on groups, ${plural(ungrouped, 'finding')} went unlisted.`,
    unsteady.first !== undefined &&
      `The columns split once and not when rechecked on ${plural(unsteady.count, 'mutant')}, ` +
        `first at number ${formatCount(unsteady.first)}: a column may keep state, or be short of time.`,
    toolFailures.first !== undefined &&
      `The suite's tools failed for ${plural(toolFailures.count, 'mutant')}, which were made ` +
        `without them. First, ${toolFailures.first}`,
  ].filter((notice) => notice !== false);
}
