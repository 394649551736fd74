import { utf8 } from '../../../../model/bytes.ts';
import { type Definition, ILL_FORMED, refusedLater, UNSUPPORTED } from '../../corpus/definition.ts';
import { UNFUNDED } from '../../utxo/samples.ts';
import type { Tx } from '../transaction.ts';
import * as p from './samples.ts';

/** Each kind as it is meant to be sent, then for another network, then with a memo. */
export function kindDefinitions(): Definition[] {
  const current = {
    BASE: p.base,
    IMPORT: p.importTx,
    EXPORT: p.exportTx,
    CREATE_NETWORK: p.createNetwork,
    CREATE_CHAIN: p.createChain,
    TRANSFER_CHAIN_OWNERSHIP: p.transferOwnership,
    REMOVE_CHAIN_VALIDATOR: p.removeValidator,
    ADD_CHAIN_VALIDATOR: p.addChainValidator,
    ADD_PERMISSIONLESS_VALIDATOR: p.validator,
    ADD_PERMISSIONLESS_DELEGATOR: p.delegator,
    REGISTER_L1_VALIDATOR: p.registerValidator,
    SET_L1_VALIDATOR_WEIGHT: p.setWeight,
    INCREASE_L1_VALIDATOR_BALANCE: p.increaseBalance,
    DISABLE_L1_VALIDATOR: p.disableValidator,
    CONVERT_NETWORK: p.convertNetwork,
  };
  const retired = {
    TRANSFORM_CHAIN: p.transformChain,
    ADD_VALIDATOR: p.addValidator,
    ADD_DELEGATOR: p.addDelegator,
  };
  return [
    p.define('KIND_REWARD_VALIDATOR', UNSUPPORTED, p.reward),
    ...Object.entries({ ...current, ...retired }).flatMap(([name, make]) => {
      const isRetired = name in retired;
      const tx: Tx = make();
      const credentials = tx.kind === 'ConvertNetwork' ? [] : p.withCredentials(tx).credentials;
      const withMemo = isRetired ? UNSUPPORTED : refusedLater('SYNTACTIC');
      return [
        p.define(`KIND_${name}`, isRetired ? UNSUPPORTED : UNFUNDED, tx, credentials),
        p.define(`META_NETWORK_${name}`, ILL_FORMED, make({ networkId: 5 })),
        p.define(`MEMO_${name}`, withMemo, make({ memo: utf8('hello') })),
      ];
    }),
  ];
}
