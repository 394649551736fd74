import type { Corpus } from '../../model/corpus.ts';
import { InputError, type Place } from '../../model/errors.ts';
import { MAX_PAYLOAD_BYTES, PAYLOAD_LIMIT } from '../../model/limits.ts';
import type { InputFile } from '../../model/tools.ts';
import type { Vector } from '../../model/vector.ts';
import { quote } from '../../model/words.ts';
import {
  canonicalHex,
  explainWrongLine,
  hasLostBytes,
  isBlankOrComment,
  NOT_UTF8,
  parseColumns,
  splitColumns,
} from './columns.ts';
import { scanLines } from './scan.ts';

const COLUMNS = ['id', 'group', 'op', 'payload (hex, or - for none)'];
const CANONICAL = /^V\t[^\t]+\t[^\t]+\t[^\t]+\t(?:[0-9a-f]+|-)$/;

/** Adds a file's V lines to `corpus`, and returns the names on its `#F` line if it has one. */
export function readVectors(file: InputFile, corpus: Corpus): string[] | undefined {
  let fields: string[] | undefined;
  scanLines(file.bytes, (line, number, lossy) => {
    if (!line.startsWith('V\t')) {
      if (line.startsWith('#F\t')) fields = splitColumns(line).slice(1);
      if (isBlankOrComment(line)) return;
    }
    const place = { file: file.path, line: number };
    if (hasLostBytes(line, lossy)) throw new InputError(NOT_UTF8, place);
    const checked = corpus.opaque ? checkOpaque(line, place) : canonicalLine(line, place);
    corpus.add(checked.slice(2, checked.indexOf('\t', 2)), checked, place);
  });
  return fields;
}

/** As `readVectors`, for a file that is meant to hold part of a corpus. */
export function readSomeVectors(file: InputFile, corpus: Corpus): string[] | undefined {
  const before = corpus.size;
  const fields = readVectors(file, corpus);
  if (corpus.size === before) throw new InputError('it holds no vectors', { file: file.path });
  return fields;
}

/** Adds vectors that were not read from lines, and so may hold what no line can. */
export function addVectors(vectors: Iterable<Vector>, corpus: Corpus, place: Place): void {
  for (const vector of vectors) {
    for (const member of ['id', 'group', 'op'] as const) {
      if (/^[^\t\r\n]+$/.test(vector[member])) continue;
      const found = `${member} ${quote(vector[member])}`;
      throw new InputError(`the ${found} is empty or holds a tab or line break`, place);
    }
    if (vector.payload.length > MAX_PAYLOAD_BYTES) {
      throw new InputError(`${quote(vector.id)} is past ${PAYLOAD_LIMIT}`, place);
    }
    corpus.add(vector.id, vector, place);
  }
}

export function isCanonicalVector(line: string): boolean {
  if (!CANONICAL.test(line)) return false;
  const opEnd = line.indexOf('\t', line.indexOf('\t', line.indexOf('\t', 2) + 1) + 1);
  return (line.length - opEnd) % 2 === 1 || line.endsWith('-');
}

function canonicalLine(line: string, place: Place): string {
  if (line.length <= MAX_PAYLOAD_BYTES && isCanonicalVector(line)) return line;
  const [id, group, op, payload = ''] = parseColumns(line, 'V', COLUMNS, place);
  return ['V', id, group, op, canonicalHex(payload, place)].join('\t');
}

function checkOpaque(line: string, place: Place): string {
  if (!line.startsWith('V\t')) throw new InputError(explainWrongLine(line, 'V'), place);
  if (/^V\t[^\t]+\t[^\t]/.test(line)) return line;
  throw new InputError('a V line needs an id and a group, in tab-separated columns', place);
}
