import { shake256 } from '@noble/hashes/sha3.js';
import { concatBytes, utf8 } from '../../../model/bytes.ts';
import type { Definition, Intent } from '../corpus/definition.ts';
import { NETWORK_ID } from '../values.ts';
import { HEADER } from '../zap/reader.ts';
import { writeUint } from '../zap/writer.ts';

export const MAX_I64 = 2n ** 63n - 1n;
export const MIN_I64 = -(2n ** 63n);

/** A vector's name after its chain's prefix, its payload, and the answer that it is meant to get. */
export type Case = [name: string, payload: Uint8Array, intent: Intent];

export function define(chain: string, op: string, cases: Case[]): Definition[] {
  return cases.map(([name, payload, intent]) => ({ id: `${chain}_${name}`, op, payload, intent }));
}

export function defineIdentity(chain: string): Definition[] {
  const intent = { parse: 'ok', syntactic: `network=${NETWORK_ID}`, exec: 'OK' };
  return define(chain, 'identity', [['IDENTITY', utf8('never read'), intent]]);
}

/** Arbitrary bytes, the same for the same name. */
export function named(name: string, length = 32): Uint8Array {
  return shake256(utf8(`lockstep ${name}`), { dkLen: length });
}

export function withBitFlipped(bytes: Uint8Array, offset: number): Uint8Array {
  return bytes.with(offset, bytes.at(offset)! ^ 1);
}

/** A message with zeros after it that its size field covers. */
export function withSlack(message: Uint8Array, count: number): Uint8Array {
  const longer = concatBytes([message, new Uint8Array(count)]);
  writeUint(longer, HEADER.size, 4, longer.length);
  return longer;
}
