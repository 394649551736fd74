import {
  bytelist,
  bytevector,
  container,
  list,
  uint256,
  uint64,
  uint8,
} from 'micro-eth-signer/ssz.js';

export const LIVE = 0;
export const SELFDESTRUCT_PENDING = 2;

export const INCLUDED = 0;
export const REJECTED = 1;

/** In the order of their `execution_outcome` codes. */
export const EXECUTION_OUTCOMES = ['success', 'revert', 'halt'] as const;

const bytes20 = bytevector(20);
const bytes32 = bytevector(32);

export const accountSchema = container({
  address: bytes20,
  original_nonce: uint64,
  current_nonce: uint64,
  original_balance: uint256,
  current_balance: uint256,
  original_code_hash: bytes32,
  current_code_hash: bytes32,
  lifecycle_status: uint8,
  storage_diffs: list(2 ** 16, container({ slot: bytes32, original: bytes32, current: bytes32 })),
  transient_mutations: list(2 ** 20, container({ slot: bytes32, value: bytes32 })),
});

const logSchema = container({
  address: bytes20,
  topics: list(4, bytes32),
  data: bytelist(2 ** 22),
});

/** `CanonicalSSR` */
export const deltaSchema = container({
  account_mutations: list(2 ** 14, accountSchema),
  logs: list(2 ** 17, logSchema),
  tx_metadata: container({
    consensus_outcome: uint8,
    execution_outcome: uint8,
    gas_used: uint64,
    block_number: uint64,
    tx_index: uint64,
    base_fee: uint256,
  }),
});

/** The library's types insist on `ArrayBuffer`s behind all bytes, which its code does not. */
export const deltaCodec: {
  encode(delta: Delta): Uint8Array;
  decode(bytes: Uint8Array): Delta;
  merkleRoot(delta: Delta): Uint8Array;
} = deltaSchema;

type Uint = number | bigint;

export interface Delta {
  account_mutations: AccountMutation[];
  logs: Log[];
  tx_metadata: TxMetadata;
}

export interface AccountMutation {
  address: Uint8Array;
  original_nonce: Uint;
  current_nonce: Uint;
  original_balance: Uint;
  current_balance: Uint;
  original_code_hash: Uint8Array;
  current_code_hash: Uint8Array;
  lifecycle_status: Uint;
  storage_diffs: { slot: Uint8Array; original: Uint8Array; current: Uint8Array }[];
  transient_mutations: { slot: Uint8Array; value: Uint8Array }[];
}

export interface Log {
  address: Uint8Array;
  topics: Uint8Array[];
  data: Uint8Array;
}

export interface TxMetadata {
  consensus_outcome: Uint;
  execution_outcome: Uint;
  gas_used: Uint;
  block_number: Uint;
  tx_index: Uint;
  base_fee: Uint;
}

export function outcomeOf(metadata: TxMetadata): string {
  if (Number(metadata.consensus_outcome) === REJECTED) return 'rejected';
  const code = Number(metadata.execution_outcome);
  return EXECUTION_OUTCOMES[code] ?? `unknown (${code})`;
}
