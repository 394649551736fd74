import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8 } from '../../../model/bytes.ts';
import { Signer } from '../qzdf/ml-dsa.ts';
import { filledId } from '../values.ts';
import { ID_LENGTH } from './json/scalars.ts';
import { type Content, contentMessage, type Transaction } from './wire.ts';

export const CHAIN_ID = filledId(0x32);

/** The one key that the configured genesis funds and seats. Its seed is public: 1, 2, ... 32. */
export const PAYER = new Signer(Uint8Array.from({ length: 32 }, (_, index) => index + 1));

export function addressOf(publicKey: Uint8Array): Uint8Array {
  return sha256(publicKey).subarray(0, ID_LENGTH);
}

/** The chain id is signed but never sent, so a signature holds on one chain only. */
export function signingPreimage(content: Content, chainId = CHAIN_ID): Uint8Array {
  return concatBytes([utf8('fhevm/tx/'), chainId, contentMessage.encode(content)]);
}

export function signTransaction(content: Content, signer: Signer): Transaction {
  const signature = signer.sign(signingPreimage(content));
  return { ...content, publicKey: signer.publicKey, signature };
}
