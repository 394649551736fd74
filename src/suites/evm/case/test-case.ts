import { keccak_256 } from '@noble/hashes/sha3.js';
import { JsonNode, MalformedCase } from './json-node.ts';

/** Addresses are `0x` and 40 lower-case digits throughout. */
export interface TestCase {
  preState: ReadonlyMap<string, Account>;
  transaction: Transaction;
  block: Block;
}

export interface Account {
  readonly nonce: bigint;
  readonly balance: bigint;
  readonly code: Uint8Array;
  readonly codeHash: Uint8Array;
  readonly storage: ReadonlyMap<bigint, bigint>;
}

export interface Transaction {
  caller: string;
  /** Absent for a creation. */
  to: string | undefined;
  data: Uint8Array;
  gasLimit: bigint;
  value: bigint;
  nonce: bigint;
  fees: { gasPrice: bigint } | { maxFeePerGas: bigint; maxPriorityFeePerGas: bigint };
  accessList: { address: string; slots: bigint[] }[];
}

export interface Block {
  chainId: bigint;
  coinbase: string;
  number: bigint;
  timestamp: bigint;
  gasLimit: bigint;
  baseFee: bigint;
  prevRandao: bigint;
}

export const DEFAULT_COINBASE = '0x2adc25665018aa1fe0e6bc666dac8fc2697ff9ba';

/** How an absent account reads, too (EIP-161). */
export const EMPTY_ACCOUNT: Account = {
  nonce: 0n,
  balance: 0n,
  code: new Uint8Array(),
  codeHash: keccak_256(new Uint8Array()),
  storage: new Map(),
};

/** Gives the fault, and does not throw it, because a malformed case has an answer too. */
export function readTestCase(payload: Uint8Array): TestCase | MalformedCase {
  try {
    const root = parse(payload);
    root.member('test_case_name', '').text();
    const preState = readPreState(root.member('pre_state'));
    const transaction = readTransaction(root.member('transaction'), preState);
    return { preState, transaction, block: readBlock(root.member('block', {})) };
  } catch (error) {
    if (error instanceof MalformedCase) return error;
    throw error;
  }
}

function parse(payload: Uint8Array): JsonNode {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(payload);
    return new JsonNode(JSON.parse(text));
  } catch {
    throw new MalformedCase('payload: not UTF-8 JSON');
  }
}

function readPreState(node: JsonNode): Map<string, Account> {
  const accounts = new Map<string, Account>();
  let supply = 0n;
  for (const [key, value] of node.entries()) {
    const address = key.address();
    if (accounts.has(address)) key.fail('repeats an address');
    const account = readAccount(value);
    accounts.set(address, account);
    supply += account.balance;
  }
  if (supply >> 256n > 0n) node.fail('the balances add up to 2^256 or more');
  return accounts;
}

function readAccount(node: JsonNode): Account {
  const nonce = node.member('nonce', '0').unsigned(64);
  const balance = node.member('balance', '0').unsigned(256);
  const code = node.member('code', '0x').bytes();
  if (code[0] === 0xef) node.member('code').fail('starts with 0xef');
  const storage = new Map<bigint, bigint>();
  for (const [key, value] of node.member('storage', {}).entries()) {
    const slot = key.unsigned(256);
    if (storage.has(slot)) key.fail('repeats a slot');
    const word = value.unsigned(256);
    if (word !== 0n && nonce === 0n && code.length === 0) {
      node.member('storage').fail('needs code or a nonce');
    }
    storage.set(slot, word);
  }
  const codeHash = code.length === 0 ? EMPTY_ACCOUNT.codeHash : keccak_256(code);
  return { nonce, balance, code, codeHash, storage };
}

function readTransaction(node: JsonNode, preState: TestCase['preState']): Transaction {
  const caller = node.member('caller').address();
  const to = node.member('to', null);
  const callerNonce = preState.get(caller)?.nonce ?? 0n;
  const accessList = node.member('access_list', []).items();
  return {
    caller,
    to: to.value === null || to.value === '' ? undefined : to.address(),
    data: node.member('data', '0x').bytes(),
    gasLimit: node.member('gas_limit').unsigned(64),
    value: node.member('value', '0').unsigned(256),
    nonce: node.member('nonce', String(callerNonce)).unsigned(64),
    fees: readFees(node),
    accessList: accessList.map((item) => {
      const keys = item.member('storage_keys').items();
      const slots = keys.map((key) => key.unsigned(256));
      return { address: item.member('address').address(), slots };
    }),
  };
}

function readFees(node: JsonNode): Transaction['fees'] {
  const cap = node.member('max_fee_per_gas');
  const tip = node.member('max_priority_fee_per_gas');
  const price = node.member('gas_price');
  if (!cap.present) {
    if (tip.present) tip.fail('needs max_fee_per_gas');
    return { gasPrice: price.present ? price.unsigned(256) : 10n };
  }
  if (price.present) price.fail('cannot go with max_fee_per_gas');
  return {
    maxFeePerGas: cap.unsigned(256),
    maxPriorityFeePerGas: tip.present ? tip.unsigned(256) : 0n,
  };
}

function readBlock(node: JsonNode): Block {
  return {
    chainId: node.member('chain_id', '1').unsigned(64),
    coinbase: node.member('coinbase', DEFAULT_COINBASE).address(),
    number: node.member('number', '1').unsigned(64),
    timestamp: node.member('timestamp', '1000').unsigned(64),
    gasLimit: node.member('gas_limit', '30000000').unsigned(64),
    baseFee: node.member('base_fee', '7').unsigned(256),
    prevRandao: node.member('prev_randao', '0').unsigned(256),
  };
}
