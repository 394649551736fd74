import { fromUtf8, toHex } from '../../../model/bytes.ts';
import { refuse } from '../refusal.ts';
import type { Field } from './fields.ts';
import { openMessage } from './reader.ts';
import type { Trace } from './trace.ts';
import { Draft, writeMessage } from './writer.ts';

/** A format of whole byte strings. `decode` says no by calling `refuse`. */
export interface Codec<T> {
  /** A trace is for viewing only: with one, a message that is cut short is read all the same. */
  decode(bytes: Uint8Array, trace?: Trace): T;
  encode(value: T): Uint8Array;
}

export type Decoded<C> = C extends Codec<infer T> ? T : never;

function opaque(show: (bytes: Uint8Array) => string): Codec<Uint8Array> {
  return {
    decode(bytes, trace) {
      trace?.value(bytes, 0, bytes.length, 'data', show(bytes));
      return bytes;
    },
    encode: (bytes) => bytes,
  };
}

/** Bytes with no structure, shown in hex. */
export const raw = opaque(toHex);
/** The same, shown as text. They need not be UTF-8. */
export const rawText = opaque(fromUtf8);

export interface MessageRules {
  /** Refuse bytes after the message. ZAP itself ignores them. */
  exact?: boolean;
  /** Refuse a root object that runs past the end. ZAP itself reads the rest as zero. */
  wholeRoot?: boolean;
}

/** A ZAP message with this root object. */
export function message<T>(root: Field<T>, rules: MessageRules = {}): Codec<T> {
  return {
    decode(buffer, trace) {
      const opened = openMessage(buffer, trace);
      const size = opened.bytes.length;
      trace?.framing(buffer, size, buffer.length - size, 'region', 'trailing bytes');
      if (rules.exact && size < buffer.length && !trace) {
        refuse('MALFORMED', `the message takes only ${size} of the ${buffer.length} bytes`);
      }
      if (rules.wholeRoot && opened.root + root.width > size && !trace) {
        refuse('MALFORMED', 'the root object runs past the end of its message');
      }
      return root.read(opened, opened.root);
    },
    encode(value) {
      const draft = new Draft(root.width);
      root.write(draft, 0, value);
      return writeMessage(draft);
    },
  };
}

/** No bytes at all stand for `undefined`. */
export function optional<T>(codec: Codec<T>): Codec<T | undefined> {
  return {
    decode: (bytes, trace) => (bytes.length === 0 ? undefined : codec.decode(bytes, trace)),
    encode: (value) => (value === undefined ? new Uint8Array(0) : codec.encode(value)),
  };
}
