import { ml_dsa65 } from '@noble/post-quantum/ml-dsa.js';

export const PUBLIC_KEY_LENGTH = 1952;
export const SIGNATURE_LENGTH = 3309;

/** Pure ML-DSA-65 (FIPS 204) with an empty context. A key or signature of another length fails. */
export function verifies(signature: Uint8Array, message: Uint8Array, key: Uint8Array): boolean {
  if (key.length !== PUBLIC_KEY_LENGTH || signature.length !== SIGNATURE_LENGTH) return false;
  return ml_dsa65.verify(signature, message, key);
}

/** A test key. It is generated on first use, so that loading the evaluator costs nothing. */
export class Signer {
  readonly #seed: Uint8Array;
  #keys: { publicKey: Uint8Array; secretKey: Uint8Array } | undefined;

  constructor(seed: Uint8Array) {
    this.#seed = seed;
  }

  get publicKey(): Uint8Array {
    return this.#generated().publicKey;
  }

  /** The deterministic variant, so that vectors and mutants are reproducible. */
  sign(message: Uint8Array): Uint8Array {
    return ml_dsa65.sign(message, this.#generated().secretKey, { extraEntropy: false });
  }

  #generated(): { publicKey: Uint8Array; secretKey: Uint8Array } {
    this.#keys ??= ml_dsa65.keygen(this.#seed);
    return this.#keys;
  }
}
