import { filledId } from '../values.ts';

export const CHAIN_ID = filledId(0x03);
/** Pays fees, and is the only asset that the primary network stakes. */
export const FEE_ASSET = filledId(0x09);
export const PRIMARY_NETWORK = filledId(0);

/** Shares, rates and uptimes are parts of this. */
export const MILLION = 1_000_000;

/** Every vector meets this state. It holds no network, chain, L1 validator or shared memory. */
export const CHAIN_TIME = 1000n;

export const STAKING = {
  maxValidatorStake: 2n ** 60n,
  minShares: 20_000,
  minSeconds: 86_400n,
  maxSeconds: 31_536_000n,
  /** A validator and its delegators may weigh this many times the validator alone. */
  maxWeightFactor: 5n,
} as const;

/** A genesis must hold something, so the chain has one validator and one UTXO. */
export const GENESIS_VALIDATOR = { node: new Uint8Array(20).fill(0xc8), weight: 1_000_000n };
export const GENESIS_UTXO = { txId: filledId(0), outputIndex: 0, amount: 1_000_000n };
