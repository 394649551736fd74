import { utf8 } from '../../../../model/bytes.ts';
import { ILL_FORMED, illFormed } from '../../corpus/definition.ts';
import { filled, NONE } from '../../corpus/kit.ts';
import { type Case, MAX_I64, MIN_I64, named } from '../../qzdf/corpus-kit.ts';
import { MAX_U64 } from '../../values.ts';
import type { Member } from '../schemas.ts';
import {
  advance,
  fulfill,
  grant,
  member,
  register,
  request,
  revoke,
  unsigned,
  WELL_FORMED,
} from './parts.ts';

const UNPRICED = illFormed('UNSUPPORTED');
const ZEROS = filled(0, 32);

/** The rules behind `syntactic`, other than the JSON reader's. */
export function syntax(): Case[] {
  return [...envelope(), ...schemes(), ...operations(), ...committees()];
}

function envelope(): Case[] {
  const paddedTo = (length: number): Uint8Array =>
    unsigned(revoke(), { payload: utf8('{}'.padEnd(length)) });
  return [
    ['TYPE_ZERO', unsigned(register(), { type: 0 }), ILL_FORMED],
    ['TYPE_SEVEN', unsigned(register(), { type: 7 }), ILL_FORMED],
    ['PAYLOAD_LONGEST', paddedTo(131_072), WELL_FORMED],
    ['PAYLOAD_TOO_LONG', paddedTo(131_073), ILL_FORMED],
    ['KEY_SHORT', unsigned(register(), { publicKey: filled(1, 1951) }), ILL_FORMED],
    ['KEY_LONG', unsigned(register(), { publicKey: filled(1, 1953) }), ILL_FORMED],
    ['SIGNATURE_SHORT', unsigned(register(), { signature: filled(1, 3308) }), ILL_FORMED],
    ['SIGNATURE_LONG', unsigned(register(), { signature: filled(1, 3310) }), ILL_FORMED],
    ['NONCE_ZERO', unsigned(revoke(), { nonce: 0n }), ILL_FORMED],
  ];
}

function schemes(): Case[] {
  const priced = 'tfhe-n10 tfhe-n11 bfv-n13 bfv-n14 bgv-n13 bgv-n14 ckks-n13 ckks-n14 ckks-n15';
  const under = (scheme: string): Uint8Array => unsigned(register({}, { scheme: utf8(scheme) }));
  const scheme = utf8('rot13');
  return [
    ...priced
      .split(' ')
      .map((name): Case => [
        `SCHEME_${name.toUpperCase().replace('-', '_')}`,
        under(name),
        WELL_FORMED,
      ]),
    ['SCHEME_EMPTY', under(''), UNPRICED],
    ['SCHEME_UPPER_CASE', under('CKKS-N14'), UNPRICED],
    ['SCHEME_NAMES_OVERFLOW', under('overflow'), UNPRICED],
    ['SCHEME_LENGTH_BEFORE_PRICE', under('x'.repeat(33)), ILL_FORMED],
    ['SCHEME_OF_REQUEST', unsigned(request({}, { scheme })), UNPRICED],
    ['SCHEME_BEFORE_NONCE', unsigned(register(), { scheme, nonce: 0n, payload: NONE }), UNPRICED],
    ['KEY_BEFORE_SCHEME', unsigned(register(), { scheme, publicKey: filled(1, 1) }), ILL_FORMED],
    ['SCHEME_UNUSED_LONGEST', unsigned(grant({}, { scheme: filled(0xff, 32) })), WELL_FORMED],
    ['SCHEME_UNUSED_TOO_LONG', unsigned(grant({}, { scheme: filled(0xff, 33) })), ILL_FORMED],
  ];
}

function operations(): Case[] {
  const extremes = { type: 255n, level: MAX_I64, size: 2n ** 30n };
  const open = { grantee: filled(0, 20), operations: 15n, expiry: 0n };
  return [
    ['REGISTER_LEAST', unsigned(register({ type: 0n, level: 0n, size: 1n })), WELL_FORMED],
    ['REGISTER_GREATEST', unsigned(register(extremes)), WELL_FORMED],
    ['REGISTER_ZERO_DIGEST', unsigned(register({ digest: ZEROS })), ILL_FORMED],
    ['REGISTER_SIZE_ZERO', unsigned(register({ size: 0n })), ILL_FORMED],
    ['REGISTER_TOO_LARGE', unsigned(register({ size: 2n ** 30n + 1n })), ILL_FORMED],
    ['REGISTER_NEGATIVE_LEVEL', unsigned(register({ level: -1n })), ILL_FORMED],
    ['REGISTER_OTHER_SUBJECT', unsigned(register(), { subject: named('subject') }), ILL_FORMED],
    ['REGISTER_OTHER_SCHEME', unsigned(register(), { scheme: utf8('bfv-n13') }), ILL_FORMED],
    ['GRANT_ALL_TO_NOBODY', unsigned(grant(open, { subject: ZEROS })), WELL_FORMED],
    ['GRANT_NOTHING', unsigned(grant({ operations: 0n })), ILL_FORMED],
    ['GRANT_UNDEFINED_BIT', unsigned(grant({ operations: 16n })), ILL_FORMED],
    ['GRANT_TOP_BIT', unsigned(grant({ operations: 2n ** 31n + 1n })), ILL_FORMED],
    ['GRANT_NEGATIVE_EXPIRY', unsigned(grant({ expiry: -1n })), ILL_FORMED],
    ['REQUEST_NO_EXPIRY', unsigned(request({ expiry: 0n })), WELL_FORMED],
    ['REQUEST_ZERO_PERMIT', unsigned(request({ permitId: ZEROS })), ILL_FORMED],
    ['REQUEST_NEGATIVE_EXPIRY', unsigned(request({ expiry: MIN_I64 })), ILL_FORMED],
    ['FULFILL_LAST_BYTE', unsigned(fulfill({ result: ZEROS.with(-1, 1) })), WELL_FORMED],
    ['FULFILL_ZERO_RESULT', unsigned(fulfill({ result: ZEROS })), ILL_FORMED],
  ];
}

function committees(): Case[] {
  const seating = (...committee: Member[]): Uint8Array =>
    unsigned(advance({ committee, threshold: 1n }));
  const crowd = (size: number): Uint8Array =>
    seating(...Array.from({ length: size }, (_, seat) => member(seat)));
  const { node_id: firstId, public_key: firstKey } = member(1);
  return [
    [
      'COMMITTEE_EXTREMES',
      seating(member(0, { weight: 0n, index: MIN_I64 }), member(255, { weight: MAX_U64 })),
      WELL_FORMED,
    ],
    ['COMMITTEE_EMPTY', seating(), ILL_FORMED],
    ['COMMITTEE_FULL', crowd(32), WELL_FORMED],
    ['COMMITTEE_OVERFULL', crowd(33), ILL_FORMED],
    ['COMMITTEE_THRESHOLD_ZERO', unsigned(advance({ threshold: 0n })), ILL_FORMED],
    ['COMMITTEE_THRESHOLD_NEGATIVE', unsigned(advance({ threshold: -1n })), ILL_FORMED],
    ['COMMITTEE_THRESHOLD_ABOVE', unsigned(advance({ threshold: 3n })), ILL_FORMED],
    ['COMMITTEE_NO_SHARED_KEY', unsigned(advance({ publicKey: NONE })), ILL_FORMED],
    ['COMMITTEE_UNSORTED', seating(member(2), member(1)), ILL_FORMED],
    ['COMMITTEE_NODE_TWICE', seating(member(1), member(2, { node_id: firstId })), ILL_FORMED],
    ['COMMITTEE_KEY_SHORT', seating(member(1, { public_key: filled(1, 1951) })), ILL_FORMED],
    ['COMMITTEE_KEY_NIL', seating(member(1, { public_key: null })), ILL_FORMED],
    [
      'COMMITTEE_KEY_TWICE',
      seating(member(1), member(2), member(3, { public_key: firstKey })),
      ILL_FORMED,
    ],
    [
      'COMMITTEE_OTHER_SUBJECT',
      unsigned(advance(), { subject: advance({ epoch: 2n }).subject }),
      ILL_FORMED,
    ],
  ];
}
