import { concatBytes, fromHex, utf8 } from '../../../model/bytes.ts';
import type { Vector } from '../../../model/vector.ts';
import type { Args, Op } from '../ops/ops.ts';
import { writePayload } from '../ops/payload.ts';
import type { RuleId } from '../rules.ts';

/** By rule, and then by name. */
export type Table<Case> = Partial<Record<RuleId, Record<string, Case>>>;

export const NONE = new Uint8Array();
export const MESSAGE = utf8('Three columns, one answer.');

/** Each case says how it differs from `usual`. */
export function cases<Name extends Op>(
  op: Name,
  usual: Args<Name, Uint8Array>,
  table: Table<Partial<Args<Name, Uint8Array>>>,
): Vector[] {
  return vectorsOf(op, table, (changes) =>
    writePayload(op, { ...usual, ...changes } as typeof usual),
  );
}

/** For an op whose payload is bare. Text stands for its UTF-8. */
export function documents(op: Op, table: Table<Uint8Array | string>): Vector[] {
  return vectorsOf(op, table, (input) => (typeof input === 'string' ? utf8(input) : input));
}

function vectorsOf<Case>(op: Op, table: Table<Case>, write: (one: Case) => Uint8Array): Vector[] {
  return Object.entries(table).flatMap(([rule, named]) =>
    Object.entries(named).map(([name, one]) => ({
      id: `${rule}.${name}`,
      group: rule.split('.')[0]!,
      op,
      payload: write(one),
    })),
  );
}

/** For cases that are written in a shorthand. */
export function mapTable<Short, Case>(
  table: Table<Short>,
  expand: (one: Short) => Case,
): Table<Case> {
  return each(Object.entries(table), ([rule, named]) => [
    rule,
    each(Object.entries(named), ([name, one]) => [name, expand(one)]),
  ]);
}

/** One named case for each item. */
export function each<Item, Case>(
  items: readonly Item[],
  make: (item: Item) => [name: string, one: Case],
): Record<string, Case> {
  return Object.fromEntries(items.map(make));
}

export function hex(digits: string): Uint8Array {
  return fromHex(digits.replaceAll(' ', ''));
}

/** Bytes that count up from `first`: easy to recognise in a hex view. */
export function counting(length: number, first = 1): Uint8Array {
  return Uint8Array.from({ length }, (_, index) => first + index);
}

export function filled(length: number, byte: number): Uint8Array {
  return new Uint8Array(length).fill(byte);
}

export function join(...parts: Uint8Array[]): Uint8Array {
  return concatBytes(parts);
}

/** A negative offset counts from the end. */
export function flipped(bytes: Uint8Array, offset: number, mask = 1): Uint8Array {
  return bytes.with(offset, bytes.at(offset)! ^ mask);
}
