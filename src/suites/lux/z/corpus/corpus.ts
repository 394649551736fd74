import { ACCEPTED, type Corpus, illFormed, LEDGER, refusedLater } from '../../corpus/definition.ts';
import { NONE } from '../../corpus/kit.ts';
import {
  type Case,
  define,
  defineIdentity,
  MAX_I64,
  MIN_I64,
  named,
} from '../../qzdf/corpus-kit.ts';
import { filledId, MAX_U64 } from '../../values.ts';
import { blockId } from '../ids.ts';
import { blockCodec, type Transaction } from '../wire.ts';
import { encodings } from './encodings.ts';
import {
  block,
  BURN,
  COIN_IN,
  COIN_OUT,
  holding,
  MINT,
  NOTE,
  proof,
  SHIELD,
  taggedProof,
  TRANSFER,
  UNSHIELD,
} from './parts.ts';

/** Every proof is refused, so this is the answer to a transaction that breaks no earlier rule. */
const REACHES_PROOF = refusedLater('AUTH');

export const zCorpus: Corpus = () => [
  ...defineIdentity('Z'),
  ...define('Z', 'block', [...headers(), ...shapes(), ...proofs(), ...severalTransactions()]),
  ...encodings(),
];

function headers(): Case[] {
  const rootless = { parent: filledId(0), height: 0n };
  const stranger = named('unknown parent');
  const verified = blockId(blockCodec.decode(block()));
  return [
    ['EMPTY', block(), ACCEPTED],
    ['HEIGHT_ZERO', block(rootless), ACCEPTED],
    ['HEIGHT_ZERO_LEAST_TIME', block({ ...rootless, time: MIN_I64 }), ACCEPTED],
    ['HEIGHT_ZERO_WITH_PARENT', block({ height: 0n }), illFormed()],
    ['HEIGHT_ZERO_WRONG_ROOT', block({ ...rootless, stateRoot: NONE }), LEDGER],
    ['HEIGHT_TWO', block({ height: 2n }), refusedLater('SYNTACTIC')],
    ['HEIGHT_ONE_IN_32_BITS', block({ height: 2n ** 32n + 1n }), refusedLater('SYNTACTIC')],
    ['PARENT_UNKNOWN', block({ parent: stranger }), LEDGER],
    ['PARENT_ZERO_BEFORE_HEIGHT', block({ parent: filledId(0), height: MAX_U64 }), LEDGER],
    // Each vector meets the genesis state. Lux's Go evaluator remembers the blocks that it verified.
    ['PARENT_VERIFIED_EARLIER', block({ parent: verified, height: 2n }), LEDGER],
    ['TIME_OF_PARENT', block({ time: 1000n, proof: proof() }), ACCEPTED],
    ['TIME_BEFORE_PARENT', block({ time: 999n, proof: proof() }), refusedLater('SYNTACTIC')],
    ['TIME_BEFORE_ROOT', block({ time: -1n, stateRoot: NONE }), refusedLater('SYNTACTIC')],
    ['TIME_AT_SKEW_LIMIT', block({ time: 1060n }), ACCEPTED],
    // An evaluator that reads the real time accepts this one.
    ['CLOCK_PAST_SKEW_LIMIT', block({ time: 1061n }), illFormed()],
    ['TIME_GREATEST', block({ time: MAX_I64, parent: stranger }), illFormed()],
    ['ROOT_WRONG', block({ stateRoot: named('wrong root') }), LEDGER],
    ['ROOT_SHORT', block({ stateRoot: named('wrong root', 5) }), LEDGER],
    ['BLOCK_PROOF_NEVER_READ', block({ proof: proof('groth16') }), ACCEPTED],
    ['BLOCK_PROOF_EMPTY', block({ proof: { ...proof('', NONE), publicInputs: [] } }), ACCEPTED],
  ];
}

function shapes(): Case[] {
  const everything: Transaction = {
    ...TRANSFER,
    version: 255,
    fee: MAX_U64,
    expiry: MAX_U64,
    inputs: [COIN_IN, { ...COIN_IN, index: 2 ** 32 - 1, amount: MAX_U64, address: NONE }],
    outputs: [COIN_OUT, { ...COIN_OUT, amount: 0n, address: named('odd address', 3) }],
    nullifiers: [named('odd nullifier', 5), NONE, named('nullifier')],
    shieldedOutputs: [NOTE, { ...NOTE, commitment: NONE, outputProof: NONE }],
    memo: NONE,
  };
  const atHeight = (height: bigint): Uint8Array => block({ height, transactions: [TRANSFER] });
  return [
    ['TRANSFER', holding(TRANSFER), REACHES_PROOF],
    ['MINT', holding(MINT), REACHES_PROOF],
    ['BURN', holding(BURN), REACHES_PROOF],
    ['SHIELD', holding(SHIELD), REACHES_PROOF],
    ['UNSHIELD', holding(UNSHIELD), REACHES_PROOF],
    ['EVERY_FIELD', holding(everything), REACHES_PROOF],
    [
      'MINT_ALL_TRANSPARENT',
      holding({ ...MINT, outputs: [COIN_OUT], shieldedOutputs: [] }),
      REACHES_PROOF,
    ],
    ['TYPE_FIVE', holding({ ...TRANSFER, type: 5 }), illFormed()],
    ['SPENDS_NOTHING', holding({ ...MINT, inputs: [] }), illFormed()],
    ['CREATES_NOTHING', holding({ ...BURN, outputs: [] }), illFormed()],
    ['PROOF_ABSENT', holding({ ...TRANSFER, proof: undefined }), illFormed()],
    [
      'EXPIRY_ZERO',
      block({ parent: filledId(0), height: 0n, transactions: [{ ...TRANSFER, expiry: 0n }] }),
      illFormed(),
    ],
    ['EXPIRY_AT_HEIGHT', atHeight(TRANSFER.expiry), REACHES_PROOF],
    ['EXPIRY_PASSED', atHeight(TRANSFER.expiry + 1n), illFormed()],
    ['EXPIRY_PASSED_UNSIGNED', atHeight(2n ** 63n), illFormed()],
    ['TRANSFER_FROM_COINS', holding({ ...MINT, type: TRANSFER.type }), illFormed()],
    ['TRANSFER_TO_COINS', holding({ ...BURN, type: TRANSFER.type }), illFormed()],
    ['SHIELD_FROM_NOTES', holding({ ...TRANSFER, type: SHIELD.type }), illFormed()],
    ['SHIELD_TO_COINS', holding({ ...BURN, type: SHIELD.type, inputs: [COIN_IN] }), illFormed()],
    [
      'UNSHIELD_FROM_COINS',
      holding({ ...UNSHIELD, nullifiers: [], inputs: [COIN_IN] }),
      illFormed(),
    ],
    ['UNSHIELD_TO_NOTES', holding({ ...TRANSFER, type: UNSHIELD.type }), illFormed()],
  ];
}

function proofs(): Case[] {
  const proving = (value: Transaction['proof']): Uint8Array =>
    holding({ ...TRANSFER, proof: value });
  const unsupported = refusedLater('UNSUPPORTED');
  return [
    ['PROOF_GROTH16', proving(proof('groth16')), unsupported],
    ['PROOF_PLONK', proving(proof('plonk')), unsupported],
    ['PROOF_UPPER_CASE', proving(proof('STARK')), unsupported],
    ['PROOF_NAME_LONGER', proving(proof('stark\0')), unsupported],
    ['PROOF_ALL_EMPTY', proving({ ...proof('', NONE), publicInputs: [] }), unsupported],
    ['PROOF_NO_DATA', proving(proof('stark', NONE)), REACHES_PROOF],
    ['PROOF_TAG_CUT', proving(proof('stark', taggedProof(4).data.subarray(0, 3))), REACHES_PROOF],
    ['PROOF_TAG_ONLY', proving(taggedProof(4)), refusedLater('SYNTACTIC')],
    ['PROOF_TAGGED_14_BYTES', proving(taggedProof(14)), refusedLater('SYNTACTIC')],
    ['PROOF_TAGGED_15_BYTES', proving(taggedProof(15)), refusedLater('SYNTACTIC')],
    ['PROOF_TAGGED', proving(taggedProof(64)), refusedLater('SYNTACTIC')],
    [
      'PROOF_BEFORE_PARENT',
      block({ parent: named('unknown parent'), transactions: [TRANSFER] }),
      REACHES_PROOF,
    ],
  ];
}

function severalTransactions(): Case[] {
  const spending = (...nullifiers: Uint8Array[]): Transaction => ({ ...TRANSFER, nullifiers });
  const [one, another] = [named('nullifier'), named('another nullifier')];
  const blank = { ...MINT, inputs: [], shieldedOutputs: [], proof: undefined, memo: NONE };
  const crowd = (size: number): Uint8Array =>
    holding(MINT, ...Array.from({ length: size - 1 }, () => blank));
  return [
    ['TWO_ALIKE', holding(spending(one), spending(another)), REACHES_PROOF],
    ['THREE_MIXED', holding(spending(one), spending(another), BURN), REACHES_PROOF],
    ['TWO_UNKNOWN_TYPES', holding({ ...MINT, type: 7 }, { ...MINT, type: 255 }), illFormed()],
    ['SECOND_ILL_SHAPED', holding(TRANSFER, { ...blank, type: 9 }), REACHES_PROOF],
    [
      'SECOND_EXPIRED',
      block({ height: 2n, transactions: [TRANSFER, { ...MINT, expiry: 1n }] }),
      REACHES_PROOF,
    ],
    ['NULLIFIER_TWICE_IN_ONE', holding(spending(one, another, one)), illFormed()],
    ['NULLIFIER_IN_TWO', holding(MINT, spending(one), spending(another, one)), illFormed()],
    ['NULLIFIER_EMPTY_TWICE', holding(spending(NONE, NONE)), illFormed()],
    ['NULLIFIER_PREFIX', holding(spending(one, one.subarray(0, 31))), REACHES_PROOF],
    ['FULL', crowd(100), REACHES_PROOF],
    ['OVERFULL', crowd(101), illFormed()],
  ];
}
