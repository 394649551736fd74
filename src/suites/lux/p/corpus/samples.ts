import { bls12_381 } from '@noble/curves/bls12-381.js';
import { utf8 } from '../../../../model/bytes.ts';
import type { Definition, Intent } from '../../corpus/definition.ts';
import { filled, NONE } from '../../corpus/kit.ts';
import type { Output } from '../../utxo/outputs.ts';
import { ALICE, BOB, sign } from '../../utxo/samples.ts';
import { filledId, NETWORK_ID } from '../../values.ts';
import type { Decoded } from '../../zap/codec.ts';
import { POSSESSION_TAG } from '../possession.ts';
import { ADMISSION, type Input, MANAGER, type Member, type Mode } from '../records.ts';
import { CHAIN_ID, CHAIN_TIME, FEE_ASSET, GENESIS_VALIDATOR, PRIMARY_NETWORK } from '../state.ts';
import { type Header, signedTx, type Tx, type TxOf, unsignedTx } from '../transaction.ts';
import { signedWarp, unsignedWarp, warpPayload, warpSignature } from '../warp.ts';

// One well-formed transaction of each kind. A definition changes only what its rule is about.

export const ZERO_ID = filledId(0);
export const NETWORK = filledId(0x6e);
export const OTHER_ASSET = filledId(0x7a);
export const NODE = filled(0x4e, 20);
export const DAY = 86_400n;

export function output(amount: bigint, changes: Partial<Output> = {}): Output {
  return { asset: FEE_ASSET, stakeLock: 0n, amount, owner: ALICE, ...changes };
}

export function input(changes: Partial<Input> = {}): Input {
  const utxo = { txId: filledId(0x71), outputIndex: 2 };
  const contents = { asset: FEE_ASSET, stakeLock: 0n, amount: 90_000n };
  return { ...utxo, ...contents, signatureIndices: [0], ...changes };
}

type Possession = Pick<Member, 'key' | 'proof'>;

const { longSignatures } = bls12_381;
const blsSecret = (seed: number): Uint8Array => filled(seed, 32);
const possessions = new Map<number, Possession>();

/** A BLS key with its proof. Signing is slow, so each is made once. */
export function possession(seed = 0x17): Possession {
  if (!possessions.has(seed)) {
    const key = longSignatures.getPublicKey(blsSecret(seed)).toBytes();
    const proof = longSignatures.sign(longSignatures.hash(key, POSSESSION_TAG), blsSecret(seed));
    possessions.set(seed, { key, proof: proof.toBytes() });
  }
  return possessions.get(seed)!;
}

export function member(changes: Partial<Member> = {}): Member {
  const owners = { balanceOwner: ALICE, deactivationOwner: BOB };
  return { weight: 40n, balance: 600n, ...possession(), node: NODE, ...owners, ...changes };
}

export function mode(changes: Partial<Mode> = {}): Mode {
  const sovereign = { restakes: 0, admission: ADMISSION.open, manager: MANAGER.contract };
  return { ...sovereign, stakeThreshold: 250n, ...changes };
}

type Staker = TxOf<'AddValidator'>['staker'];

export function staker(changes: Partial<Staker> = {}): Staker {
  return { node: NODE, start: CHAIN_TIME, end: CHAIN_TIME + 30n * DAY, weight: 70n, ...changes };
}

/** A staker with a stake of its whole weight. */
export function staking(changes: Partial<Staker> = {}): { staker: Staker; stake: Output[] } {
  return { staker: staker(changes), stake: [output(staker(changes).weight, { owner: BOB })] };
}

export function unsignedWarpMessage(payload?: Decoded<typeof warpPayload>): Uint8Array {
  const weight = { kind: 'Weight', validation: filledId(0x76), nonce: 4n, weight: 55n } as const;
  const source = { networkId: NETWORK_ID, sourceChain: filledId(0x5c) };
  return unsignedWarp.encode({ ...source, payload: warpPayload.encode(payload ?? weight) });
}

/** The empty chain never verifies a warp signature, so any point on the curve will do. */
export function bitSetSignature(signers: number[] = [0x01]): Uint8Array {
  const bls = possession().proof;
  return warpSignature.encode({ kind: 'BitSet', bls, signers: Uint8Array.from(signers) });
}

export function warp(changes: Partial<Decoded<typeof signedWarp>> = {}): Uint8Array {
  const usual = { unsigned: unsignedWarpMessage(), signature: bitSetSignature() };
  return signedWarp.encode({ ...usual, ...changes });
}

function sample<Kind extends Exclude<Tx['kind'], 'RewardValidator'>>(
  kind: Kind,
  usual: () => Omit<TxOf<Kind>, 'kind' | keyof Header>,
): (changes?: Partial<TxOf<Kind>>) => TxOf<Kind> {
  return (changes) => {
    const chain = { networkId: NETWORK_ID, chainId: CHAIN_ID };
    const header = { ...chain, outputs: [output(7_500n)], inputs: [input()], memo: NONE };
    return { kind, ...header, ...usual(), ...changes } as TxOf<Kind>;
  };
}

const auth = [0];
const manager = { managerChain: filledId(0x6d), managerAddress: utf8('staking manager') };

export const reward: Tx = { kind: 'RewardValidator', stakerTx: filledId(0x57) };
export const base = sample('Base', () => ({}));
export const importTx = sample('Import', () => ({
  sourceChain: filledId(0x5c),
  imported: [input({ txId: filledId(0x72) })],
}));
export const exportTx = sample('Export', () => ({
  destinationChain: filledId(0xdc),
  exported: [output(1_200n, { owner: BOB })],
}));
/** Restakes its parent, so it needs no member and no pairing. */
export const createNetwork = sample('CreateNetwork', () => ({
  parent: PRIMARY_NETWORK,
  owner: BOB,
  mode: { restakes: 1, admission: ADMISSION.none, manager: MANAGER.pChain, stakeThreshold: 0n },
  members: [],
  managerChain: ZERO_ID,
  managerAddress: NONE,
}));
export const createSovereign: typeof createNetwork = (changes) =>
  createNetwork({ mode: mode(), members: [member()], ...manager, ...changes });
export const convertNetwork = sample('ConvertNetwork', () => ({
  network: NETWORK,
  parent: PRIMARY_NETWORK,
  ...manager,
  members: [member()],
  auth,
  mode: mode(),
}));
export const createChain = sample('CreateChain', () => ({
  network: NETWORK,
  vm: filledId(0x3f),
  name: utf8('Lockstep 1'),
  fxIds: [filledId(0xf1), filledId(0xf2)],
  genesis: utf8('{"alloc":{}}'),
  auth,
}));
export const transferOwnership = sample('TransferChainOwnership', () => ({
  network: NETWORK,
  auth,
  owner: BOB,
}));
export const removeValidator = sample('RemoveChainValidator', () => ({
  node: NODE,
  network: NETWORK,
  auth,
}));
export const transformChain = sample('TransformChain', () => ({
  network: NETWORK,
  asset: OTHER_ASSET,
  initialSupply: 5_000n,
  maxSupply: 9_000n,
  minRate: 30_000n,
  maxRate: 80_000n,
  minStake: 10n,
  maxStake: 7_000n,
  minDuration: 3_600,
  maxDuration: 7_200,
  minDelegationFee: 25_000,
  minDelegatorStake: 2n,
  weightFactor: 3,
  uptime: 900_000,
  auth,
}));
export const addValidator = sample('AddValidator', () => ({
  ...staking(),
  rewardsOwner: ALICE,
  shares: 35_000,
}));
export const addChainValidator = sample('AddChainValidator', () => ({
  staker: staker(),
  network: NETWORK,
  auth,
}));
export const addDelegator = sample('AddDelegator', () => ({ ...staking(), rewardsOwner: ALICE }));
/** On a network of its own, where it has no key and needs no pairing. */
export const validator = sample('AddPermissionlessValidator', () => ({
  ...staking(),
  network: NETWORK,
  signer: { hasKey: 0, key: filled(0, 48), proof: filled(0, 96) },
  rewardsOwner: ALICE,
  delegationOwner: BOB,
  shares: 35_000,
}));
export const primaryValidator: typeof validator = (changes) =>
  validator({ network: PRIMARY_NETWORK, signer: { hasKey: 1, ...possession() }, ...changes });
export const delegator = sample('AddPermissionlessDelegator', () => ({
  ...staking({ node: GENESIS_VALIDATOR.node }),
  network: PRIMARY_NETWORK,
  rewardsOwner: ALICE,
}));
export const registerValidator = sample('RegisterL1Validator', () => {
  const { key, proof } = possession();
  const terms = { network: NETWORK, expiry: CHAIN_TIME + DAY };
  const unsigned = unsignedWarpMessage({ kind: 'Register', ...member({ key }), ...terms });
  return { balance: 600n, proof, warp: warp({ unsigned }) };
});
export const setWeight = sample('SetL1ValidatorWeight', () => ({ warp: warp() }));
export const increaseBalance = sample('IncreaseL1ValidatorBalance', () => ({
  validation: filledId(0x76),
  balance: 600n,
}));
export const disableValidator = sample('DisableL1Validator', () => ({
  validation: filledId(0x76),
  auth,
}));

/** With a credential for each input and authorisation. */
export function withCredentials(tx: Tx): Decoded<typeof signedTx> {
  const inputs =
    ('inputs' in tx ? tx.inputs.length : 0) + ('imported' in tx ? tx.imported.length : 0);
  const count = inputs + Number('auth' in tx);
  const signature = sign(unsignedTx.encode(tx));
  return { tx, credentials: Array.from({ length: count }, () => [signature]) };
}

/**
 * Most definitions carry no credential. No rule before the spend counts them, and without any,
 * derived trailing bytes are malformed and do not repeat a pairing.
 */
export function define(
  name: string,
  intent: Intent,
  tx: Tx,
  credentials: Uint8Array[][] = [],
): Definition {
  const payload = signedTx.encode({ tx, credentials });
  const ignoresTrailingBytes = credentials.length > 0;
  return { id: `P_${name}`, op: 'tx', payload, intent, ignoresTrailingBytes };
}
