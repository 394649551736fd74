import { bls12_381 } from '@noble/curves/bls12-381.js';
import { refuse } from '../refusal.ts';
import { refuseIf } from '../utxo/checks.ts';

export const POSSESSION_TAG = 'BLS_POP_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_';

/** The proof must be the key's signature over its own 48 bytes. */
export function checkPossession({ key, proof }: { key: Uint8Array; proof: Uint8Array }): void {
  const { G1, G2, longSignatures } = bls12_381;
  const publicKey = subgroupPoint(G1.Point, key) ?? refuse('SYNTACTIC', 'a BLS key is not valid');
  const signature =
    subgroupPoint(G2.Point, proof) ?? refuse('AUTH', 'a proof of possession is no BLS signature');
  const holds = longSignatures.verify(
    signature,
    longSignatures.hash(key, POSSESSION_TAG),
    publicKey,
  );
  refuseIf(!holds, 'a proof of possession was not made by its key');
}

/** Decoding checks the flags, the range, the curve and the subgroup, and throws if one fails. */
function subgroupPoint<P extends { is0: () => boolean }>(
  group: { fromBytes: (bytes: Uint8Array) => P },
  compressed: Uint8Array,
): P | undefined {
  try {
    const point = group.fromBytes(compressed);
    return point.is0() ? undefined : point;
  } catch {
    return undefined;
  }
}
