import { utf8 } from '../../../../model/bytes.ts';
import { ACCEPTED, LEDGER, REFUSED, UNAUTHORISED } from '../../corpus/definition.ts';
import { NONE } from '../../corpus/kit.ts';
import { type Case, named, withBitFlipped } from '../../qzdf/corpus-kit.ts';
import { Signer } from '../../qzdf/ml-dsa.ts';
import { MAX_U64 } from '../../values.ts';
import { addressOf, PAYER, signingPreimage, signTransaction } from '../identity.ts';
import type { Transaction } from '../wire.ts';
import {
  advance,
  fulfill,
  grant,
  member,
  register,
  request,
  revoke,
  signed,
  unsigned,
} from './parts.ts';

/** The rules behind `exec`. Vectors that share a key or a signature are adjacent, to compress. */
export function admission(): Case[] {
  const content = register();
  const good = signTransaction(content, PAYER);
  const spoiled = (changes: Partial<Transaction>): Uint8Array =>
    unsigned(content, { ...good, ...changes });
  const elsewhere = PAYER.sign(signingPreimage(content, named('other chain')));
  const stranger = new Signer(named('stranger'));
  const seated = [member(1, { public_key: stranger.publicKey })];
  return [
    ['REGISTER', spoiled({}), ACCEPTED],
    ['SIGNED_OTHER_GAS_LIMIT', spoiled({ gasLimit: content.gasLimit + 1n }), UNAUTHORISED],
    ['SIGNED_OTHER_PAYLOAD', spoiled({ payload: register({ level: 3n }).payload }), UNAUTHORISED],
    ['SIGNATURE_BEFORE_NONCE', spoiled({ nonce: 2n }), UNAUTHORISED],
    [
      'SIGNATURE_FLIPPED',
      spoiled({ signature: withBitFlipped(good.signature, 2000) }),
      UNAUTHORISED,
    ],
    ['SIGNATURE_BAD_HINTS', spoiled({ signature: good.signature.with(-1, 0xff) }), UNAUTHORISED],
    ['KEY_ABSENT', spoiled({ publicKey: NONE }), UNAUTHORISED],
    ['SIGNATURE_ABSENT', spoiled({ signature: NONE }), UNAUTHORISED],
    ['SIGNED_FOR_OTHER_CHAIN', spoiled({ signature: elsewhere }), UNAUTHORISED],
    ['GRANT', signed(grant()), LEDGER],
    ['REVOKE', signed(revoke()), LEDGER],
    ['REQUEST', signed(request()), LEDGER],
    ['FULFILL', signed(fulfill()), LEDGER],
    ['ADVANCE', signed(advance()), ACCEPTED],
    ['ADVANCE_SAME_EPOCH', signed(advance({ epoch: 0n })), REFUSED],
    ['ADVANCE_SKIPS_EPOCH', signed(advance({ epoch: 2n ** 32n + 1n })), REFUSED],
    ['GAS_LIMIT_ZERO', signed(register({}, { gasLimit: 0n, scheme: utf8('ckks-n15') })), ACCEPTED],
    ['NONCE_TWO', signed(register({}, { nonce: 2n })), REFUSED],
    ['NONCE_BEFORE_LOOKUP', signed(revoke({}, { nonce: MAX_U64 })), REFUSED],
    ['STRANGER_SIGNS_AS_PAYER', spoiled(signTransaction(content, stranger)), UNAUTHORISED],
    ['STRANGER_NAMED_AS_PAYER', spoiled({ payer: addressOf(stranger.publicKey) }), UNAUTHORISED],
    ['STRANGER_HAS_NO_FUNDS', signed(content, stranger), LEDGER],
    [
      'STRANGER_SEATS_ITSELF',
      signed(advance({ committee: seated, threshold: 1n }), stranger),
      REFUSED,
    ],
  ];
}
