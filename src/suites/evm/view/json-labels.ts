import { fromUtf8 } from '../../../model/bytes.ts';
import type { Label } from '../../../model/tools.ts';

/** Deeper than any member of a test case. It keeps paths short whatever the input. */
const MAX_DEPTH = 8;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/** An open object or array, and the member of it that is being read. */
interface Scope {
  path: string;
  /** The next index, in an array. */
  index?: number;
  member?: Label;
}

/** Names each member, key included, by its path. It checks nothing, so broken JSON is named too. */
export function jsonLabels(bytes: Uint8Array): Label[] {
  const labels: Label[] = [];
  const scopes: Scope[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    const character = String.fromCharCode(bytes[start]!);
    end = character === '"' ? endOfString(bytes, start) : start + 1;
    if (character <= ' ') continue;
    const scope = scopes.at(-1);
    if (character === '}' || character === ']') {
      scopes.pop();
    } else if (scope && character === ',') {
      scope.member = undefined;
    } else if (scope && !scope.member && scopes.length <= MAX_DEPTH) {
      scope.member = { start, end, name: nextName(scope, bytes.subarray(start + 1, end - 1)) };
      labels.push(scope.member);
    }
    for (const { member } of scopes.slice(0, MAX_DEPTH)) if (member) member.end = end;
    if (character === '{' || character === '[') {
      scopes.push({ path: scope?.member?.name ?? '', index: character === '[' ? 0 : undefined });
    }
  }
  return labels;
}

function nextName(scope: Scope, key: Uint8Array): string {
  if (scope.index !== undefined) return `${scope.path}[${scope.index++}]`;
  return (scope.path && `${scope.path}.`) + fromUtf8(key.subarray(0, 80));
}

function endOfString(bytes: Uint8Array, start: number): number {
  let position = start + 1;
  while (position < bytes.length && bytes[position] !== QUOTE) {
    position += bytes[position] === BACKSLASH ? 2 : 1;
  }
  return Math.min(position + 1, bytes.length);
}
