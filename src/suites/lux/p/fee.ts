import type { Output, Owner } from '../utxo/outputs.ts';
import type { Input } from './records.ts';
import type { TxOf } from './transaction.ts';
import { countWarpSigners } from './warp.ts';

/** With every gas weight and the price at 1. The other kinds are refused before they pay. */
const KIND_COST = {
  Base: 58,
  CreateNetwork: 63,
  AddPermissionlessValidator: 158,
  AddPermissionlessDelegator: 145,
  RegisterL1Validator: 1227,
  SetL1ValidatorWeight: 70,
  IncreaseL1ValidatorBalance: 104,
} as const;

const COST = {
  output: 61,
  input: 94,
  owner: 16,
  address: 20,
  signature: 269,
  stakeLock: 12,
  blsKey: 1194,
  warpMessage: 1023,
  warpSigner: 5,
} as const;

export type PayingTx = TxOf<keyof typeof KIND_COST>;

/** Refuses a warp message that cannot be priced. */
export function feeOf(tx: PayingTx): bigint {
  const header = sum(tx.outputs, outputCost) + sum(tx.inputs, inputCost);
  return BigInt(KIND_COST[tx.kind] + header + ownPartsCost(tx));
}

function ownPartsCost(tx: PayingTx): number {
  switch (tx.kind) {
    case 'Base':
    case 'IncreaseL1ValidatorBalance':
      return 0;
    case 'CreateNetwork':
      return ownerCost(tx.owner);
    case 'AddPermissionlessValidator': {
      const owners = ownerCost(tx.rewardsOwner) + ownerCost(tx.delegationOwner);
      return sum(tx.stake, outputCost) + owners + (tx.signer.hasKey ? COST.blsKey : 0);
    }
    case 'AddPermissionlessDelegator':
      return sum(tx.stake, outputCost) + ownerCost(tx.rewardsOwner);
    case 'RegisterL1Validator':
    case 'SetL1ValidatorWeight':
      return COST.warpMessage + tx.warp.length + COST.warpSigner * countWarpSigners(tx.warp);
  }
}

function outputCost({ owner, stakeLock }: Output): number {
  return COST.output + COST.address * owner.addresses.length + (stakeLock ? COST.stakeLock : 0);
}

function inputCost({ signatureIndices, stakeLock }: Input): number {
  return COST.input + COST.signature * signatureIndices.length + (stakeLock ? COST.stakeLock : 0);
}

function ownerCost({ addresses }: Owner): number {
  return COST.owner + COST.address * addresses.length;
}

function sum<T>(items: readonly T[], costOf: (item: T) => number): number {
  return items.reduce((total, item) => total + costOf(item), 0);
}
