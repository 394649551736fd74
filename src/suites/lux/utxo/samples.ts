import { secp256k1 } from '@noble/curves/secp256k1.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8 } from '../../../model/bytes.ts';
import { type Intent, refusedLater } from '../corpus/definition.ts';
import { filled } from '../corpus/kit.ts';
import type { Owner } from './outputs.ts';

// What the corpora of P and X are both made from.

/** Breaks no rule, and then finds nothing on the empty chain to spend. */
export const UNFUNDED = refusedLater('LEDGER');
export const SEAM_PRESENT: Intent = { parse: 'ok', syntactic: '-', exec: 'PRESENT' };

export function letters(length: number): Uint8Array {
  return filled('a'.charCodeAt(0), length);
}

/** Each address is 20 copies of its byte. */
export function ownedBy(addressBytes: number[], threshold = 1, locktime = 0n): Owner {
  return { locktime, threshold, addresses: addressBytes.map((byte) => filled(byte, 20)) };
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
