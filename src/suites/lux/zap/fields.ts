import { concatBytes, toHex } from '../../../model/bytes.ts';
import { refuse } from '../refusal.ts';
import { type Codec, raw, rawText } from './codec.ts';
import { type Message, readBytes, readList, readPointer, readUint } from './reader.ts';
import { within } from './trace.ts';
import { Draft, writeUint } from './writer.ts';

/** How a value sits in an object: `width` bytes in place, and perhaps more behind a pointer. */
export interface Field<T> {
  width: number;
  read(message: Message, at: number): T;
  write(draft: Draft, at: number, value: T): void;
}

export type ValueOf<F> = F extends Field<infer T> ? T : never;

function uint(width: number): Field<number> {
  return {
    width,
    read({ bytes, trace }, at) {
      const value = readUint(bytes, at, width);
      trace?.value(bytes, at, width, 'integer', String(value));
      return value;
    },
    write: (draft, at, value) => writeUint(draft.fixed, at, width, value),
  };
}

function int64(signed: boolean): Field<bigint> {
  return {
    width: 8,
    read({ bytes, trace }, at) {
      if (at + 8 > bytes.length) return 0n;
      const high = readUint(bytes, at + 4, 4);
      const low = BigInt(readUint(bytes, at, 4));
      const value = high === 0 ? low : (BigInt(signed ? high | 0 : high) << 32n) + low;
      trace?.value(bytes, at, 8, 'integer', String(value));
      return value;
    },
    write: (draft, at, value) => new DataView(draft.fixed.buffer).setBigUint64(at, value, true),
  };
}

export const u8 = uint(1);
export const u32 = uint(4);
export const u64 = int64(false);
export const i64 = int64(true);

/** Raw bytes in place. They read as zeros unless all of them are in range. */
export function fixed(width: number): Field<Uint8Array> {
  return {
    width,
    read({ bytes, trace }, at) {
      if (at + width > bytes.length) return new Uint8Array(width);
      const value = bytes.subarray(at, at + width);
      trace?.value(bytes, at, width, 'data', toHex(value));
      return value;
    },
    write(draft, at, value) {
      if (value.length !== width) throw new RangeError(`need ${width} bytes, not ${value.length}`);
      draft.fixed.set(value, at);
    },
  };
}

export const id = fixed(32);
export const address = fixed(20);

/** A `bytes` field whose content has a format of its own. */
export function nested<T>(codec: Codec<T>): Field<T> {
  return {
    width: 8,
    read: (message, at) => codec.decode(readBytes(message, at), message.trace),
    write: (draft, at, value) => draft.payloads.push({ at, data: codec.encode(value) }),
  };
}

export const bytes = nested(raw);
export const text = nested(rawText);

/** Elements in place, one after another. They cannot hold pointers. */
export function list<T>(element: Field<T>): Field<T[]> {
  const stride = element.width;
  return {
    width: 8,
    read(message, at) {
      const { start, count } = readList(message, at, stride);
      const values: T[] = [];
      for (let index = 0; index < count; index++) {
        values.push(readAs(index, element, message, start + index * stride));
      }
      return values;
    },
    write(draft, at, values) {
      const elements = new Draft(stride * values.length);
      values.forEach((value, index) => element.write(elements, index * stride, value));
      draft.lists.push({ at, elements: elements.fixed, count: values.length });
    },
  };
}

/** A list of pointers to objects. A null pointer is refused. */
export function pointerList<T>(object: Field<T>): Field<T[]> {
  const slots = list<T>({
    ...object,
    width: 4,
    read(message, at) {
      const target = readPointer(message, at) ?? refuse('MALFORMED', 'a listed object is null');
      return object.read(message, target);
    },
  });
  return {
    ...slots,
    write(draft, at, values) {
      const objects = values.map((value) => {
        const child = new Draft(object.width);
        object.write(child, 0, value);
        return child;
      });
      draft.objectLists.push({ at, objects });
    },
  };
}

/**
 * Items of any length: a list of their lengths, then a `bytes` field with the items end to end.
 * With `exact`, bytes left over after the last item are refused.
 */
export function blobList<T>(item: Codec<T>, { exact = false } = {}): Field<T[]> {
  return {
    width: 16,
    read(message, at) {
      const { trace } = message;
      const { start, count } = within(trace, 'lengths', () => readList(message, at, 4));
      const blob = within(trace, 'blob', () => readBytes(message, at + 8));
      const items: T[] = [];
      let used = 0;
      for (let index = 0; index < count; index++) {
        within(trace, index, () => {
          trace?.framing(message.bytes, start + 4 * index, 4, 'length', 'length');
          const end = used + readUint(message.bytes, start + 4 * index, 4);
          if (end > blob.length) refuse('MALFORMED', `item ${index} runs past the end of its blob`);
          items.push(item.decode(blob.subarray(used, end), trace));
          used = end;
        });
      }
      if (exact && used < blob.length) refuse('MALFORMED', 'bytes remain after the last item');
      return items;
    },
    write(draft, at, values) {
      const items = values.map((value) => item.encode(value));
      const lengths = items.map(({ length }) => length);
      list(u32).write(draft, at, lengths);
      bytes.write(draft, at + 8, concatBytes(items));
    },
  };
}

/** Each field's offset and type, by ascending offset. One named `''` adds nothing to its labels. */
export type Layout = Record<string, readonly [offset: number, field: Field<unknown>]>;

export type Fields<L extends Layout> = { -readonly [Name in keyof L]: ValueOf<L[Name][1]> };

/** An object, a list's record, or a group of fields inside either. Gaps are written as zeros. */
export function struct<L extends Layout>(width: number, layout: L): Field<Fields<L>> {
  const members = Object.entries(layout).map(([name, [offset, field]]) => ({
    name,
    offset,
    field,
  }));
  return {
    width,
    read(message, at) {
      const value: Record<string, unknown> = {};
      for (const { name, offset, field } of members) {
        value[name] = readAs(name, field, message, at + offset);
      }
      return value as Fields<L>;
    },
    write(draft, at, value) {
      for (const { name, offset, field } of members) field.write(draft, at + offset, value[name]);
    },
  };
}

/** The same bytes, seen as another type. */
export function convert<Wire, T>(
  field: Field<Wire>,
  fromWire: (wire: Wire) => T,
  toWire: (value: T) => Wire,
): Field<T> {
  return {
    width: field.width,
    read: (message, at) => fromWire(field.read(message, at)),
    write: (draft, at, value) => field.write(draft, at, toWire(value)),
  };
}

/** Reads a field under a name. Unlike `within`, it makes no closure when nothing is traced. */
function readAs<T>(step: string | number, field: Field<T>, message: Message, at: number): T {
  const { trace } = message;
  return trace ? trace.within(step, () => field.read(message, at)) : field.read(message, at);
}
