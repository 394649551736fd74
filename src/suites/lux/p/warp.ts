import { attempt, Refusal, refuse, type RefusalClass } from '../refusal.ts';
import { refuseIf } from '../utxo/checks.ts';
import { type Codec, message } from '../zap/codec.ts';
import { address, bytes, id, list, nested, struct, u32, u64 } from '../zap/fields.ts';
import { variants, viewedAs } from '../zap/variants.ts';
import { blsKey, blsSignature } from './records.ts';

const payloadOwner = struct(12, { threshold: [0, u32], addresses: [4, list(address)] });

/** Only ever viewed: every rule on a payload sits behind a spend, which the empty chain refuses. */
export const warpPayload = variants('warp payload', {
  Register: [
    1,
    struct(129, {
      network: [1, id],
      key: [33, blsKey],
      expiry: [81, u64],
      weight: [89, u64],
      node: [97, bytes],
      balanceOwner: [105, payloadOwner],
      deactivationOwner: [117, payloadOwner],
    }),
  ],
  Weight: [3, struct(49, { validation: [1, id], nonce: [33, u64], weight: [41, u64] })],
});

export const unsignedWarp = message(
  struct(44, {
    networkId: [0, u32],
    sourceChain: [4, id],
    payload: [36, nested(viewedAs(warpPayload))],
  }),
);

export const warpSignature = variants('warp signature', {
  BitSet: [0, struct(105, { bls: [1, blsSignature], signers: [97, bytes] })],
  Corona: [1, struct(17, { signers: [1, bytes], corona: [9, bytes] })],
  Hybrid: [
    3,
    struct(129, {
      bls: [1, blsSignature],
      signers: [97, bytes],
      corona: [105, bytes],
      keyLengths: [113, list(u32)],
      keys: [121, bytes],
    }),
  ],
});

export const signedWarp = message(
  struct(16, {
    unsigned: [0, nested(viewedAs(unsignedWarp))],
    signature: [8, nested(viewedAs(warpSignature))],
  }),
);

/** Parses a warp message as far as its fee needs, and gives the number of its signers. */
export function countWarpSigners(warp: Uint8Array): number {
  const { unsigned, signature } = openPart(signedWarp, warp, 'the warp message', 'SYNTACTIC');
  openPart(unsignedWarp, unsigned, 'the unsigned warp message', 'SYNTACTIC');
  const { signers } = openPart(warpSignature, signature, 'the warp signature', 'AUTH');
  refuseIf(signers[0] === 0, 'the warp signer bits begin with a zero byte');
  let count = 0;
  for (let byte of signers) for (; byte !== 0; byte &= byte - 1) count++;
  return count;
}

/** An unknown version or kind stays `UNSUPPORTED`. Any other failure takes the part's class. */
function openPart<T>(codec: Codec<T>, part: Uint8Array, name: string, verdict: RefusalClass): T {
  const value = attempt(() => codec.decode(part));
  if (!(value instanceof Refusal)) return value;
  return refuse(value.verdict === 'MALFORMED' ? verdict : value.verdict, `${name}: ${value.words}`);
}
