import { attempt, Refusal, refuse } from '../refusal.ts';
import { type Codec, message, type MessageRules, raw } from './codec.ts';
import type { Field, ValueOf } from './fields.ts';
import { readUint } from './reader.ts';
import { writeUint } from './writer.ts';

/** Each kind's tag and root object, by name. */
type Kinds = Record<string, readonly [tag: number, root: Field<object>]>;

export type Variant<K extends Kinds> = {
  [Name in keyof K]: { kind: Name } & ValueOf<K[Name][1]>;
}[keyof K];

/** A message whose root starts with a byte that says which kind it is. */
export function variants<K extends Kinds>(
  what: string,
  kinds: K,
  rules?: MessageRules,
): Codec<Variant<K>> {
  const byTag = new Map(Object.entries(kinds).map(([kind, [tag, root]]) => [tag, { kind, root }]));
  const anyKind: Field<Variant<K>> = {
    width: 1,
    read(opened, at) {
      const { bytes, trace } = opened;
      const tag = readUint(bytes, at, 1);
      const found = byTag.get(tag);
      trace?.within('kind', () => trace.value(bytes, at, 1, 'integer', found?.kind ?? String(tag)));
      if (!found) refuse('UNSUPPORTED', `no ${what} is of kind ${tag}`);
      return Object.assign(found.root.read(opened, at), { kind: found.kind }) as Variant<K>;
    },
    write(draft, at, value) {
      const [tag, root] = kinds[value.kind]!;
      writeUint(draft.fixed, at, 1, tag);
      root.write(draft, at, value);
    },
  };
  return {
    ...message(anyKind, rules),
    encode: (value) => message({ ...anyKind, width: kinds[value.kind]![1].width }).encode(value),
  };
}

/** Bytes that the parse leaves alone, and that a trace reads as `codec` as far as it can. */
export function viewedAs(codec: Codec<unknown>): Codec<Uint8Array> {
  return {
    ...raw,
    decode(bytes, trace) {
      if (!trace) return bytes;
      const understood = !(attempt(() => codec.decode(bytes, trace)) instanceof Refusal);
      return understood ? bytes : raw.decode(bytes, trace);
    },
  };
}
