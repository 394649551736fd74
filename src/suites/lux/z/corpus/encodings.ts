import {
  ACCEPTED,
  type Definition,
  illFormed,
  MALFORMED,
  refusedLater,
} from '../../corpus/definition.ts';
import { NONE, patched, type Patches } from '../../corpus/kit.ts';
import { type Case, define, withSlack } from '../../qzdf/corpus-kit.ts';
import { blockCodec } from '../wire.ts';
import { block, COIN_IN, COIN_OUT, proof, TRANSFER } from './parts.ts';

const EMPTY = block({ time: 1033n });
const FULL = block({
  transactions: [{ ...TRANSFER, inputs: [COIN_IN], outputs: [COIN_OUT] }],
  proof: proof(),
});

const empty = (patches: Patches): Uint8Array => patched(blockCodec, EMPTY, patches);
const full = (patches: Patches): Uint8Array => patched(blockCodec, FULL, patches);
const longer = (length: number): number => length + 1;
const shorter = (length: number): number => length - 1;

export function encodings(): Definition[] {
  const lenient = define('Z', 'block', tolerated());
  return [
    ...lenient.map((definition) => ({ ...definition, nonCanonical: true })),
    ...define('Z', 'block', malformed()),
  ];
}

/** Z has no canonical form, so all of these parse, with ZAP's defaults for what is out of range. */
function tolerated(): Case[] {
  const wrongRoot = refusedLater('LEDGER');
  const reachesProof = refusedLater('AUTH');
  return [
    ['LOOSE_VERSION_1', empty({ 'ZAP version': 1 }), ACCEPTED],
    ['LOOSE_FLAGS', empty({ 'ZAP flags': 0xffff }), ACCEPTED],
    ['LOOSE_SLACK', withSlack(EMPTY, 3), ACCEPTED],
    ['LOOSE_HEADER_ONLY', empty({ 'ZAP size': 16 }).subarray(0, 16), wrongRoot],
    ['LOOSE_TIME_CUT', empty({ 'ZAP size': 63 }).subarray(0, 63), refusedLater('SYNTACTIC')],
    ['LOOSE_ROOT_PAST_END', empty({ 'ZAP root': 2 ** 32 - 1 }), wrongRoot],
    ['LOOSE_ROOT_IN_HEADER', empty({ 'ZAP root': 0, 'ZAP size': 32 }).subarray(0, 32), illFormed()],
    ['LOOSE_BYTES_PAST_END', empty({ 'stateRoot (length)': longer }), wrongRoot],
    ['LOOSE_BYTES_BACKWARD', empty({ 'stateRoot (pointer)': -64 }), wrongRoot],
    ['LOOSE_NULL_WITH_COUNT', empty({ 'transactions.lengths (count)': 7 }), ACCEPTED],
    [
      'LOOSE_LIST_IN_HEADER',
      empty({ 'transactions.lengths (pointer)': -52, 'transactions.lengths (count)': 1 }),
      ACCEPTED,
    ],
    [
      'LOOSE_COUNT_WRAPS',
      empty({ 'transactions.lengths (pointer)': -8, 'transactions.lengths (count)': 2 ** 30 + 1 }),
      ACCEPTED,
    ],
    ['LOOSE_INNER_VERSION_1', full({ 'transactions[0].proof (ZAP version)': 1 }), reachesProof],
    ['LOOSE_OVERLAP', full({ 'transactions[0].memo (pointer)': 8 }), reachesProof],
    ['LOOSE_INPUT_ALL_ZERO', full({ 'transactions[0].inputs[0] (ZAP root)': 999 }), reachesProof],
    ['LOOSE_PROOF_PAST_END', full({ 'transactions[0].proof (length)': 9999 }), illFormed()],
  ];
}

function malformed(): Case[] {
  const wires: Record<string, Uint8Array> = {
    NOTHING: NONE,
    HEADER_CUT: EMPTY.subarray(0, 15),
    MAGIC: empty({ 'ZAP magic': 0x0070617a }),
    VERSION_0: empty({ 'ZAP version': 0 }),
    SIZE_BELOW_HEADER: empty({ 'ZAP size': 15 }),
    LENGTH_PAST_BLOB: full({ 'transactions[0] (length)': longer }),
    BLOB_WITHOUT_LENGTHS: full({ 'transactions.lengths (count)': 0 }),
    LENGTHS_WITHOUT_BLOB: full({ 'transactions.blob (pointer)': 0 }),
    EMPTY_FRAME: full({ 'transactions[0] (length)': 0, 'transactions.blob (length)': 0 }),
    TRANSACTION_TRAILING: full({ 'transactions[0] (ZAP size)': shorter }),
    INPUT_MAGIC: full({ 'transactions[0].inputs[0] (ZAP magic)': 0 }),
    OUTPUT_TRAILING: full({ 'transactions[0].outputs[0] (ZAP size)': shorter }),
    NOTE_VERSION_3: full({ 'transactions[0].shieldedOutputs[0] (ZAP version)': 3 }),
    NULLIFIER_LEFT_OVER: full({ 'transactions[0].nullifiers[0] (length)': shorter }),
    PROOF_CUT: full({ 'transactions[0].proof (length)': shorter }),
    PUBLIC_INPUT_PAST_BLOB: full({ 'transactions[0].proof.publicInputs[0] (length)': longer }),
    BLOCK_PROOF_MAGIC: full({ 'proof (ZAP magic)': 0 }),
  };
  return Object.entries(wires).map(([name, wire]) => [`WIRE_${name}`, wire, MALFORMED]);
}
