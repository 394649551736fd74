import { compareBytes, equalBytes } from '../../../model/bytes.ts';
import {
  add,
  checkIndices,
  checkInput,
  checkInputOrder,
  checkMetadata,
  checkOutput,
  checkOutputOrder,
  checkOwner,
  isAscending,
  isPlainName,
  refuseIf,
} from '../utxo/checks.ts';
import type { Output } from '../utxo/outputs.ts';
import { isZero } from '../values.ts';
import { checkPossession } from './possession.ts';
import { ADMISSION, MANAGER, type Member, type Mode } from './records.ts';
import { CHAIN_ID, FEE_ASSET, MILLION, PRIMARY_NETWORK } from './state.ts';
import type { Header, Tx, TxOf } from './transaction.ts';

const MAX_CHAIN_NAME_BYTES = 128;
const MAX_GENESIS_BYTES = 1 << 20;
const MAX_MANAGER_ADDRESS_BYTES = 4096;
const NODE_ID_BYTES = 20;

/** The rules that need no state. Their order matters, since the first refusal gives the class. */
export function checkSyntax(tx: Tx): void {
  switch (tx.kind) {
    case 'RewardValidator':
      return;
    case 'Base':
    case 'RegisterL1Validator':
    case 'SetL1ValidatorWeight':
      return checkBase(tx);
    case 'Import':
      refuseIf(tx.imported.length === 0, 'nothing is imported');
      checkBase(tx);
      tx.imported.forEach(checkInput);
      return checkInputOrder(tx.imported);
    case 'Export':
      return checkExport(tx);
    case 'CreateNetwork':
      return checkCreateNetwork(tx);
    case 'CreateChain':
      return checkCreateChain(tx);
    case 'TransferChainOwnership':
      checkNotPrimary(tx);
      checkAuthorised(tx);
      return checkOwner(tx.owner);
    case 'RemoveChainValidator':
      checkNotPrimary(tx);
      return checkAuthorised(tx);
    case 'TransformChain':
      return checkTransformChain(tx);
    case 'AddValidator':
      checkShares(tx);
      return checkLegacyStaker(tx);
    case 'AddChainValidator':
      checkNotPrimary(tx);
      checkStaker(tx);
      return checkIndices(tx.auth);
    case 'AddDelegator':
      return checkLegacyStaker(tx);
    case 'AddPermissionlessValidator':
      return checkPermissionlessValidator(tx);
    case 'AddPermissionlessDelegator':
      refuseIf(tx.stake.length === 0, 'nothing is staked');
      checkStaker(tx);
      checkOwner(tx.rewardsOwner);
      return checkPermissionlessStake(tx);
    case 'IncreaseL1ValidatorBalance':
      refuseIf(tx.balance === 0n, 'the balance is raised by nothing');
      return checkBase(tx);
    case 'DisableL1Validator':
      return checkAuthorised(tx);
    case 'ConvertNetwork':
      return checkConvertNetwork(tx);
  }
}

export function isPrimary(network: Uint8Array): boolean {
  return equalBytes(network, PRIMARY_NETWORK);
}

/** Sums nothing and counts no credentials: on P, both wait for execution. */
function checkBase(tx: Header): void {
  checkMetadata(tx, CHAIN_ID);
  tx.outputs.forEach(checkOutput);
  tx.inputs.forEach(checkInput);
  checkOutputOrder(tx.outputs);
  checkInputOrder(tx.inputs);
}

function checkAuthorised(tx: Header & { auth: number[] }): void {
  checkBase(tx);
  checkIndices(tx.auth);
}

function checkNotPrimary({ network }: { network: Uint8Array }): void {
  refuseIf(isPrimary(network), 'this kind cannot act on the primary network');
}

function checkExport(tx: TxOf<'Export'>): void {
  refuseIf(tx.exported.length === 0, 'nothing is exported');
  checkBase(tx);
  for (const output of tx.exported) {
    checkOutput(output);
    refuseIf(output.stakeLock !== 0n, 'a stake-locked output cannot be exported');
  }
  checkOutputOrder(tx.exported);
}

function checkCreateChain(tx: TxOf<'CreateChain'>): void {
  checkNotPrimary(tx);
  refuseIf(tx.name.length > MAX_CHAIN_NAME_BYTES, 'the name is longer than 128 bytes');
  refuseIf(isZero(tx.vm), 'the VM id is all zero');
  refuseIf(!isAscending(tx.fxIds, compareBytes), 'the fx ids are not ascending');
  refuseIf(tx.genesis.length > MAX_GENESIS_BYTES, 'the genesis is longer than 1 MiB');
  refuseIf(!isPlainName(tx.name), 'the name has more than ASCII letters, digits and spaces');
  checkAuthorised(tx);
}

function checkTransformChain(tx: TxOf<'TransformChain'>): void {
  checkNotPrimary(tx);
  refuseIf(isZero(tx.asset), 'the staking asset is all zero');
  refuseIf(equalBytes(tx.asset, FEE_ASSET), "the staking asset is the primary network's");
  refuseIf(tx.initialSupply === 0n, 'the initial supply is 0');
  refuseIf(tx.initialSupply > tx.maxSupply, 'the initial supply is above the maximum');
  refuseIf(tx.minRate > tx.maxRate, 'the minimum rate is above the maximum');
  refuseIf(tx.maxRate > MILLION, 'the maximum rate is above 100%');
  refuseIf(tx.minStake === 0n, 'the minimum stake is 0');
  refuseIf(tx.minStake > tx.initialSupply, 'the minimum stake is above the initial supply');
  refuseIf(tx.minStake > tx.maxStake, 'the minimum stake is above the maximum');
  refuseIf(tx.maxStake > tx.maxSupply, 'the maximum stake is above the maximum supply');
  refuseIf(tx.minDuration === 0, 'the minimum duration is 0');
  refuseIf(tx.minDuration > tx.maxDuration, 'the minimum duration is above the maximum');
  // Lux classes a refusal by its words, and "fee" is one of the ledger's.
  refuseIf(tx.minDelegationFee > MILLION, 'the minimum delegation fee is above 100%', 'LEDGER');
  refuseIf(tx.minDelegatorStake === 0n, 'the minimum delegator stake is 0');
  refuseIf(tx.weightFactor === 0, 'the weight factor is 0');
  refuseIf(tx.uptime > MILLION, 'the required uptime is above 100%');
  checkAuthorised(tx);
}

// Networks

type NetworkTx = TxOf<'CreateNetwork' | 'ConvertNetwork'>;

function checkCreateNetwork(tx: TxOf<'CreateNetwork'>): void {
  const hasOwnSet = tx.mode.admission !== ADMISSION.none;
  checkMode(tx.mode);
  refuseIf(!hasOwnSet && tx.members.length > 0, 'a network that admits nobody has members');
  refuseIf(!tx.mode.restakes && tx.members.length === 0, 'a sovereign network has no members');
  if (hasOwnSet) checkManager(tx);
  checkMemberOrderAndAddress(tx);
  checkBase(tx);
  checkOwner(tx.owner);
  tx.members.forEach(checkMember);
}

function checkConvertNetwork(tx: TxOf<'ConvertNetwork'>): void {
  checkNotPrimary(tx);
  refuseIf(tx.members.length === 0, 'a converted network has no members');
  checkMemberOrderAndAddress(tx);
  checkMode(tx.mode);
  refuseIf(tx.mode.admission === ADMISSION.none, 'a converted network admits nobody');
  checkManager(tx);
  checkBase(tx);
  tx.members.forEach(checkMember);
  checkIndices(tx.auth);
}

function checkMode({ restakes, admission, manager }: Mode): void {
  refuseIf(admission > ADMISSION.gated, 'there is no such admission mode', 'UNSUPPORTED');
  refuseIf(manager > MANAGER.contract, 'there is no such manager', 'UNSUPPORTED');
  refuseIf(!restakes && admission === ADMISSION.none, 'nothing secures the network');
}

function checkManager({ mode, managerAddress }: NetworkTx): void {
  const isMissing = mode.manager === MANAGER.contract && managerAddress.length === 0;
  refuseIf(isMissing, 'the managing contract has no address');
}

function checkMemberOrderAndAddress({ members, managerAddress }: NetworkTx): void {
  const inOrder = isAscending(members, (a, b) => compareBytes(a.node, b.node));
  refuseIf(!inOrder, "the members' node ids are not ascending");
  const isTooLong = managerAddress.length > MAX_MANAGER_ADDRESS_BYTES;
  refuseIf(isTooLong, 'the manager address is longer than 4096 bytes');
}

function checkMember(member: Member): void {
  refuseIf(member.weight === 0n, 'a member has no weight');
  refuseIf(member.node.length !== NODE_ID_BYTES, "a member's node id is not 20 bytes long");
  refuseIf(isZero(member.node), "a member's node id is all zero");
  checkPossession(member);
  checkOwner(member.balanceOwner);
  checkOwner(member.deactivationOwner);
}

// Stakers. No rule here looks at a start or an end.

type StakerTx = Extract<Tx, { staker: unknown }>;
type StakingTx = Extract<Tx, { stake: unknown }>;

function checkShares({ shares }: { shares: number }): void {
  refuseIf(shares > MILLION, 'the delegation shares are above 100%');
}

function checkStaker(tx: StakerTx): void {
  checkBase(tx);
  refuseIf(tx.staker.weight === 0n, 'the staker has no weight');
}

function checkLegacyStaker(tx: TxOf<'AddValidator' | 'AddDelegator'>): void {
  checkStaker(tx);
  checkOwner(tx.rewardsOwner);
  checkStake(tx, FEE_ASSET, checkOutput);
}

function checkPermissionlessValidator(tx: TxOf<'AddPermissionlessValidator'>): void {
  const hasKey = tx.signer.hasKey !== 0;
  refuseIf(isZero(tx.staker.node), "the validator's node id is all zero");
  refuseIf(tx.stake.length === 0, 'nothing is staked');
  checkShares(tx);
  checkStaker(tx);
  if (hasKey) checkPossession(tx.signer);
  checkOwner(tx.rewardsOwner);
  checkOwner(tx.delegationOwner);
  refuseIf(hasKey !== isPrimary(tx.network), 'primary validators have a BLS key, and no others do');
  checkPermissionlessStake(tx);
}

/** Unlike the legacy kinds, these check every output before they sum any. */
function checkPermissionlessStake(tx: StakingTx): void {
  tx.stake.forEach(checkOutput);
  checkStake(tx, tx.stake[0]!.asset);
}

function checkStake(tx: StakingTx, asset: Uint8Array, checkEach?: (output: Output) => void): void {
  let total = 0n;
  for (const output of tx.stake) {
    checkEach?.(output);
    total = add(total, output.amount, 'the stake outputs');
    refuseIf(!equalBytes(output.asset, asset), 'a stake output is of the wrong asset');
  }
  checkOutputOrder(tx.stake);
  refuseIf(total !== tx.staker.weight, "the stake is not the staker's weight");
}
