import type { Corpus } from '../../model/corpus.ts';
import { canonicalHex } from './columns.ts';

const MARK = /^#H\t([^\t]+)\t([0-9a-f]{8})\t*$/;
const FNV = { basis: 0x811c9dc5, prime: 0x01000193 };

/** The `#H` line that ties a recorded answer to the op and payload that it was given for. */
export function formatMark(corpus: Corpus, row: number): string {
  return `#H\t${corpus.id(row)}\t${inputHash(corpus, row).toString(16).padStart(8, '0')}`;
}

/** Undefined for any other line, which in older recordings may be a comment that starts alike. */
export function parseMark(line: string): { id: string; hash: number } | undefined {
  const match = MARK.exec(line);
  return match ? { id: match[1]!, hash: Number.parseInt(match[2]!, 16) } : undefined;
}

/**
 * 32-bit FNV-1a over the UTF-16 code units of the op, a tab, and the payload in lower-case hex or
 * `-`. It is to notice edits, on a million rows at a time.
 */
export function inputHash(corpus: Corpus, row: number): number {
  const line = corpus.opaque ? canonical(corpus.line(row)) : corpus.line(row);
  const opStart = line.indexOf('\t', line.indexOf('\t', 2) + 1) + 1;
  let hash = FNV.basis;
  for (let at = opStart; at < line.length; at++)
    hash = Math.imul(hash ^ line.charCodeAt(at), FNV.prime);
  return hash >>> 0;
}

/** An opaque line is as it was typed, and its payload need not be hex. */
function canonical(line: string): string {
  const columns = line.split('\t');
  try {
    return [...columns.slice(0, 4), canonicalHex(columns[4] ?? '')].join('\t');
  } catch {
    return line;
  }
}
