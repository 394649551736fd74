import { secp256k1 } from '@noble/curves/secp256k1.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8 } from '../../../core/bytes.ts';
import { illFormed, type Intent, refusedLater } from '../corpus/definition.ts';
import type { Codec } from '../zap/codec.ts';
import { spansOf } from '../zap/inspect.ts';
import { readUint } from '../zap/reader.ts';
import { writeUint } from '../zap/writer.ts';
import type { Owner } from './outputs.ts';

// What the corpora of P and X are both made from.

export const NOTHING = new Uint8Array(0);
export const U64_MAX = 2n ** 64n - 1n;
export const U32_MAX = 2 ** 32 - 1;

/** Breaks no rule, and then finds nothing on the empty chain to spend. */
export const UNFUNDED = refusedLater('LEDGER');
export const ILL_FORMED = illFormed();
export const SEAM_PRESENT: Intent = { parse: 'ok', syntactic: '-', exec: 'PRESENT' };

export function filled(length: number, byte: number): Uint8Array {
  return new Uint8Array(length).fill(byte);
}

export function letters(length: number): Uint8Array {
  return filled(length, 'a'.charCodeAt(0));
}

/** Each address is 20 copies of its byte. */
export function ownedBy(addressBytes: number[], threshold = 1, locktime = 0n): Owner {
  return { locktime, threshold, addresses: addressBytes.map((byte) => filled(20, byte)) };
}

export const ALICE = ownedBy([0xa1]);
export const BOB = ownedBy([0xb0]);
/** Breaks the rule on owners: it needs two signers and has one. */
export const BAD_OWNER = ownedBy([0xa1], 2);

/** r, s and the recovery id, by the corpus's one key. */
export function sign(unsigned: Uint8Array): Uint8Array {
  const key = sha256(utf8('Lockstep corpus spending key'));
  const recovered = secp256k1.sign(unsigned, key, { format: 'recovered' });
  return concatBytes([recovered.subarray(1), recovered.subarray(0, 1)]);
}

/** A new value, or one made from the old. */
export type Edits = Record<string, number | ((old: number) => number)>;

/** Overwrites the start of fields, named as their labels are, to make what the writer never would. */
export function patched(codec: Codec<unknown>, bytes: Uint8Array, edits: Edits): Uint8Array {
  const spans = spansOf(codec, bytes);
  const result = bytes.slice();
  for (const [name, edit] of Object.entries(edits)) {
    const span = spans.find((each) => each.name === name);
    if (!span) throw new Error(`no field is labelled ${name}`);
    const width = Math.min(span.end - span.start, 4);
    const value = typeof edit === 'number' ? edit : edit(readUint(bytes, span.start, width));
    writeUint(result, span.start, width, value);
  }
  return result;
}
