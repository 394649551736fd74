import { utf8 } from '../../../../model/bytes.ts';
import {
  ACCEPTED,
  type Definition,
  ILL_FORMED,
  illFormed,
  refusedLater,
} from '../../corpus/definition.ts';
import { outputEnvelope } from '../../utxo/outputs.ts';
import { BAD_OWNER, BOB, letters, UNFUNDED } from '../../utxo/samples.ts';
import { filledId, MAX_U64 } from '../../values.ts';
import { CHAIN_ID } from '../syntax.ts';
import type { AssetInput, AssetOutput, Tx } from '../transaction.ts';
import {
  base,
  body,
  createAsset,
  define,
  exportTx,
  importTx,
  input,
  locked,
  operationTx,
  OTHER_ASSET,
  output,
  payment,
  signed,
  transfer,
  ZERO_ID,
} from './samples.ts';

const UNBALANCED = illFormed('LEDGER');
const OVERFLOWS = illFormed('OVERFLOW');
const MISCOUNTED = illFormed('AUTH');

const paying = (...outputs: AssetOutput[]): Tx => base({ body: payment({ outputs }) });
const spending = (...inputs: AssetInput[]): Tx => base({ body: body({ inputs }) });

/** Each kind as it is meant to be sent, then for another network, then a credential short. */
export function kindDefinitions(): Definition[] {
  const kinds = {
    BASE: base,
    CREATE_ASSET: createAsset,
    OPERATION: operationTx,
    IMPORT: importTx,
    EXPORT: exportTx,
  };
  return Object.entries(kinds).flatMap(([name, make]) => {
    const tx = make({ body: payment({ memo: utf8('in lockstep') }) });
    return [
      define(`KIND_${name}`, UNFUNDED, tx),
      define(`META_NETWORK_${name}`, ILL_FORMED, make({ body: payment({ networkId: 5 }) })),
      define(
        `CREDENTIALS_SHORT_${name}`,
        MISCOUNTED,
        signed(tx, signed(tx).credentials.length - 1),
      ),
    ];
  });
}

export function bodyDefinitions(): Definition[] {
  const bobs = output(transfer(5n, BOB));
  const lockedAgain = {
    type: 'locked',
    stakeLock: 1n,
    inner: outputEnvelope.encode(transfer(5n)),
  } as const;
  return [
    define('BODY_EMPTY', ACCEPTED, base({ body: body() })),
    define('META_CHAIN', ILL_FORMED, base({ body: body({ chainId: filledId(3) }) })),
    define('META_MEMO_256', ACCEPTED, base({ body: body({ memo: letters(256) }) })),
    define('META_MEMO_257', ILL_FORMED, base({ body: body({ memo: letters(257) }) })),
    define('CREDENTIALS_SPARE', MISCOUNTED, signed(base({ body: body() }), 1)),
    define('CREDENTIALS_AFTER_FLOW', UNBALANCED, signed(paying(output(9_001n)), 0)),

    define('OUT_ASSET_ZERO', ILL_FORMED, paying(output(5n, ZERO_ID))),
    define('OUT_AMOUNT_ZERO', ILL_FORMED, paying(output(0n))),
    define('OUT_OWNER', ILL_FORMED, paying(output(transfer(5n, BAD_OWNER)))),
    define('ORDER_EQUAL', UNFUNDED, paying(output(5n), output(5n))),
    define('ORDER_256_THEN_1', UNFUNDED, paying(output(256n), output(1n))),
    define('ORDER_ADDRESS_LAST', ILL_FORMED, paying(bobs, output(6n))),
    define('ORDER_LOCKED_FIRST', UNFUNDED, paying(output(locked(6n)), output(5n))),
    define('ORDER_LOCKED_LAST', ILL_FORMED, paying(output(5n), output(locked(6n)))),
    define('LOCK_ZERO', ILL_FORMED, paying(output(locked(5n, 0n)))),
    define(
      'LOCK_TWICE',
      ILL_FORMED,
      paying(output({ type: 'locked', stakeLock: 2n, inner: lockedAgain })),
    ),
    define('LOCK_AMOUNT_ZERO', ILL_FORMED, paying(output(locked(0n)))),
    define('LOCK_OWNER', ILL_FORMED, paying(output(locked(5n, 5_000n, BAD_OWNER)))),

    define('IN_ASSET_ZERO', ILL_FORMED, spending(input({ asset: ZERO_ID }))),
    define('IN_AMOUNT_ZERO', ILL_FORMED, spending(input({ amount: 0n }))),
    define('IN_INDICES_REPEATED', ILL_FORMED, spending(input({ signatureIndices: [1, 1] }))),
    define('IN_ORDER_DESCENDING', ILL_FORMED, spending(input(), input({ outputIndex: 1 }))),
    define('IN_ORDER_REPEATED', ILL_FORMED, spending(input(), input())),
  ];
}

/** The usual body spends 9,000 and pays 7,500. */
export function flowDefinitions(): Definition[] {
  const huge = input({ amount: MAX_U64 });
  const importing = (...outputs: AssetOutput[]): Tx => importTx({ body: body({ outputs }) });
  const overflowing = [output(MAX_U64), output(MAX_U64)];
  const badInput = payment({ outputs: overflowing, inputs: [input({ amount: 0n })] });
  return [
    define('FLOW_EXACT', UNFUNDED, paying(output(9_000n))),
    define('FLOW_ONE_OVER', UNBALANCED, paying(output(9_001n))),
    define('FLOW_LOCKED_COUNTS', UNBALANCED, paying(output(locked(9_000n)), output(1n))),
    define('FLOW_OTHER_ASSET', UNBALANCED, paying(output(1n, OTHER_ASSET))),
    define('FLOW_OUTPUTS_OVERFLOW', OVERFLOWS, paying(...overflowing)),
    define(
      'FLOW_INPUTS_OVERFLOW',
      OVERFLOWS,
      spending(input({ outputIndex: 1, amount: 1n }), huge),
    ),
    define(
      'FLOW_BY_ASSET',
      UNFUNDED,
      spending(input({ outputIndex: 1, asset: OTHER_ASSET }), huge),
    ),
    define('FLOW_OVERFLOW_LAST', ILL_FORMED, base({ body: badInput })),

    define('IMPORT_NOTHING', ILL_FORMED, importTx({ imported: [] })),
    define('IMPORT_AMOUNT_ZERO', ILL_FORMED, importTx({ imported: [input({ amount: 0n })] })),
    define('IMPORT_OVERFLOW', OVERFLOWS, importTx({ imported: [huge] })),
    define('IMPORT_PAYS', UNFUNDED, importing(output(9_000n))),
    define('IMPORT_PAYS_LOCKED', refusedLater('UNSUPPORTED'), importing(output(locked(5n)))),
    define(
      'IMPORT_FROM_ITSELF',
      refusedLater('SYNTACTIC'),
      importTx({ body: body(), sourceChain: CHAIN_ID }),
    ),
    define(
      'IMPORT_ASSET_BEFORE_CHAIN',
      UNFUNDED,
      importTx({ body: body({ outputs: [output(5n)] }), sourceChain: CHAIN_ID }),
    ),
    define('IMPORT_ONLY', UNFUNDED, importing()),
    define('EXPORT_NOTHING', ILL_FORMED, exportTx({ exported: [] })),
    define('EXPORT_ONE_OVER', UNBALANCED, exportTx({ exported: [output(1_501n)] })),
    define('EXPORT_OVERFLOW', OVERFLOWS, exportTx({ exported: [output(MAX_U64)] })),
    define('EXPORT_DESCENDING', ILL_FORMED, exportTx({ exported: [output(6n), output(5n)] })),
    define('EXPORT_LOCKED', UNFUNDED, exportTx({ exported: [output(locked(5n))] })),
  ];
}
