import { A, B, C, ETHER, MAX_U256, MAX_U64, SENDER, STRANGER } from '../case/case-json.ts';
import { call, create } from '../code/macros.ts';
import { createdAt } from '../fuzz/generate.ts';
import type { CaseGroup } from './define.ts';

const SET = { 1: '1' };
const DELEGATE = call(B, { kind: 'DELEGATECALL', gas: 100_000 });

export const refunds: CaseGroup = {
  'cleared-then-set': {
    about: 'Setting a cleared slot again takes the refund back.',
    accounts: { [A]: { storage: SET, code: 'SSTORE(1, 0) SSTORE(1, 2)' } },
  },
  'cleared-then-restored': {
    about: 'Restoring a cleared slot swaps one refund for another, and leaves no diff.',
    accounts: { [A]: { storage: SET, code: 'SSTORE(1, 0) SSTORE(1, 1)' } },
  },
  'changed-then-cleared': {
    about: 'Clearing a slot that is already dirty still earns the refund.',
    accounts: { [A]: { storage: SET, code: 'SSTORE(1, 2) SSTORE(1, 0)' } },
  },
  'taken-back-in-a-child': {
    about: 'A child frame takes back a refund that its parent earned.',
    accounts: { [A]: { storage: SET, code: `SSTORE(1, 0) ${DELEGATE}` }, [B]: 'SSTORE(1, 2)' },
  },
  'reverted-child': {
    about: 'The refund of a reverted frame is lost, and that of its parent is kept.',
    accounts: {
      [A]: { storage: { ...SET, 2: '2' }, code: `SSTORE(1, 0) ${DELEGATE}` },
      [B]: 'SSTORE(2, 0) SSTORE(1, 1) REVERT(0, 0)',
    },
  },
  'survives-codeless-calls': {
    about: 'A refund outlasts a call to nothing, a precompile and an empty creation.',
    accounts: {
      [A]: { storage: SET, code: `SSTORE(1, 0) ${call(STRANGER)} ${call(4)} ${create('')}` },
    },
  },
  'top-revert': {
    about: 'A reverted transaction gets its unused gas, but no refund.',
    outcome: 'revert',
    accounts: { [A]: { storage: SET, code: 'SSTORE(1, 0) REVERT(0, 0)' } },
  },
  'in-a-destroyed-contract': {
    about: 'A refund earned by a contract stands though the contract is destroyed.',
    init: 'SSTORE(1, 1) SSTORE(1, 0) SELFDESTRUCT(CALLER)',
  },
};

export const access: CaseGroup = {
  'repeated-items': {
    about: 'Repeated addresses and keys are each charged.',
    accounts: { [A]: 'SSTORE(1, 1)' },
    transaction: {
      access_list: [
        { address: A, storage_keys: ['1', '0x01'] },
        { address: A, storage_keys: [] },
      ],
    },
  },
  'with-1559-pricing': {
    about: 'A listed account is warm under EIP-1559 pricing too, and is not in the delta.',
    accounts: { [A]: `BALANCE(${B}) BALANCE(${C})`, [B]: { balance: '1' } },
    transaction: { max_fee_per_gas: '9', access_list: [{ address: B, storage_keys: ['1'] }] },
  },
  'warmth-is-reverted': {
    about: 'A revert cools what its frame warmed, but not what the list warmed.',
    accounts: {
      [A]: `${DELEGATE} SLOAD(1) SLOAD(2) BALANCE(${C})`,
      [B]: `SLOAD(1) SLOAD(2) BALANCE(${C}) REVERT(0, 0)`,
    },
    transaction: { access_list: [{ address: A, storage_keys: ['1'] }] },
  },
  'warm-from-the-start': {
    about: 'The coinbase, the sender and 0x0a start warm; 0x0b does not.',
    accounts: { [A]: 'BALANCE(COINBASE) BALANCE(ORIGIN) BALANCE(0x0a) BALANCE(0x0b)' },
  },
  'failed-creation-stays-warm': {
    about: 'The address of a reverted creation stays warm.',
    accounts: { [A]: `${create('REVERT(0, 0)')} BALANCE(${createdAt(A, 1)})` },
  },
  'slot-of-a-future-contract': {
    about: 'The list can warm a slot of the contract that is being created.',
    init: 'SSTORE(1, 1)',
    transaction: { access_list: [{ address: createdAt(SENDER, 0), storage_keys: ['1'] }] },
  },
};

export const fees: CaseGroup = {
  'tip-below-cap': {
    about: 'The price is the base fee plus the tip when the cap leaves room.',
    accounts: { [A]: 'SSTORE(1, GASPRICE)' },
    transaction: { max_fee_per_gas: '100', max_priority_fee_per_gas: '2' },
  },
  'no-tip': {
    about: 'A coinbase that earns nothing is not listed.',
    transaction: { gas_price: '7' },
  },
  'sender-is-coinbase': {
    about: 'The sender gets its own tip back, and is listed once.',
    block: { coinbase: SENDER },
  },
  'balance-during-execution': {
    about: 'While code runs, the sender has paid for all its gas and the coinbase has had nothing.',
    accounts: { [A]: 'SSTORE(1, BALANCE(ORIGIN)) SSTORE(2, BALANCE(COINBASE))' },
  },
  'whole-supply': {
    about: 'A balance of 2^256 - 1 fills every byte of its field.',
    accounts: { [SENDER]: { balance: MAX_U256 } },
    transaction: { value: `${1n << 255n}` },
  },
  environment: {
    about: 'Every member of the block reaches the code. Block hashes and blob hashes are zero.',
    accounts: {
      [A]: `CHAINID COINBASE NUMBER TIMESTAMP GASLIMIT BASEFEE PREVRANDAO BLOBBASEFEE
            NOT(BLOCKHASH(SUB(NUMBER, 1))) NOT(BLOBHASH(0))
            ${Array.from({ length: 10 }, (_, slot) => `${slot} TSTORE`).join(' ')}`,
    },
    block: {
      chain_id: MAX_U64,
      coinbase: C,
      number: MAX_U64,
      timestamp: '0',
      gas_limit: MAX_U64,
      base_fee: '9',
      prev_randao: MAX_U256,
    },
  },
  'gas-beyond-a-block': {
    about: 'A gas limit above 30 million is answered when the work is small.',
    accounts: { [A]: `${call(B)} ${call(2)} SSTORE(1, GAS)`, [B]: 'TSTORE(1, GAS) INVALID' },
    transaction: { gas_limit: '100000000' },
    block: { gas_limit: '100000000' },
  },
};

export const validity: CaseGroup = {
  'nonce-too-high': {
    about: 'The nonce is one above that of the account.',
    outcome: 'rejected',
    transaction: { nonce: '1' },
  },
  'last-nonce': {
    about: 'The nonce 2^64 - 2 is the last that can be used.',
    accounts: { [SENDER]: { balance: ETHER, nonce: '0xfffffffffffffffe' } },
  },
  'above-block-gas': {
    about: 'The gas limit is one above that of the block.',
    outcome: 'rejected',
    block: { gas_limit: '999999' },
  },
  'largest-gas-limit': {
    about: 'A gas limit of 2^64 - 1 is above that of the block.',
    outcome: 'rejected',
    transaction: { gas_limit: MAX_U64 },
  },
  'tip-above-cap': {
    about: 'The priority fee is above the cap.',
    outcome: 'rejected',
    transaction: { max_fee_per_gas: '9', max_priority_fee_per_gas: '10' },
  },
  'cap-below-base-fee': {
    about: 'The cap is below the base fee. The delta still names the block.',
    outcome: 'rejected',
    transaction: { max_fee_per_gas: '299' },
    block: { base_fee: '300', number: '77' },
  },
  'cannot-cover-the-cap': {
    about: 'The balance covers the effective price, but not the cap.',
    outcome: 'rejected',
    accounts: { [SENDER]: { balance: '7999999' } },
    transaction: { max_fee_per_gas: '8' },
  },
  'cost-overflows': {
    about: 'The value and the gas together pass 2^256.',
    outcome: 'rejected',
    transaction: { value: MAX_U256 },
  },
  'access-list-unpaid': {
    about: 'The gas is one short of the access list.',
    outcome: 'rejected',
    transaction: { gas_limit: '25299', access_list: [{ address: A, storage_keys: ['1'] }] },
  },
  'init-code-word-unpaid': {
    about: 'The gas is one short of the charge for a word of init code.',
    outcome: 'rejected',
    init: 'STOP',
    transaction: { gas_limit: '53005' },
  },
  'init-code-too-long': {
    about: 'A creation with 49153 bytes of init code.',
    outcome: 'rejected',
    init: `#${'00'.repeat(49_153)}`,
  },
  'no-calldata-floor': {
    about: 'Call data costs 16 gas a byte exactly: the floor of EIP-7623 came after Cancun.',
    transaction: { data: '0xffffffff', gas_limit: '21064' },
  },
};
