import type { Pin } from '../../model/pins.ts';
import type { Requirement } from '../../model/tools.ts';
import type { Answer } from '../../model/vector.ts';
import { formatBytes } from '../../model/vector-line.ts';

/** Free text as one column. */
export function oneLine(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ');
}

export function formatComment(comment: string): string {
  return comment.replace(/^/gm, '# ').replace(/ +$/gm, '');
}

export function formatFields(fields: readonly string[]): string {
  return ['#F', ...fields].join('\t');
}

export function formatIdentity(name: string, version: string, source: string): string {
  return ['#I', name, version, source].map(oneLine).join('\t');
}

/** An R line, after an `#A` line for each artifact. */
export function formatAnswer(id: string, answer: Answer, fields: readonly string[]): string {
  const artifacts = Object.entries(answer.artifacts ?? {}).map(
    ([field, bytes]) => `#A\t${id}\t${field}\t${formatBytes(bytes)}\n`,
  );
  const values = fields.map((field) => answer.fields[field]);
  // Strict readers want every column filled, so an empty note is a dash.
  return artifacts.join('') + ['R', id, ...values, oneLine(answer.note || '-')].join('\t');
}

export function formatTiming(
  name: string,
  vectors: number,
  repeats: number,
  seconds: number,
): string {
  return ['B', name, vectors, repeats, seconds.toFixed(6)].join('\t');
}

export function formatPin({ implementation, id, field, value, reason }: Pin): string {
  return ['X', implementation, id, field, value, reason].join('\t');
}

export function formatRequirement({ id, vectors, tests, statement }: Requirement): string {
  return ['Q', id, vectors.join(' ') || '-', tests.join(' ') || '-', oneLine(statement)].join('\t');
}
