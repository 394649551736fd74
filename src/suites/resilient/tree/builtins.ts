import { FAULTS, RunTimeError, VOLATILE_BUILTINS } from '../runtime/language.ts';
import type { Session } from '../runtime/session.ts';
import { textOf, typeOf, type Value } from './values.ts';

export function callBuiltin(name: string, args: Value[], session: Session): Value {
  const [first, second] = args;
  if ((name === 'print' || name === 'println') && args.length <= 1) {
    if (first !== undefined) session.write(textOf(first));
    if (name === 'println') session.write('\n');
    return null;
  }
  if (first !== undefined && args.length === 1) {
    if (name === 'type_of') return typeOf(first);
    if (name === 'len' && typeof first === 'string') return BigInt(session.scalarCount(first));
    if (name === 'bytes_len' && first instanceof Uint8Array) return BigInt(first.length);
  }
  if (name === 'byte_at' && args.length === 2) {
    if (first instanceof Uint8Array && typeof second === 'bigint') {
      const byte = first[Number(second)];
      if (byte === undefined) throw new RunTimeError(FAULTS.byteIndex);
      return BigInt(byte);
    }
  }
  if (VOLATILE_BUILTINS.has(name)) throw new RunTimeError(FAULTS.volatile);
  throw new RunTimeError(FAULTS.arguments(name, args.map(typeOf)));
}
