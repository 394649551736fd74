import { compareBytes, fromBase64, toBase64, utf8 } from '../../../../model/bytes.ts';
import { type GoType, refuseKind, type Reading } from './go-type.ts';
import { u8 } from './scalars.ts';
import { foldName, quote, unquote } from './strings.ts';
import { refuseJson, type JsonNode } from './syntax.ts';

/** `[N]byte`. Missing elements become zero, and surplus ones are dropped unexamined. */
export function byteArray(length: number): GoType<Uint8Array> {
  return {
    shape: { kind: 'array', length },
    zero: () => new Uint8Array(length),
    read(node, current, reading) {
      if (node.kind === 'null') return current;
      if (node.kind !== 'array') refuseKind(node, `an array of ${length} bytes`);
      return current.map((old, index) => {
        const item = node.items[index];
        return item ? Number(u8.read(item, BigInt(old), reading)) : 0;
      });
    },
    write: (value) => `[${value.join(',')}]`,
  };
}

/** The backing array of each decoded slice. A repeated member can bring its hidden tail back. */
const byteSlots = new WeakMap<Uint8Array, bigint[]>();

/** `[]byte`: base64, or an array of numbers. `null` stands for Go's nil. */
export const bytes: GoType<Uint8Array | null> = {
  shape: { kind: 'bytes' },
  zero: () => null,
  read(node, current, reading) {
    if (node.kind === 'null') return null;
    if (node.kind === 'string') return readBase64(node, reading);
    if (node.kind !== 'array') refuseKind(node, 'base64 or an array of bytes');
    const slots = current ? (byteSlots.get(current) ?? Array.from(current, BigInt)) : [];
    const value = Uint8Array.from(readOnto(slots, node.items, u8, reading), Number);
    byteSlots.set(value, slots);
    return value;
  },
  write: (value) => (value ? `"${toBase64(value)}"` : 'null'),
};

export function list<T>(element: GoType<T>): GoType<T[] | null> {
  const backing = new WeakMap<T[], T[]>();
  return {
    shape: { kind: 'list', element: element.shape },
    zero: () => null,
    read(node, current, reading) {
      if (node.kind === 'null') return null;
      if (node.kind !== 'array') refuseKind(node, 'an array');
      const slots = (current && backing.get(current)) ?? [];
      const value = readOnto(slots, node.items, element, reading);
      backing.set(value, slots);
      return value;
    },
    write: (value) => (value ? `[${value.map((item) => element.write(item)).join(',')}]` : 'null'),
  };
}

/** `map[string]T`. A repeated key starts again from zero, and a repeated map adds to the first. */
export function map<T>(element: GoType<T>): GoType<Map<string, T> | null> {
  return {
    shape: { kind: 'map', element: element.shape },
    zero: () => null,
    read(node, current, reading) {
      if (node.kind === 'null') return null;
      if (node.kind !== 'object') refuseKind(node, 'an object');
      const entries = current ?? new Map<string, T>();
      for (const { name, value } of node.members) {
        entries.set(unquote(reading.source, name), element.read(value, element.zero(), reading));
      }
      return entries;
    },
    write(entries) {
      if (!entries) return 'null';
      const sorted = [...entries].sort(([a], [b]) => compareBytes(utf8(a), utf8(b)));
      return writeObject(sorted.map(([key, value]) => [key, element.write(value)]));
    },
  };
}

/** Members are written in the order in which they are given here. */
export function struct<T extends object>(members: { [K in keyof T]: GoType<T[K]> }): GoType<T> {
  const names = Object.keys(members) as (keyof T & string)[];
  const byFoldedName = new Map(names.map((name) => [foldName(name), name]));
  return {
    shape: { kind: 'struct', members: names.map((name) => [name, members[name].shape]) },
    zero: () => Object.fromEntries(names.map((name) => [name, members[name].zero()])) as T,
    read(node, current, reading) {
      if (node.kind === 'null') return current;
      if (node.kind !== 'object') refuseKind(node, 'an object');
      for (const member of node.members) {
        const given = unquote(reading.source, member.name) as keyof T & string;
        const name = Object.hasOwn(members, given) ? given : byFoldedName.get(foldName(given));
        if (name !== undefined) {
          current[name] = members[name].read(member.value, current[name], reading);
        } else if (reading.unknownMembers === 'refuse') {
          refuseJson('a member that the schema lacks', member.name.start);
        }
      }
      return current;
    },
    write: (value) => writeObject(names.map((name) => [name, members[name].write(value[name])])),
  };
}

/** Applies each item to its slot and gives the visible part. Only `[]` discards the slots. */
function readOnto<T>(slots: T[], items: JsonNode[], element: GoType<T>, reading: Reading): T[] {
  if (items.length === 0) slots.length = 0;
  return items.map((item, index) => {
    slots[index] = element.read(item, slots[index] ?? element.zero(), reading);
    return slots[index];
  });
}

/** Go skips line breaks anywhere, insists on padding, and ignores the last group's spare bits. */
function readBase64(node: JsonNode, { source }: Reading): Uint8Array {
  const text = unquote(source, node).replace(/[\r\n]/g, '');
  if (text.length % 4 !== 0 || /[^A-Za-z0-9+/]/.test(text.replace(/==?$/, ''))) {
    refuseJson('a string that is not padded base64', node.start);
  }
  return fromBase64(text);
}

function writeObject(members: [name: string, json: string][]): string {
  return `{${members.map(([name, json]) => `${quote(name)}:${json}`).join(',')}}`;
}
