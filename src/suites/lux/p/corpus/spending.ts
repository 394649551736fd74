import {
  type Definition,
  ILL_FORMED,
  REFUSED,
  refusedLater,
  UNAUTHORISED,
} from '../../corpus/definition.ts';
import type { Output, Owner } from '../../utxo/outputs.ts';
import { BAD_OWNER, BOB, letters, ownedBy, sign, UNFUNDED } from '../../utxo/samples.ts';
import { filledId, MAX_U64 } from '../../values.ts';
import type { Input } from '../records.ts';
import { CHAIN_ID, GENESIS_UTXO } from '../state.ts';
import { type Tx, unsignedTx } from '../transaction.ts';
import {
  base,
  createNetwork,
  define,
  exportTx,
  importTx,
  increaseBalance,
  input,
  OTHER_ASSET,
  output,
  ZERO_ID,
} from './samples.ts';

const OVERFLOWS = refusedLater('OVERFLOW');

const paying = (...outputs: Output[]): Tx => base({ outputs });
const payingOwner = (owner: Owner): Tx => paying(output(5n, { owner }));
const spending = (...inputs: Input[]): Tx => base({ inputs });
const fromNothing = (...outputs: Output[]): Tx => base({ inputs: [], outputs });
const locked = (amount: bigint, changes: Partial<Output> = {}): Output =>
  output(amount, { stakeLock: 5_000n, ...changes });

/** The rules that every spending header shares. */
export function headerDefinitions(): Definition[] {
  const nth = (outputIndex: number): Input => input({ outputIndex });
  const signedBy = (...signatureIndices: number[]): Tx => spending(input({ signatureIndices }));
  return [
    define('META_CHAIN', ILL_FORMED, base({ chainId: filledId(2) })),
    define('META_MEMO_256', REFUSED, base({ memo: letters(256) })),
    define('META_MEMO_257', ILL_FORMED, base({ memo: letters(257) })),

    define('OWNER_NOBODY', UNFUNDED, payingOwner(ownedBy([], 0))),
    define('OWNER_TWO_OF_THREE', UNFUNDED, payingOwner(ownedBy([1, 2, 3], 2, 77n))),
    define('OWNER_THRESHOLD_HIGH', ILL_FORMED, payingOwner(BAD_OWNER)),
    define('OWNER_THRESHOLD_ZERO', ILL_FORMED, payingOwner(ownedBy([1], 0))),
    define('OWNER_DESCENDING', ILL_FORMED, payingOwner(ownedBy([2, 1]))),
    define('OWNER_REPEATED', ILL_FORMED, payingOwner(ownedBy([1, 1]))),

    define('OUT_NONE', UNFUNDED, paying()),
    define('OUT_ASSET_ZERO', ILL_FORMED, paying(output(5n, { asset: ZERO_ID }))),
    define('OUT_AMOUNT_ZERO', ILL_FORMED, paying(output(0n))),
    define('OUT_LOCKED_AMOUNT_ZERO', ILL_FORMED, paying(locked(0n))),
    define('OUT_NOT_SUMMED', UNFUNDED, paying(output(MAX_U64), output(MAX_U64))),

    define('ORDER_EQUAL', UNFUNDED, paying(output(5n), output(5n))),
    define('ORDER_AMOUNT_DESCENDING', ILL_FORMED, paying(output(6n), output(5n))),
    define('ORDER_256_THEN_1', UNFUNDED, paying(output(256n), output(1n))),
    define('ORDER_1_THEN_256', ILL_FORMED, paying(output(1n), output(256n))),
    define('ORDER_ASSET_FIRST', UNFUNDED, paying(output(6n), output(5n, { asset: OTHER_ASSET }))),
    define('ORDER_ASSET_LAST', ILL_FORMED, paying(output(5n, { asset: OTHER_ASSET }), output(6n))),
    define('ORDER_ADDRESS_FIRST', UNFUNDED, paying(output(6n), output(5n, { owner: BOB }))),
    define('ORDER_ADDRESS_LAST', ILL_FORMED, paying(output(5n, { owner: BOB }), output(6n))),
    define('ORDER_LOCKED_FIRST', UNFUNDED, paying(locked(6n), output(5n))),
    define('ORDER_LOCKED_LAST', ILL_FORMED, paying(output(5n), locked(6n))),

    define('IN_ASSET_ZERO', ILL_FORMED, spending(input({ asset: ZERO_ID }))),
    define('IN_AMOUNT_ZERO', ILL_FORMED, spending(input({ amount: 0n }))),
    define('IN_LOCKED', UNFUNDED, spending(input({ stakeLock: 5_000n }))),
    define('IN_INDICES_NONE', UNFUNDED, signedBy()),
    define('IN_INDICES_NUMERIC', UNFUNDED, signedBy(1, 256, 2 ** 31)),
    define('IN_INDICES_DESCENDING', ILL_FORMED, signedBy(1, 0)),
    define('IN_INDICES_REPEATED', ILL_FORMED, signedBy(1, 1)),
    define('IN_ORDER_NUMERIC', UNFUNDED, spending(nth(1), nth(256))),
    define('IN_ORDER_INDEX_DESCENDING', ILL_FORMED, spending(nth(256), nth(1))),
    define('IN_ORDER_TX_DESCENDING', ILL_FORMED, spending(input({ txId: filledId(0x72) }), nth(9))),
    define('IN_ORDER_REPEATED', ILL_FORMED, spending(nth(1), nth(1))),

    define('IMPORT_NOTHING', ILL_FORMED, importTx({ imported: [] })),
    define('IMPORT_AMOUNT_ZERO', ILL_FORMED, importTx({ imported: [input({ amount: 0n })] })),
    define('IMPORT_DESCENDING', ILL_FORMED, importTx({ imported: [nth(4), nth(3)] })),
    define('IMPORT_FROM_ITSELF', REFUSED, importTx({ sourceChain: CHAIN_ID })),
    define('IMPORT_ONLY', UNFUNDED, importTx({ inputs: [] })),
    define('EXPORT_NOTHING', ILL_FORMED, exportTx({ exported: [] })),
    define('EXPORT_AMOUNT_ZERO', ILL_FORMED, exportTx({ exported: [output(0n)] })),
    define('EXPORT_LOCKED', ILL_FORMED, exportTx({ exported: [locked(5n)] })),
    define('EXPORT_DESCENDING', ILL_FORMED, exportTx({ exported: [output(6n), output(5n)] })),
    define('EXPORT_TO_ITSELF', REFUSED, exportTx({ destinationChain: CHAIN_ID })),
    define('EXPORT_NO_INPUT', UNFUNDED, exportTx({ inputs: [] })),
  ];
}

/**
 * The fee shows only in where a sum overflows. These two leave `room` under the limit for the fee,
 * and one less: the first fits exactly, and the second does not.
 */
export function feeBoundary(
  name: string,
  room: number,
  make: (amount: bigint) => Tx,
): Definition[] {
  const most = MAX_U64 - BigInt(room);
  return [
    define(`FEE_${name}_FITS`, UNFUNDED, make(most)),
    define(`FEE_${name}_OVERFLOWS`, OVERFLOWS, make(most + 1n)),
  ];
}

export function spendDefinitions(): Definition[] {
  const half = 2n ** 63n;
  const foreign = { asset: OTHER_ASSET };
  const lockedInput = input({ stakeLock: 5_000n, signatureIndices: [0, 1] });
  const unsigned = fromNothing(output(5n));
  return [
    define('SPEND_NOTHING', UNFUNDED, fromNothing()),
    define('SPEND_CREDENTIAL_ONLY', UNAUTHORISED, unsigned, [[sign(unsignedTx.encode(unsigned))]]),
    define('SPEND_SUM', OVERFLOWS, fromNothing(output(half, foreign), output(half, foreign))),
    define('SPEND_SUM_BY_ASSET', UNFUNDED, fromNothing(output(half), output(MAX_U64, foreign))),
    define('SPEND_SUM_LOCKED', OVERFLOWS, fromNothing(locked(half), locked(half))),
    define('SPEND_SUM_BY_OWNER', UNFUNDED, fromNothing(locked(half), locked(half, { owner: BOB }))),
    define(
      'SPEND_SUM_BY_LOCK',
      UNFUNDED,
      fromNothing(locked(half, { stakeLock: 4_999n }), locked(half)),
    ),
    define('BALANCE_ZERO', ILL_FORMED, increaseBalance({ balance: 0n })),

    ...feeBoundary('BASE', 58 + 81, (amount) => fromNothing(output(amount))),
    ...feeBoundary('LOCKED_OUTPUT', 58 + (61 + 40 + 12) + 81, (amount) =>
      fromNothing(locked(5n, { owner: ownedBy([1, 2]) }), output(amount)),
    ),
    ...feeBoundary('CREATE_NETWORK', 63 + 81 + 36, (amount) =>
      createNetwork({ inputs: [], outputs: [output(amount)] }),
    ),
    ...feeBoundary('BALANCE', 104 + (94 + 2 * 269 + 12), (balance) =>
      increaseBalance({ inputs: [lockedInput], outputs: [], balance }),
    ),
    ...feeBoundary('BALANCE_AND_OUTPUT', 104 + 81 + 600, (amount) =>
      increaseBalance({ inputs: [], outputs: [output(amount)], balance: 600n }),
    ),
    ...genesisUtxoDefinitions(),
  ];
}

function genesisUtxoDefinitions(): Definition[] {
  const claim = (
    name: string,
    intent: Definition['intent'],
    signatures: number[],
    changes = {},
  ): Definition => {
    const tx = spending(input({ ...GENESIS_UTXO, ...changes }));
    const signature = sign(unsignedTx.encode(tx));
    const credentials = signatures.map((length) => Array.from({ length }, () => signature));
    return define(`GENESIS_UTXO_${name}`, intent, tx, credentials);
  };
  return [
    claim('WRONG_KEY', UNAUTHORISED, [1]),
    claim('NO_CREDENTIAL', UNAUTHORISED, [], { amount: 1n }),
    claim('AMOUNT', UNFUNDED, [1], { amount: 1n }),
    claim('ASSET', UNFUNDED, [1], { asset: OTHER_ASSET }),
    claim('LOCKED', UNFUNDED, [1], { stakeLock: 5_000n }),
    claim('TWO_SIGNERS', REFUSED, [2], { signatureIndices: [0, 1] }),
    claim('TWO_SIGNATURES', UNAUTHORISED, [2], { signatureIndices: [1] }),
    claim('SIGNER_INDEX', REFUSED, [1], { signatureIndices: [1] }),
  ];
}
