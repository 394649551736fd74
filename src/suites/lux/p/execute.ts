import { equalBytes, toHex } from '../../../model/bytes.ts';
import { refuse } from '../refusal.ts';
import { add, addTo, compareUtxoIds, refuseIf } from '../utxo/checks.ts';
import type { Output } from '../utxo/outputs.ts';
import { isZero } from '../values.ts';
import { feeOf, type PayingTx } from './fee.ts';
import type { Input } from './records.ts';
import {
  CHAIN_ID,
  CHAIN_TIME,
  FEE_ASSET,
  GENESIS_UTXO,
  GENESIS_VALIDATOR,
  STAKING,
} from './state.ts';
import { isPrimary } from './syntax.ts';
import type { SignedTx, TxOf } from './transaction.ts';

type Credentials = SignedTx['credentials'];

/** Runs a well-formed transaction on the empty chain, where nothing can pay a fee. */
export function execute({ tx, credentials }: SignedTx): never {
  switch (tx.kind) {
    case 'RewardValidator':
      return refuse('UNSUPPORTED', 'a reward belongs in a proposal block');
    case 'AddValidator':
      refuseIf(isZero(tx.staker.node), "the validator's node id is all zero");
      return refuseRetired(tx.kind);
    case 'AddDelegator':
    case 'TransformChain':
      return refuseRetired(tx.kind);
    default:
      refuseIf(tx.memo.length > 0, 'the P-chain takes no memo');
  }

  switch (tx.kind) {
    case 'Import':
      return reachChain(tx.sourceChain);
    case 'Export':
      return reachChain(tx.destinationChain);
    case 'CreateChain':
    case 'TransferChainOwnership':
    case 'ConvertNetwork':
      return refuse('LEDGER', 'the network has no owner on record');
    case 'RemoveChainValidator':
    case 'DisableL1Validator':
      return refuse('LEDGER', 'the validator is not on record');
    case 'AddChainValidator':
      checkTerm(tx.staker.end);
      return refuse('LEDGER', 'the network is not on record');
    case 'AddPermissionlessValidator':
      checkNewValidator(tx);
      return spend(tx, credentials);
    case 'AddPermissionlessDelegator':
      checkNewDelegator(tx);
      return spend(tx, credentials);
    case 'Base':
    case 'CreateNetwork':
    case 'RegisterL1Validator':
    case 'SetL1ValidatorWeight':
    case 'IncreaseL1ValidatorBalance':
      return spend(tx, credentials);
  }
}

function refuseRetired(kind: string): never {
  return refuse('UNSUPPORTED', `the chain no longer takes ${kind}`);
}

function reachChain(other: Uint8Array): never {
  refuseIf(equalBytes(other, CHAIN_ID), 'the other chain is this one');
  return refuse('LEDGER', 'the other chain is not on record');
}

/** A term runs from the chain's time, whatever start the staker names. */
function checkTerm(end: bigint): void {
  refuseIf(end - CHAIN_TIME < STAKING.minSeconds, 'the term is shorter than a day');
  refuseIf(end - CHAIN_TIME > STAKING.maxSeconds, 'the term is longer than a year');
}

function checkStakeAsset(stake: readonly Output[]): void {
  refuseIf(!equalBytes(stake[0]!.asset, FEE_ASSET), 'the network does not stake this asset');
}

function checkNewValidator(tx: TxOf<'AddPermissionlessValidator'>): void {
  const { node, end, weight } = tx.staker;
  refuseIf(!isPrimary(tx.network), 'the network is not on record', 'LEDGER');
  refuseIf(weight > STAKING.maxValidatorStake, 'the stake is above the maximum');
  refuseIf(tx.shares < STAKING.minShares, 'the delegation fee is below 2%', 'LEDGER');
  checkTerm(end);
  checkStakeAsset(tx.stake);
  refuseIf(equalBytes(node, GENESIS_VALIDATOR.node), 'the node already validates');
}

function checkNewDelegator(tx: TxOf<'AddPermissionlessDelegator'>): void {
  const { node, end, weight } = tx.staker;
  refuseIf(!isPrimary(tx.network), 'the network is not on record', 'LEDGER');
  checkTerm(end);
  checkStakeAsset(tx.stake);
  refuseIf(!equalBytes(node, GENESIS_VALIDATOR.node), 'the validator is not on record', 'LEDGER');
  const total = add(GENESIS_VALIDATOR.weight, weight, 'the validator and its delegator');
  const limit = GENESIS_VALIDATOR.weight * STAKING.maxWeightFactor;
  refuseIf(total > limit, 'the validator cannot take this much delegation');
}

function spend(tx: PayingTx, credentials: Credentials): never {
  const due = add(feeOf(tx), 'balance' in tx ? tx.balance : 0n, 'the fee and the balance');
  const [input] = tx.inputs;
  if (input) {
    const isKnown = tx.inputs.every((each) => compareUtxoIds(each, GENESIS_UTXO) === 0);
    refuseIf(!isKnown, 'an input is not on record', 'LEDGER');
    return spendGenesisUtxo(input, credentials);
  }
  refuseIf(credentials.length > 0, 'there are credentials and no inputs', 'AUTH');

  const sums = new Map([[toHex(FEE_ASSET), due]]);
  for (const output of 'stake' in tx ? tx.outputs.concat(tx.stake) : tx.outputs) {
    addTo(sums, sumKey(output), output.amount, 'the outputs and the fee');
  }
  return refuse('LEDGER', 'no input pays the fee');
}

/** Unlocked outputs are summed by asset. Locked ones stay with their lock and their owner. */
function sumKey({ asset, stakeLock, owner }: Output): string {
  if (stakeLock === 0n) return toHex(asset);
  const addresses = owner.addresses.map((each) => toHex(each));
  return [toHex(asset), stakeLock, owner.locktime, owner.threshold, addresses].join(' ');
}

/** Its one address is a fixed pattern and not the hash of a key, so no signature can match. */
function spendGenesisUtxo(input: Input, credentials: Credentials): never {
  refuseIf(credentials.length !== 1, 'one input needs one credential', 'AUTH');
  const { asset, stakeLock, amount, signatureIndices } = input;
  const matches = equalBytes(asset, FEE_ASSET) && !stakeLock && amount === GENESIS_UTXO.amount;
  refuseIf(!matches, 'the input is not what the UTXO holds', 'LEDGER');
  refuseIf(signatureIndices.length !== 1, 'the UTXO needs one signer');
  refuseIf(credentials[0]!.length !== 1, 'one signer needs one signature', 'AUTH');
  refuseIf(signatureIndices[0] !== 0, 'the UTXO has only one address');
  return refuse('AUTH', "the signature is not by the UTXO's owner");
}
