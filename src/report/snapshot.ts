// A finished run in little room: what `changes.ts` compares, and nothing else.
import { sha256 } from '@noble/hashes/sha2.js';
import { sha256Hex, toHex, utf8 } from '../model/bytes.ts';
import type { Column } from '../model/column.ts';
import type { Comparison } from '../model/comparison.ts';
import type { Status } from '../model/status.ts';
import { shorten } from '../model/words.ts';
import { changeOf, type Change, type ComparedRow } from './changes.ts';
import type { AnswerReport } from '../formats/report.ts';

const PIECE_CHARACTERS = 1 << 15;
/** A longer value is kept as its start and a digest. */
const LONGEST_VALUE = 100;

export interface Snapshot {
  id: string;
  corpusSha256: string;
  fields: readonly string[];
  columns: string[];
  /** Each is some rows, as lines of JSON. A few long strings are stored far faster than many objects. */
  pieces: string[];
  /** How many rows, at the end, have their status alone. */
  bare: number;
  /** Of all the above. */
  digest: string;
}

/** A column's values with tabs between, or the index of a column with the same; or why it has none. */
type PackedCell = string | number | typeof ABSENT | typeof NOT_ANSWERED;
type PackedRow = [id: string, status: Status, ...cells: PackedCell[]];
const ABSENT = null;
const NOT_ANSWERED = false;

/** Past `room` characters, rows lose their answers. Yields to be paused. */
export function* snapshotOf(comparison: Comparison, room = Infinity): Generator<void, Snapshot> {
  const { id, corpusSha256, fields, corpus } = comparison;
  const columns = comparison.columns.filter(({ info }) => !info.aside);
  const head = { id, corpusSha256, fields, columns: columns.map(({ name }) => name) };
  const hash = sha256.create().update(utf8(JSON.stringify(head)));
  const pieces: string[] = [];
  let lines: string[] = [];
  let [size, bare] = [0, 0];
  const endPiece = (): void => {
    pieces.push(lines.join('\n'));
    hash.update(utf8(pieces.at(-1)!));
    lines = [];
  };
  for (let row = 0; row < corpus.size; row++) {
    yield;
    const status = comparison.status(row);
    if (status === undefined) continue;
    if (size >= room) bare++;
    const cells = size < room ? cellsOf(columns, row) : [];
    lines.push(JSON.stringify([corpus.id(row), status, ...cells] satisfies PackedRow));
    size += lines.at(-1)!.length + 1;
    if (size > (pieces.length + 1) * PIECE_CHARACTERS) endPiece();
  }
  if (lines.length > 0) endPiece();
  return { ...head, pieces, bare, digest: toHex(hash.digest()) };
}

export function sizeOf({ pieces }: Snapshot): number {
  return pieces.reduce((total, piece) => total + piece.length, 0);
}

/** What `changesBetween` gives for the two runs' reports. Yields to be paused. */
export function* changesSince(older: Snapshot, newer: Snapshot): Generator<void, Change[]> {
  const changes: Change[] = [];
  if (older.digest === newer.digest) return changes;
  const alike = (part: 'fields' | 'columns'): boolean =>
    older[part].join('\t') === newer[part].join('\t');
  const sameLayout = alike('fields') && alike('columns');
  const earlier = new Map<string, string>();
  for (const line of linesOf(older)) yield void earlier.set(idOf(line), line);

  const compare = (id: string, was?: string, is?: string): void => {
    if (sameLayout && was === is) return;
    const change = changeOf(newer.id, id, rowOf(older, was), rowOf(newer, is));
    if (change) changes.push(change);
  };
  for (const line of linesOf(newer)) {
    const id = idOf(line);
    yield compare(id, earlier.get(id), line);
    earlier.delete(id);
  }
  for (const [id, line] of earlier) yield compare(id, line);
  return changes;
}

function cellsOf(columns: Column[], row: number): PackedCell[] {
  const all = columns.map((column) => column.packedValues(row));
  return all.map((values, index) => {
    if (values === undefined) return columns[index]!.state(row) === 'error' ? NOT_ANSWERED : ABSENT;
    const first = all.indexOf(values);
    return first < index ? first : values.split('\t').map(abridge).join('\t');
  });
}

function abridge(value: string): string {
  if (value.length <= LONGEST_VALUE) return value;
  return `${shorten(value, LONGEST_VALUE - 30)} (sha256 ${sha256Hex(utf8(value)).slice(0, 16)})`;
}

function* linesOf({ pieces }: Snapshot): Generator<string> {
  for (const piece of pieces) yield* piece.split('\n');
}

function idOf(line: string): string {
  return (JSON.parse(line) as PackedRow)[0];
}

function rowOf({ fields, columns }: Snapshot, line?: string): ComparedRow | undefined {
  if (line === undefined) return undefined;
  const [, status, ...cells] = JSON.parse(line) as PackedRow;
  const answers = cells.flatMap((cell, index): [string, AnswerReport][] => {
    const values = typeof cell === 'number' ? cells[cell] : cell;
    if (values === NOT_ANSWERED) return [[columns[index]!, { error: '' }]];
    if (typeof values !== 'string') return [];
    const given = values.split('\t').flatMap((value, at) => (value ? [[fields[at], value]] : []));
    return [[columns[index]!, { fields: Object.fromEntries(given), note: '' }]];
  });
  return { status, answers: Object.fromEntries(answers) };
}
