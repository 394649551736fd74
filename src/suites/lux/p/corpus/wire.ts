import { concatBytes } from '../../../../model/bytes.ts';
import { type Definition, ILL_FORMED, type Intent, MALFORMED } from '../../corpus/definition.ts';
import { filled, MAX_U32, NONE, patched, type Patches } from '../../corpus/kit.ts';
import { letters, UNFUNDED } from '../../utxo/samples.ts';
import { filledId, MAX_U64 } from '../../values.ts';
import { block, type Block } from '../block.ts';
import { credentialMessage, signedTx, type Tx, unsignedTx } from '../transaction.ts';
import {
  base,
  createSovereign,
  exportTx,
  importTx,
  input,
  member,
  output,
  reward,
  withCredentials,
} from './samples.ts';

function written(name: string, intent: Intent, payload: Uint8Array): Definition {
  return { id: `P_${name}`, op: 'tx', payload, intent, nonCanonical: true };
}

/** ZAP's header, and the defaults that stand in for what is out of range. */
export function zapDefinitions(): Definition[] {
  const edit = (name: string, intent: Intent, edits: Patches, tx: Tx = base()): Definition =>
    written(`ZAP_${name}`, intent, patched(unsignedTx, unsignedTx.encode(tx), edits));
  // Each is ill formed only because of what the edited pointer leads to.
  const longMemo = base({ memo: letters(257) });
  const emptyOutput = base({ outputs: [output(0n)] });
  const badIndices = base({ inputs: [input({ signatureIndices: [1, 0] })] });
  const unproved = createSovereign({ members: [member({ proof: filled(0, 96) })] });
  const more = (old: number): number => old + 1;
  const whole = unsignedTx.encode(longMemo);
  const cutInMemoField = patched(unsignedTx, whole, { 'ZAP size': whole.length - 258 });
  return [
    written('ZAP_EMPTY', MALFORMED, NONE),
    written('ZAP_15_BYTES', MALFORMED, whole.subarray(0, 15)),
    edit('MAGIC', MALFORMED, { 'ZAP magic': more }),
    edit('VERSION_0', MALFORMED, { 'ZAP version': 0 }),
    edit('VERSION_1', UNFUNDED, { 'ZAP version': 1 }),
    edit('VERSION_3', MALFORMED, { 'ZAP version': 3 }),
    edit('VERSION_258', MALFORMED, { 'ZAP version': 258 }),
    edit('FLAGS', UNFUNDED, { 'ZAP flags': 0xffff }),
    edit('SIZE_15', MALFORMED, { 'ZAP size': 15 }),
    edit('SIZE_PAST_END', MALFORMED, { 'ZAP size': more }),
    edit('ROOT_PAST_END', MALFORMED, { 'ZAP root': MAX_U32 }),
    // The version's low byte is 2, which is also the kind of a reward.
    edit('ROOT_IN_HEADER', { ...UNFUNDED, exec: 'UNSUPPORTED' }, { 'ZAP root': 4 }),
    edit('KIND_1', MALFORMED, { kind: 1 }),
    edit('KIND_21', MALFORMED, { kind: 21 }),
    edit('KIND_LONGER_THAN_OBJECT', ILL_FORMED, { kind: 18 }),
    written('ZAP_FIELD_CUT', UNFUNDED, cutInMemoField.subarray(0, -258)),

    edit('BYTES_NULL', UNFUNDED, { 'memo (pointer)': 0 }, longMemo),
    edit('BYTES_BACKWARD', UNFUNDED, { 'memo (pointer)': -16 }, longMemo),
    edit('BYTES_PAST_END', UNFUNDED, { 'memo (length)': more }, longMemo),
    edit('BYTES_LENGTH_WRAPS', UNFUNDED, { 'memo (length)': MAX_U32 }, longMemo),
    edit('LIST_NULL', UNFUNDED, { 'outputs (pointer)': 0 }, emptyOutput),
    edit('LIST_IN_HEADER', UNFUNDED, { 'outputs (pointer)': (old) => old - 1 }, emptyOutput),
    edit('LIST_PAST_END', UNFUNDED, { 'outputs (pointer)': 2 ** 31 - 1 }, emptyOutput),
    edit('LIST_NOT_TRIMMED', UNFUNDED, { 'outputs (count)': 5 }, emptyOutput),
    edit('LIST_COUNT_WRAPS', UNFUNDED, { 'outputs (count)': 2 ** 29 + 1 }, emptyOutput),
    edit('LIST_IMPORTED_LOST', ILL_FORMED, { 'imported (count)': 9 }, importTx()),
    edit('LIST_EXPORTED_LOST', ILL_FORMED, { 'exported (count)': 9 }, exportTx()),
    edit('POOL_ADDRESSES_PAST_END', ILL_FORMED, { 'outputs[0].addresses.count': 2 }),
    edit('POOL_INDICES_PAST_END', UNFUNDED, { 'inputs[0].signatureIndices.count': 3 }, badIndices),
    edit('POOL_START_WRAPS', UNFUNDED, { 'inputs[0].signatureIndices.start': MAX_U32 }, badIndices),
    edit('POOL_NODE_PAST_END', ILL_FORMED, { 'members[0].node.start': 1 }, unproved),
  ];
}

export function credentialDefinitions(): Definition[] {
  const unsigned = unsignedTx.encode(base());
  const usual = credentialMessage.encode(withCredentials(base()).credentials);
  const follow = (name: string, intent: Intent, bytes: Uint8Array): Definition => ({
    ...written(`CREDENTIALS_${name}`, intent, concatBytes([unsigned, bytes])),
    ignoresTrailingBytes: true,
  });
  const edit = (name: string, intent: Intent, edits: Patches): Definition =>
    follow(name, intent, patched(credentialMessage, usual, edits));
  return [
    follow('EMPTY_MESSAGE', UNFUNDED, credentialMessage.encode([])),
    follow('NO_SIGNATURE', UNFUNDED, credentialMessage.encode([[]])),
    edit('MAGIC', MALFORMED, { 'ZAP magic': 0 }),
    edit('VERSION_3', MALFORMED, { 'ZAP version': 3 }),
    edit('COUNT_PAST_END', MALFORMED, { '[0].count': 2 }),
    edit('START_WRAPS', MALFORMED, { '[0].start': MAX_U32 }),
    edit('EMPTY_AT_END', UNFUNDED, { '[0].start': 1, '[0].count': 0 }),
    edit('SIGNATURES_LOST', MALFORMED, { 'signatures (count)': 2 }),
  ];
}

export function blockDefinitions(): Definition[] {
  const header = { parent: filledId(0xb1), height: 12n, time: 1_003n };
  const payment = withCredentials(base());
  const rewarding = { tx: reward, credentials: [] };
  const standard: Block = { kind: 'StandardBlock', ...header, decisions: [payment, rewarding] };
  const proposal: Block = { kind: 'ProposalBlock', ...header, decisions: [], proposal: rewarding };
  const define = (name: string, value: Block, intent = UNFUNDED, edits?: Patches): Definition => ({
    id: `P_BLOCK_${name}`,
    op: 'block',
    payload: patched(block, block.encode(value), edits ?? {}),
    intent,
    nonCanonical: edits !== undefined,
  });
  const illFormed = { tx: base({ networkId: 5 }), credentials: [] };
  return [
    define('STANDARD', standard),
    define('PROPOSAL', proposal),
    define('COMMIT', { kind: 'CommitBlock', ...header }),
    define('ABORT', { kind: 'AbortBlock', ...header, height: MAX_U64 }),
    define('STANDARD_EMPTY', { ...standard, decisions: [] }),
    define('NOT_VERIFIED', { ...proposal, decisions: [illFormed], proposal: illFormed }),
    define('KIND_0', standard, MALFORMED, { kind: 0 }),
    define('KIND_5', standard, MALFORMED, { kind: 5 }),
    define('DECISION_MALFORMED', standard, UNFUNDED, { 'decisions[1].kind': 0 }),
    define('DECISION_PAST_END', standard, UNFUNDED, { 'decisions[1] (length)': MAX_U32 }),
    define('PROPOSAL_ABSENT', proposal, MALFORMED, { 'proposal (pointer)': 0 }),
    define('PROPOSAL_MALFORMED', proposal, MALFORMED, { 'proposal.kind': 0 }),
    {
      id: 'P_BLOCK_OF_A_TRANSACTION',
      op: 'block',
      payload: signedTx.encode(payment),
      intent: MALFORMED,
    },
  ];
}
