import { sha256 } from '@noble/hashes/sha2.js';
import { base58 } from '@scure/base';
import { concatBytes, equalBytes } from '../../../../model/bytes.ts';
import { type GoType, refuseKind } from './go-type.ts';
import { quote, spelling, unquote } from './strings.ts';
import { refuseJson } from './syntax.ts';

export const u8 = integer('u8', 0n, 2n ** 8n - 1n);
export const u32 = integer('u32', 0n, 2n ** 32n - 1n);
export const u64 = integer('u64', 0n, 2n ** 64n - 1n);
export const i64 = integer('i64', -(2n ** 63n), 2n ** 63n - 1n);

export const string: GoType<string> = {
  shape: { kind: 'string' },
  zero: () => '',
  read(node, current, { source }) {
    if (node.kind === 'null') return current;
    if (node.kind !== 'string') refuseKind(node, 'a string');
    return unquote(source, node);
  },
  write: quote,
};

export const ID_LENGTH = 20;
export const address = shortId('an address', '');
export const nodeId = shortId('a node id', 'NodeID-');

/** Base58 of the value and the last four bytes of its SHA-256. */
export function toCb58(value: Uint8Array): string {
  return base58.encode(concatBytes([value, checksum(value)]));
}

function integer(name: string, min: bigint, max: bigint): GoType<bigint> {
  // Go goes by spelling: 1.0 and 1e2 are not integers, and -0 is not unsigned.
  const digits = min < 0n ? /^-?\d{1,20}$/ : /^\d{1,20}$/;
  return {
    shape: { kind: 'integer', min, max },
    zero: () => 0n,
    read(node, current, { source }) {
      if (node.kind === 'null') return current;
      if (node.kind !== 'number') refuseKind(node, name);
      const text = spelling(source, node);
      const value = digits.test(text) ? BigInt(text) : undefined;
      if (value === undefined || value < min || value > max) {
        refuseJson(`a number that does not fit ${name}`, node.start);
      }
      return value;
    },
    write: String,
  };
}

/** Lux's id types read the raw token themselves, so escapes in it are not decoded. */
function shortId(name: string, prefix: string): GoType<Uint8Array> {
  return {
    shape: { kind: 'id', prefix },
    zero: () => new Uint8Array(ID_LENGTH),
    read(node, current, { source }) {
      if (node.kind === 'null') return current;
      if (node.kind !== 'string') refuseKind(node, name);
      const text = spelling(source, node).slice(1, -1);
      if (text === '' || text === 'null') return current;
      const id = text.startsWith(prefix) ? idFromCb58(text.slice(prefix.length)) : undefined;
      if (!id) refuseJson(`a string that is not ${name}`, node.start);
      return id;
    },
    write: (value) => `"${prefix}${toCb58(value)}"`,
  };
}

function idFromCb58(text: string): Uint8Array | undefined {
  // An id and its checksum take at most 33 digits, and decoding base58 is quadratic.
  if (!/^[1-9A-HJ-NP-Za-km-z]{1,33}$/.test(text)) return undefined;
  const decoded = base58.decode(text);
  const id = decoded.slice(0, ID_LENGTH);
  return equalBytes(decoded.subarray(ID_LENGTH), checksum(id)) ? id : undefined;
}

function checksum(value: Uint8Array): Uint8Array {
  return sha256(value).subarray(-4);
}
