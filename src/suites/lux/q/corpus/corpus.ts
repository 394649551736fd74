import { concatBytes } from '../../../../model/bytes.ts';
import {
  ACCEPTED,
  type Corpus,
  illFormed,
  LEDGER,
  MALFORMED,
  refusedLater,
  UNAUTHORISED,
  UNSUPPORTED,
} from '../../corpus/definition.ts';
import { filled, NONE, patched, type Patches } from '../../corpus/kit.ts';
import { NOW } from '../../qzdf/clock.ts';
import {
  type Case,
  define,
  defineIdentity,
  MAX_I64,
  MIN_I64,
  named,
  withBitFlipped,
  withSlack,
} from '../../qzdf/corpus-kit.ts';
import { filledId, MAX_U64 } from '../../values.ts';
import { blockFrame } from '../wire.ts';
import { block, holding, signed, unsigned } from './parts.ts';

const THIRTY_SECONDS = 30_000_000_000n;

export const qCorpus: Corpus = () => [
  ...defineIdentity('Q'),
  ...define('Q', 'block', [...headers(), ...envelopes(), ...stamps(), ...encodings()]),
];

/** `AUTH` shows that a header passed, since an unsigned envelope is then refused. */
function headers(): Case[] {
  const stranger = named('unknown parent');
  return [
    ['UNSIGNED', block(), UNAUTHORISED],
    ['OTHER_CHAIN', block({ chain: named('other chain') }), illFormed()],
    ['OTHER_NETWORK', block({ network: 0x01000001 }), illFormed()],
    ['HEIGHT_ZERO', block({ height: 0n }), illFormed()],
    ['NO_ENVELOPES', holding(), illFormed()],
    ['NO_ENVELOPES_BEFORE_PARENT', block({ envelopes: [], parent: stranger }), illFormed()],
    ['PARENT_UNKNOWN', block({ parent: stranger }), LEDGER],
    ['PARENT_ZERO_BEFORE_HEIGHT', block({ parent: filledId(0), height: 2n }), LEDGER],
    ['HEIGHT_TWO', block({ height: 2n }), refusedLater('SYNTACTIC')],
    ['HEIGHT_ONE_IN_32_BITS', block({ height: 2n ** 32n + 1n }), refusedLater('SYNTACTIC')],
    ['HEIGHT_BEFORE_TIME', block({ height: MAX_U64, time: -1n }), refusedLater('SYNTACTIC')],
    ['TIME_OF_PARENT', block({ time: 0n }), UNAUTHORISED],
    ['TIME_BEFORE_PARENT', block({ time: -1n }), LEDGER],
    ['TIME_LEAST', block({ time: MIN_I64 }), LEDGER],
    ['TIME_AT_SKEW_LIMIT', block({ time: 1060n }), UNAUTHORISED],
    ['TIME_FAR_AHEAD', block({ time: 2n ** 41n }), LEDGER],
    ['TIME_GREATEST', block({ time: MAX_I64 }), LEDGER],
  ];
}

function envelopes(): Case[] {
  const extremes = { time: MIN_I64, nonce: MAX_U64, data: NONE };
  const unknown = unsigned({ algorithm: 9 });
  return [
    ['BODY_EXTREMES', holding(unsigned({ body: extremes })), UNAUTHORISED],
    [
      'THREE_ENVELOPES',
      holding(unsigned(), unsigned({ body: extremes }), unsigned()),
      UNAUTHORISED,
    ],
    ['ALGORITHM_ZERO', holding(unsigned({ algorithm: 0 })), UNSUPPORTED],
    ['ALGORITHM_ML_DSA_44', holding(unsigned({ algorithm: 1 })), UNSUPPORTED],
    ['ALGORITHM_ML_DSA_87', holding(unsigned({ algorithm: 3 })), UNSUPPORTED],
    ['ALGORITHM_TWO_IN_8_BITS', holding(unsigned({ algorithm: 0x102 })), UNSUPPORTED],
    ['STAMP_TIME_LEAST', holding(unsigned({ stampTime: MIN_I64 })), UNAUTHORISED],
    ['STAMP_TIME_GREATEST', holding(unsigned({ stampTime: MAX_I64 })), UNAUTHORISED],
    // Go checks envelopes concurrently and reports whichever fails first. The rule is the lowest.
    ['RACE_STALE_THEN_ALGORITHM', holding(unsigned(), unknown), UNAUTHORISED],
    ['RACE_ALGORITHM_THEN_STALE', holding(unknown, unsigned()), UNSUPPORTED],
  ];
}

/** A `CLOCK` vector gets another answer from an evaluator that reads the real time. */
function stamps(): Case[] {
  const good = signed();
  const { body, publicKey, signature, stamp } = good;
  const spoiled = (changes: Partial<typeof good>): Uint8Array => holding({ ...good, ...changes });
  const stampedAt = (stampTime: bigint): Uint8Array => holding(signed({ stampTime }));
  return [
    ['CLOCK_PAST_SKEW_LIMIT', block({ time: 1061n }), LEDGER],
    ['CLOCK_SIGNED', holding(good), ACCEPTED],
    ['CLOCK_SIGNED_TWICE', holding(good, good), ACCEPTED],
    ['SIGNED_THEN_UNSIGNED', holding(good, unsigned()), UNAUTHORISED],
    ['SIGNED_AS_ML_DSA_87', spoiled({ algorithm: 3 }), UNSUPPORTED],
    ['SIGNED_OTHER_BODY', spoiled({ body: { ...body, nonce: 42n } }), UNAUTHORISED],
    ['SIGNED_OTHER_STAMP', spoiled({ stamp: withBitFlipped(stamp, -1) }), UNAUTHORISED],
    ['SIGNED_OTHER_STAMP_TIME', spoiled({ stampTime: NOW + 1n }), UNAUTHORISED],
    ['KEY_FLIPPED', spoiled({ publicKey: withBitFlipped(publicKey, 100) }), UNAUTHORISED],
    ['KEY_SHORT', spoiled({ publicKey: publicKey.subarray(0, -1) }), UNAUTHORISED],
    ['KEY_LONG', spoiled({ publicKey: concatBytes([publicKey, filled(0, 1)]) }), UNAUTHORISED],
    ['SIGNATURE_FLIPPED', spoiled({ signature: withBitFlipped(signature, 0) }), UNAUTHORISED],
    [
      'SIGNATURE_LONG',
      spoiled({ signature: concatBytes([signature, filled(0, 1)]) }),
      UNAUTHORISED,
    ],
    ['SIGNATURE_BAD_HINTS', spoiled({ signature: signature.with(-1, 0xff) }), UNAUTHORISED],
    ['SIGNATURE_ABSENT', spoiled({ signature: NONE }), UNAUTHORISED],
    ['CLOCK_EMPTY_STAMP', holding(signed({ stamp: NONE })), ACCEPTED],
    ['CLOCK_STAMP_OLDEST', stampedAt(NOW - THIRTY_SECONDS), ACCEPTED],
    ['STAMP_TOO_OLD', stampedAt(NOW - THIRTY_SECONDS - 1n), UNAUTHORISED],
    ['CLOCK_STAMP_NEWEST', stampedAt(NOW + THIRTY_SECONDS), ACCEPTED],
    ['STAMP_TOO_NEW', stampedAt(NOW + THIRTY_SECONDS + 1n), UNAUTHORISED],
  ];
}

function encodings(): Case[] {
  const plain = block();
  const edited = (patches: Patches): Uint8Array => patched(blockFrame, plain, patches);
  const root = 24;
  const wires: Record<string, Uint8Array> = {
    NOTHING: NONE,
    HEADER_CUT: plain.subarray(0, 15),
    HEADER_ONLY: edited({ 'ZAP root': 16, 'ZAP size': 16 }).subarray(0, 16),
    MAGIC: edited({ 'ZAP magic': 0x0150415a }),
    VERSION_1: edited({ 'ZAP version': 1 }),
    VERSION_3: edited({ 'ZAP version': 3 }),
    FLAGS: edited({ 'ZAP flags': 1 }),
    ROOT_PAST_END: edited({ 'ZAP root': plain.length - 103 }),
    SLACK: withSlack(plain, 8),
    PADDING_SET: withBitFlipped(plain, root - 1),
    GAP_SET: withBitFlipped(plain, root + 84),
    COUNT_ZERO: edited({ 'envelopes.lengths (count)': 0 }),
    COUNT_TWO: edited({ 'envelopes.lengths (count)': 2 }),
    COUNT_WRAPS: edited({ 'envelopes.lengths (count)': 2 ** 30 + 1 }),
    LENGTH_SHORT: edited({ 'envelopes[0] (length)': 63 }),
    LENGTH_PAST_BLOB: edited({ 'envelopes[0] (length)': (length) => length + 1 }),
    BLOB_LEFT_OVER: patched(blockFrame, withSlack(plain, 1), {
      'envelopes.blob (length)': (length) => length + 1,
    }),
    ENVELOPE_VERSION_1: edited({ 'envelopes[0] (ZAP version)': 1 }),
    ENVELOPE_ROOT_PAST_END: edited({ 'envelopes[0] (ZAP root)': 1000 }),
    EMPTY_FIELD_WITH_POINTER: edited({ 'envelopes[0].stamp (pointer)': 8 }),
    NULL_FIELD_WITH_LENGTH: edited({ 'envelopes[0].signature (length)': 5 }),
    BODY_ABSENT: edited({ 'envelopes[0].body (pointer)': 0 }),
    BODY_FLAGS: edited({ 'envelopes[0].body (ZAP flags)': 0x8000 }),
    BODY_SLACK: edited({ 'envelopes[0].body.data (length)': (length) => length - 1 }),
  };
  return Object.entries(wires).map(([name, wire]) => [`WIRE_${name}`, wire, MALFORMED]);
}
