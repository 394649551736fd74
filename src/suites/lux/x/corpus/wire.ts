import {
  ACCEPTED,
  type Definition,
  illFormed,
  type Intent,
  MALFORMED,
} from '../../corpus/definition.ts';
import { filled, MAX_U32, NONE, patched, type Patches } from '../../corpus/kit.ts';
import { FAMILY } from '../../utxo/envelope.ts';
import { UNFUNDED } from '../../utxo/samples.ts';
import { filledId } from '../../values.ts';
import { block, type Block, signedTx, type Tx } from '../transaction.ts';
import {
  base,
  body,
  createAsset,
  define,
  input,
  operationTx,
  output,
  payment,
  signed,
  transfer,
} from './samples.ts';

/** Envelopes, and what ZAP's defaults mean to a parser that is eager. */
export function envelopeDefinitions(): Definition[] {
  const edit = (name: string, intent: Intent, edits: Patches, tx: Tx = base()): Definition => {
    const whole = define(`WIRE_${name}`, intent, tx);
    return { ...whole, payload: patched(signedTx, whole.payload, edits), nonCanonical: true };
  };
  const prefix = (family: number, shape: number): number => family + (shape << 8);
  const spendingAs = (family: number): Tx => base({ body: body({ inputs: [input({ family })] }) });
  const otherCurve = output({ ...transfer(5n), family: FAMILY.ed25519 });
  const credential = (changes: object): ReturnType<typeof signed> => signed(base(), 1, changes);
  return [
    { id: 'X_WIRE_EMPTY', op: 'tx', payload: NONE, intent: MALFORMED },
    { id: 'X_WIRE_PREFIX_ONLY', op: 'tx', payload: Uint8Array.of(0, 0x0e), intent: MALFORMED },
    edit('SIGNED_ANY_FAMILY', UNFUNDED, { envelope: prefix(0x7f, 0x0e) }),
    edit('SIGNED_SHAPE', MALFORMED, { envelope: prefix(0, 0x0d) }),
    edit('VERSION_1', UNFUNDED, { 'ZAP version': 1, 'tx (ZAP version)': 1 }),
    edit('UNSIGNED_ABSENT', MALFORMED, { 'tx (pointer)': 0 }),
    edit('KIND_0', MALFORMED, { 'tx.kind': 0 }),
    edit('KIND_6', MALFORMED, { 'tx.kind': 6 }),
    edit('BODY_ANY_FAMILY', UNFUNDED, { 'tx.body.envelope': prefix(0x7f, 0x12) }),
    edit('BODY_SHAPE', MALFORMED, { 'tx.body.envelope': prefix(0, 0x11) }),
    edit('BODY_CUT', MALFORMED, { 'tx.body (ZAP size)': 55 }, base({ body: body() })),
    edit('BODY_CUT_AFTER_CHAIN', ACCEPTED, { 'tx.body (ZAP size)': 56 }, base({ body: body() })),
    edit('OUTPUT_NULL', MALFORMED, { 'tx.body.outputs[0] (pointer)': 0 }),
    edit('OUTPUTS_LOST', UNFUNDED, { 'tx.body.outputs (count)': 2 ** 30 + 1 }),
    edit('INPUTS_LOST', illFormed('LEDGER'), { 'tx.body.inputs (count)': 99 }),
    edit('OUTPUT_A_MINT', MALFORMED, { 'tx.body.outputs[0].output.envelope': prefix(1, 0x03) }),
    define('WIRE_OUTPUT_ED25519', MALFORMED, base({ body: payment({ outputs: [otherCurve] }) })),
    define('WIRE_INPUT_ML_DSA', UNFUNDED, spendingAs(FAMILY.mlDsa)),
    define('WIRE_INPUT_SCHNORR', UNFUNDED, spendingAs(FAMILY.schnorr)),
    define('WIRE_INPUT_BLS', MALFORMED, spendingAs(FAMILY.bls)),
    edit('STATE_PAST_END', MALFORMED, { 'tx.states[0] (length)': (old) => old + 1 }, createAsset()),
    edit(
      'STATE_OUTPUT_LEFT_OVER',
      ACCEPTED,
      { 'tx.states[0].outputs.lengths (count)': 1 },
      createAsset(),
    ),
    edit(
      'OPERATION_SHAPE',
      MALFORMED,
      { 'tx.operations[0].action.envelope': prefix(1, 0x16) },
      operationTx(),
    ),

    define('WIRE_CREDENTIAL_NFT', UNFUNDED, credential({ family: FAMILY.nft })),
    define('WIRE_CREDENTIAL_ML_DSA', MALFORMED, credential({ family: FAMILY.mlDsa })),
    define('WIRE_CREDENTIAL_64_BYTES', UNFUNDED, credential({ signatures: filled(0x51, 64) })),
    edit('CREDENTIAL_LEFT_OVER', illFormed('AUTH'), { 'credentials (count)': 0 }),
    edit('CREDENTIAL_MISSING', MALFORMED, { 'credentials (count)': MAX_U32 }),
    edit('CREDENTIAL_SIZE_15', MALFORMED, { 'credentials[0] (ZAP size)': 15 }),
    edit('CREDENTIAL_PAST_END', MALFORMED, { 'credentials[0] (ZAP size)': (old) => old + 1 }),
  ];
}

export function blockDefinitions(): Definition[] {
  const standard: Block = {
    parent: filledId(0xb2),
    height: 12n,
    time: 1_003n,
    stateRoot: filledId(0x5e),
    transactions: [signed(base()), signed(createAsset())],
  };
  const holding = (
    name: string,
    intent: Intent,
    changes: Partial<Block>,
    edits?: Patches,
  ): Definition => ({
    id: `X_BLOCK_${name}`,
    op: 'block',
    payload: patched(block, block.encode({ ...standard, ...changes }), edits ?? {}),
    intent,
    ignoresTrailingBytes: true,
    nonCanonical: edits !== undefined,
  });
  const foreign = signed(base({ body: body({ networkId: 5 }) }));
  const empty = { transactions: [] };
  return [
    holding('STANDARD', UNFUNDED, {}),
    holding('EMPTY', UNFUNDED, empty),
    holding('NOT_VERIFIED', UNFUNDED, { transactions: [foreign] }),
    holding('ROOT_PAST_END', UNFUNDED, empty, { 'ZAP root': MAX_U32 }),
    holding('VERSION_3', MALFORMED, empty, { 'ZAP version': 3 }),
    holding('TX_MALFORMED', MALFORMED, {}, { 'transactions[1].tx.kind': 0 }),
    holding('TX_PAST_END', MALFORMED, {}, { 'transactions[1] (length)': (old) => old + 1 }),
    holding('TX_LEFT_OVER', UNFUNDED, {}, { 'transactions.lengths (count)': 1 }),
  ];
}
