import { concatBytes } from '../../../model/bytes.ts';
import { NANOSECONDS_PER_SECOND } from '../qzdf/clock.ts';
import { PUBLIC_KEY_LENGTH, type Signer, verifies } from '../qzdf/ml-dsa.ts';
import { be64 } from '../qzdf/preimage.ts';
import { refuse } from '../refusal.ts';
import { bodyFrame, type Envelope } from './wire.ts';

/** The wire also has codes for ML-DSA-44 (1) and ML-DSA-87 (3), which this chain does not take. */
export const ML_DSA_65 = 2;

export const STAMP_WINDOW = 30n * NANOSECONDS_PER_SECOND;

export function isFresh(stampTime: bigint, now: bigint): boolean {
  return stampTime >= now - STAMP_WINDOW && stampTime <= now + STAMP_WINDOW;
}

/** Any key will do: the chain compares it with no validator set. */
export function verifyStamp(envelope: Envelope, index: number, now: bigint): void {
  const { algorithm, stampTime, publicKey, signature } = envelope;
  const which = `envelope ${index}`;
  if (algorithm !== ML_DSA_65) {
    refuse('UNSUPPORTED', `${which} names algorithm ${algorithm}, which is not ML-DSA-65`);
  }
  if (!isFresh(stampTime, now)) refuse('AUTH', `${which} was not stamped within 30 s of now`);
  if (publicKey.length !== PUBLIC_KEY_LENGTH) {
    refuse('AUTH', `${which} has a key of ${publicKey.length} bytes, not ${PUBLIC_KEY_LENGTH}`);
  }
  if (!verifies(signature, signedMessage(envelope), publicKey)) {
    refuse('AUTH', `the signature of ${which} does not verify`);
  }
}

export function signEnvelope(envelope: Envelope, signer: Signer): Envelope {
  const signature = signer.sign(signedMessage(envelope));
  return { ...envelope, publicKey: signer.publicKey, signature };
}

function signedMessage({ body, stamp, stampTime }: Envelope): Uint8Array {
  return concatBytes([bodyFrame.encode(body), stamp, be64(stampTime)]);
}
