import type { Vector } from '../../../../model/vector.ts';
import { codeUnits } from '../../ops/text.ts';
import { cases, hex, NONE, type Table } from '../cases.ts';

interface Decoding {
  encoding?: string;
  options?: string;
  earlier?: Uint8Array;
  head?: Uint8Array;
  input: Uint8Array;
}

export function decodings(encoding: string, table: Table<Decoding>): Vector[] {
  return cases('decode', { encoding, options: '', earlier: NONE, head: NONE, input: NONE }, table);
}

export function lenient(digits: string): Decoding {
  return { input: hex(digits) };
}

export function fatal(digits: string): Decoding {
  return { ...lenient(digits), options: 'fatal' };
}

export function string(text: string): { string: Uint8Array } {
  return { string: codeUnits(text) };
}

/** Makes a table of cases from one that has only what differs between them. */
export function tableOf<Short, Case>(
  table: Table<Short>,
  make: (short: Short) => Case,
): Table<Case> {
  return Object.fromEntries(
    Object.entries(table).map(([rule, named]) => [
      rule,
      Object.fromEntries(Object.entries(named).map(([name, short]) => [name, make(short)])),
    ]),
  );
}

/** Ranges for each byte of a sequence. A last `0a` keeps an error apart from the next sequence. */
export function sweeps(encoding: string, table: Table<string>): Vector[] {
  return cases(
    'text-decode-each',
    { encoding, ranges: '' },
    tableOf(table, (ranges) => ({ ranges })),
  );
}

export function chunked(encoding: string, table: Table<string>, options = ''): Vector[] {
  const usual = { encoding, options, chunks: '' };
  return cases(
    'text-decode-chunks',
    usual,
    tableOf(table, (chunks) => ({ chunks })),
  );
}
