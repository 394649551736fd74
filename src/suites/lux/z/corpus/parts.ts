import { concatBytes, utf8 } from '../../../../model/bytes.ts';
import { NONE } from '../../corpus/kit.ts';
import { named } from '../../qzdf/corpus-kit.ts';
import { encodeWithRoot } from '../edit.ts';
import { GENESIS_ID } from '../genesis.ts';
import { type Block, blockCodec, type Proof, type Transaction } from '../wire.ts';

export function proof(system = 'stark', data = named('proof', 24)): Proof {
  return { system: utf8(system), data, publicInputs: [named('public input', 8)] };
}

export function taggedProof(length: number): Proof {
  return proof('stark', concatBytes([utf8('P3Q1'), named('proof', length - 4)]));
}

export const COIN_IN = {
  source: named('funding'),
  index: 3,
  amount: 7500n,
  address: named('spender', 20),
};

export const COIN_OUT = { amount: 7400n, asset: named('asset'), address: named('payee', 20) };

export const NOTE = {
  commitment: named('commitment'),
  encryptedNote: named('note', 19),
  ephemeralKey: named('ephemeral key', 12),
  outputProof: named('output proof', 7),
};

export const TRANSFER: Transaction = {
  type: 0,
  version: 1,
  fee: 100n,
  expiry: 64n,
  inputs: [],
  outputs: [],
  nullifiers: [named('nullifier')],
  shieldedOutputs: [NOTE],
  proof: proof(),
  memo: utf8('rent'),
};

export const MINT: Transaction = { ...TRANSFER, type: 1, nullifiers: [], inputs: [COIN_IN] };
export const SHIELD: Transaction = { ...MINT, type: 3 };

export const BURN: Transaction = {
  ...TRANSFER,
  type: 2,
  nullifiers: [named('burnt nullifier')],
  shieldedOutputs: [],
  outputs: [COIN_OUT],
};

export const UNSHIELD: Transaction = { ...BURN, type: 4 };

const CHILD_OF_GENESIS: Block = {
  parent: GENESIS_ID,
  height: 1n,
  time: 1017n,
  transactions: [],
  stateRoot: NONE,
  proof: undefined,
};

/** A child of genesis, with the right state root unless `changes` gives another. */
export function block(changes: Partial<Block> = {}): Uint8Array {
  const value = { ...CHILD_OF_GENESIS, ...changes };
  return changes.stateRoot ? blockCodec.encode(value) : encodeWithRoot(value);
}

export function holding(...transactions: Transaction[]): Uint8Array {
  return block({ transactions });
}
