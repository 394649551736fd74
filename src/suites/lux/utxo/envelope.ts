import { concatBytes, toHex } from '../../../model/bytes.ts';
import { refuse } from '../refusal.ts';
import { type Codec, message } from '../zap/codec.ts';
import { bytes, type Field, u32, type ValueOf } from '../zap/fields.ts';
import { declaredSize, HEADER_SIZE, readBytes, readUint } from '../zap/reader.ts';
import { within } from '../zap/trace.ts';

/** The signature scheme or feature that an envelope belongs to. */
export const FAMILY = {
  none: 0,
  secp256k1: 1,
  mlDsa: 2,
  slhDsa: 3,
  ed25519: 4,
  secp256r1: 5,
  schnorr: 6,
  bls: 7,
  nft: 8,
  property: 9,
} as const;

const PREFIX_SIZE = 2;

/** An envelope is a family byte, a shape byte and a ZAP message. */
export interface Shape<T> {
  shape: number;
  /** The families allowed, the usual one first. With none listed, the byte is ignored. */
  families: readonly number[];
  root: Field<T>;
}

type Shapes = Record<string, Shape<object>>;

export type Envelope<S extends Shapes> = {
  [Name in keyof S]: { type: Name; family?: number } & ValueOf<S[Name]['root']>;
}[keyof S];

/** A position that allows these envelopes and no others. */
export function envelopes<S extends Shapes>(position: string, shapes: S): Codec<Envelope<S>> {
  const allowed = Object.entries(shapes).map(([type, { shape, families, root }]) => ({
    type,
    shape,
    families,
    body: message(root),
  }));
  return {
    decode(buffer, trace) {
      if (buffer.length < PREFIX_SIZE) refuse('MALFORMED', `${position} has no envelope prefix`);
      const family = buffer[0]!;
      const found = allowed.find(
        ({ shape, families }) =>
          shape === buffer[1] && (families.length === 0 || families.includes(family)),
      );
      trace?.within('envelope', () => {
        const shown = `${found?.type ?? 'not allowed here'} (${prefixOf(buffer)})`;
        trace.value(buffer, 0, PREFIX_SIZE, 'data', shown);
      });
      if (!found) refuse('MALFORMED', `envelope ${prefixOf(buffer)} cannot be ${position}`);
      return Object.assign(found.body.decode(buffer.subarray(PREFIX_SIZE), trace), {
        type: found.type,
        family: found.families.length === 0 ? FAMILY.none : family,
      }) as Envelope<S>;
    },
    encode(value) {
      const { shape, families, body } = allowed.find(({ type }) => type === value.type)!;
      const prefix = Uint8Array.of(value.family ?? families[0] ?? FAMILY.none, shape);
      return concatBytes([prefix, body.encode(value)]);
    },
  };
}

function prefixOf(envelope: Uint8Array): string {
  return toHex(envelope.subarray(0, PREFIX_SIZE));
}

/** A count, then a `bytes` field with that many envelopes end to end. The rest is ignored. */
export function envelopeRun<T>(codec: Codec<T>): Field<T[]> {
  return {
    width: 12,
    read(opened, at) {
      const { trace } = opened;
      trace?.framing(opened.bytes, at, 4, 'length', 'count');
      const count = readUint(opened.bytes, at, 4);
      let rest = readBytes(opened, at + 4);
      const values: T[] = [];
      for (let index = 0; index < count; index++) {
        const size = declaredSize(rest.subarray(PREFIX_SIZE));
        const end = PREFIX_SIZE + size;
        if (size < HEADER_SIZE || end > rest.length) {
          refuse('MALFORMED', `envelope ${index} of ${count} does not fit in what remains`);
        }
        const envelope = rest.subarray(0, end);
        values.push(within(trace, index, () => codec.decode(envelope, trace)));
        rest = rest.subarray(end);
      }
      return values;
    },
    write(draft, at, values) {
      u32.write(draft, at, values.length);
      bytes.write(draft, at + 4, concatBytes(values.map((value) => codec.encode(value))));
    },
  };
}
