import { sha256 } from '@noble/hashes/sha2.js';
import { toHex, utf8 } from './bytes.ts';
import { InputError, type Place } from './errors.ts';
import { MAX_VECTORS } from './limits.ts';
import { formatVector, parseCanonicalVector } from './vector-line.ts';
import type { Vector } from './vector.ts';
import { formatCount, quote } from './words.ts';

/**
 * A vector, or what is decoded to one only when it is needed: its V line in canonical form, or the
 * vector with its payload as text.
 */
export type CorpusEntry = string | (Omit<Vector, 'payload'> & { payload: Uint8Array | string });

export interface CorpusOptions {
  /** Only ids and groups are known. The rest of each line is text for commands. */
  opaque?: boolean;
  maxVectors?: number;
}

/** Vectors in order. A vector's position is its *row* in every column and report. */
export class Corpus {
  readonly opaque: boolean;
  readonly ids: string[] = [];
  /** The corpus that this one was selected from, or itself. */
  whole: Corpus = this;
  private readonly entries: CorpusEntry[] = [];
  private readonly rows = new Map<string, number>();
  private readonly maxVectors: number;

  constructor({ opaque = false, maxVectors = MAX_VECTORS.program }: CorpusOptions = {}) {
    this.opaque = opaque;
    this.maxVectors = maxVectors;
  }

  static of(vectors: Iterable<Vector>): Corpus {
    const corpus = new Corpus();
    for (const vector of vectors) corpus.add(vector.id, vector);
    return corpus;
  }

  get size(): number {
    return this.ids.length;
  }

  add(id: string, entry: CorpusEntry, place?: Place): void {
    if (this.size === this.maxVectors) {
      throw new InputError(`past the limit of ${formatCount(this.size)} vectors in a run`, place);
    }
    if (this.rows.set(id, this.size).size === this.size)
      throw new InputError(`the id ${quote(id)} is repeated`, place);
    this.ids.push(id);
    this.entries.push(entry);
  }

  rowOf(id: string): number | undefined {
    return this.rows.get(id);
  }

  id(row: number): string {
    return this.ids[row]!;
  }

  entry(row: number): CorpusEntry {
    return this.entries[row]!;
  }

  group(row: number): string {
    const entry = this.entry(row);
    return typeof entry === 'string' ? entry.split('\t', 3)[2]! : entry.group;
  }

  /** As `group(row) === group`, without making a string for each of a million rows. */
  isInGroup(row: number, group: string): boolean {
    const entry = this.entry(row);
    if (typeof entry !== 'string') return entry.group === group;
    const start = this.id(row).length + 3;
    return entry.startsWith(group, start) && (entry[start + group.length] ?? '\t') === '\t';
  }

  op(row: number): string {
    const entry = this.entry(row);
    return typeof entry === 'string' ? (entry.split('\t', 4)[3] ?? '') : entry.op;
  }

  /** What follows the group. It is all that can be shown of an opaque vector. */
  rest(row: number): string {
    return this.line(row).split('\t').slice(3).join('\t');
  }

  vector(row: number): Vector {
    if (this.opaque) throw new Error('an opaque corpus has no payloads');
    return vectorOf(this.entry(row));
  }

  line(row: number): string {
    const entry = this.entry(row);
    return typeof entry === 'string' ? entry : formatVector(vectorOf(entry));
  }

  select(keep: (id: string, row: number) => boolean): Corpus {
    const selection = new Corpus({ opaque: this.opaque });
    selection.whole = this.whole;
    this.ids.forEach((id, row) => {
      if (keep(id, row)) selection.add(id, this.entry(row));
    });
    return selection;
  }

  /** The V lines of some rows, in pieces small enough for any string or stream. */
  *text(rows: Iterable<number> = this.ids.keys()): Generator<string> {
    const pieceLength = 1 << 16;
    let piece = '';
    for (const row of rows) {
      piece += `${this.line(row)}\n`;
      if (piece.length < pieceLength) continue;
      yield piece;
      piece = '';
    }
    if (piece) yield piece;
  }

  /** Of the canonical V lines, so that neither comments nor the way of saving change it. */
  sha256(): string {
    const hash = sha256.create();
    for (const piece of this.text()) hash.update(utf8(piece));
    return toHex(hash.digest());
  }
}

export function vectorOf(entry: CorpusEntry): Vector {
  if (typeof entry === 'string') return parseCanonicalVector(entry);
  const { payload } = entry;
  return typeof payload === 'string' ? { ...entry, payload: utf8(payload) } : (entry as Vector);
}
