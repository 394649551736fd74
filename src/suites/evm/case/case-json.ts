import { utf8 } from '../../../model/bytes.ts';

/** A `KaysentinelTestCase` as it is written. */
export interface CaseJson {
  test_case_name?: string;
  description?: string;
  pre_state: Record<string, AccountJson>;
  transaction: TransactionJson;
  block?: BlockJson;
}

export interface AccountJson {
  nonce?: string;
  balance?: string;
  code?: string;
  storage?: Record<string, string>;
}

export interface TransactionJson {
  caller: string;
  to?: string | null;
  data?: string;
  gas_limit: string;
  value?: string;
  nonce?: string;
  gas_price?: string;
  max_fee_per_gas?: string;
  max_priority_fee_per_gas?: string;
  access_list?: { address: string; storage_keys: string[] }[];
}

export interface BlockJson {
  chain_id?: string;
  coinbase?: string;
  number?: string;
  timestamp?: string;
  gas_limit?: string;
  base_fee?: string;
  prev_randao?: string;
}

export const SENDER = '0x5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e';
export const A = '0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa';
export const B = '0xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb';
export const C = '0xcccccccccccccccccccccccccccccccccccccccc';
export const D = '0xdddddddddddddddddddddddddddddddddddddddd';
/** An address that is left out of the pre-state. */
export const STRANGER = '0x0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e';

export const ETHER = '1000000000000000000';
export const MAX_U64 = '0xffffffffffffffff';
export const MAX_U256 = '0xffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff';

export function precompile(number: number): string {
  return `0x${number.toString(16).padStart(40, '0')}`;
}

export function writeTestCase(json: CaseJson): Uint8Array {
  return utf8(JSON.stringify(json));
}
