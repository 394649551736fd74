import { FAULTS, RunTimeError } from '../runtime/language.ts';
import type { Session } from '../runtime/session.ts';
import { display, isInt, typeName, type Value } from './values.ts';

/** Gives `undefined` for arguments of the wrong type. */
type Body = (session: Session, first: Value, second: Value) => Value | undefined;

/** By name and number of arguments. */
const BODIES: Record<string, Body> = {
  'print/0': () => null,
  'print/1': (session, value) => emit(session, display(value)),
  'println/0': (session) => emit(session, '\n'),
  'println/1': (session, value) => emit(session, `${display(value)}\n`),
  'type_of/1': (_, value) => typeName(value),
  'len/1': (session, text) => (typeof text === 'string' ? session.scalarCount(text) : undefined),
  'bytes_len/1': (_, bytes) => (bytes instanceof Uint8Array ? bytes.length : undefined),
  'byte_at/2': (_, bytes, index) => {
    if (!(bytes instanceof Uint8Array) || !isInt(index)) return undefined;
    if (index < 0 || index >= bytes.length) throw new RunTimeError(FAULTS.byteIndex);
    return bytes[Number(index)];
  },
};

function emit(session: Session, text: string): null {
  session.write(text);
  return null;
}

export function callNative(name: string, args: Value[], session: Session): Value {
  if (name.startsWith('volatile_')) throw new RunTimeError(FAULTS.volatile);
  const result = BODIES[`${name}/${args.length}`]?.(session, args[0]!, args[1]!);
  if (result === undefined) throw new RunTimeError(FAULTS.arguments(name, args.map(typeName)));
  return result;
}
