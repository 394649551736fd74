import { utf8 } from '../../../../model/bytes.ts';
import { refusedLater } from '../../corpus/definition.ts';
import { filled, NONE } from '../../corpus/kit.ts';
import { named } from '../../qzdf/corpus-kit.ts';
import { PUBLIC_KEY_LENGTH } from '../../qzdf/ml-dsa.ts';
import { addressOf, PAYER, signTransaction } from '../identity.ts';
import { type Operation, OPERATIONS } from '../operations.ts';
import type { Document, Member } from '../schemas.ts';
import { type Content, type Transaction, transactionMessages } from '../wire.ts';

/**
 * The answer to an unsigned transaction that is well formed. Signatures do not compress, so a vector
 * is signed only if it is about a rule that comes after them.
 */
export const WELL_FORMED = refusedLater('AUTH');

export const REGISTER: Document<'register'> = {
  digest: named('ciphertext'),
  type: 4n,
  level: 2n,
  size: 65_536n,
};

export const GRANT: Document<'grant'> = {
  grantee: named('grantee', 20),
  operations: 5n,
  expiry: 86_400n,
};

export const REVOKE: Document<'revoke'> = { reason: 'key left on a train' };

export const REQUEST: Document<'request'> = {
  permitId: named('permit'),
  callback: named('callback', 20),
  selector: named('selector', 4),
  expiry: 7200n,
};

export const FULFILL: Document<'fulfill'> = { result: named('result') };

export const ADVANCE: Document<'advance'> = {
  epoch: 1n,
  committee: [member(1), member(2)],
  threshold: 2n,
  publicKey: Uint8Array.of(0xfb, 0xff, 0xbf, 0x01),
};

/** Any bytes of the right length are a key, so these are ones that compress. */
export function member(seat: number, changes: Partial<Member> = {}): Member {
  return {
    node_id: filled(seat, 20),
    public_key: filled(seat, PUBLIC_KEY_LENGTH),
    weight: 10n,
    index: BigInt(seat),
    ...changes,
  };
}

export const register = builder(1, OPERATIONS.register, REGISTER, 'tfhe-n11');
export const grant = builder(2, OPERATIONS.grant, GRANT);
export const revoke = builder(3, OPERATIONS.revoke, REVOKE);
export const request = builder(4, OPERATIONS.request, REQUEST, 'bgv-n13');
export const fulfill = builder(5, OPERATIONS.fulfill, FULFILL);
export const advance = builder(6, OPERATIONS.advance, ADVANCE);

export function unsigned(content: Content, changes: Partial<Transaction> = {}): Uint8Array {
  return transactionMessages.encode({ ...content, publicKey: NONE, signature: NONE, ...changes });
}

export function signed(content: Content, signer = PAYER): Uint8Array {
  const payer = addressOf(signer.publicKey);
  return transactionMessages.encode(signTransaction({ ...content, payer }, signer));
}

type Builder<Payload> = (values?: Partial<Payload>, changes?: Partial<Content>) => Content;

/** Content with the usual values but for those given, and with the subject that they call for. */
function builder<Payload>(
  type: number,
  operation: Operation<Payload>,
  usual: Payload,
  usualScheme = '',
): Builder<Payload> {
  return (values = {}, changes = {}) => {
    const payload = { ...usual, ...values };
    const scheme = changes.scheme ?? utf8(usualScheme);
    return {
      type,
      payer: addressOf(PAYER.publicKey),
      subject: operation.subject?.(payload, scheme) ?? named('subject'),
      gasLimit: 750_000n,
      nonce: 1n,
      scheme,
      payload: utf8(operation.schema.write(payload)),
      ...changes,
    };
  };
}
