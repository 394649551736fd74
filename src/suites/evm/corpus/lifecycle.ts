import { A, B, MAX_U64, SENDER, STRANGER } from '../case/case-json.ts';
import { call, create, deploy } from '../code/macros.ts';
import { createdAt } from '../fuzz/generate.ts';
import type { CaseGroup } from './define.ts';

const MORTAL = deploy(`SELFDESTRUCT(${STRANGER})`);

export const selfdestruct: CaseGroup = {
  'creation-tx': {
    about: 'The transaction creates a contract whose init code destroys it.',
    init: `SSTORE(1, 1) TSTORE(1, 1) LOG0(0, 0) SELFDESTRUCT(${STRANGER})`,
    transaction: { value: '7' },
  },
  'leaves-nothing': {
    about: 'An account is listed for its status alone: it is empty before and after.',
    accounts: { [A]: create('SELFDESTRUCT(CALLER)') },
  },
  twice: {
    about: 'A marked contract still runs, and passes on a second payment.',
    accounts: {
      [A]: {
        balance: '9',
        code: `MSTORE(99, ${create(MORTAL)})
               ${call('MLOAD(99)', { value: 4 })} ${call('MLOAD(99)', { value: 5 })}`,
      },
    },
  },
  'marked-still-has-code': {
    about: 'Until the transaction ends, a marked contract shows its code.',
    accounts: {
      [A]: `MSTORE(99, ${create(MORTAL)}) ${call('MLOAD(99)')}
            SSTORE(1, EXTCODESIZE(MLOAD(99))) SSTORE(2, EXTCODEHASH(MLOAD(99)))`,
    },
  },
  'recreation-collides': {
    about: 'CREATE2 cannot reuse the address of a marked contract.',
    accounts: {
      [A]: `${call(create(MORTAL, { salt: 1 }))} TSTORE(1, ISZERO(${create(MORTAL, { salt: 1 })}))`,
    },
  },
  'reverted-then-recreated': {
    about: 'A creation and its destruction are reverted; the same address is then made to last.',
    accounts: {
      [A]: `${call(B, { inputSize: 1 })} ${call(B)}`,
      [B]: `${create(MORTAL, { salt: 1 })} JUMPI(@doomed, CALLDATASIZE) STOP
            doomed: ${call('DUP6')} REVERT(0, 0)`,
    },
  },
  'second-is-reverted': {
    about: 'Reverting a second SELFDESTRUCT does not lift the mark of the first.',
    accounts: {
      [A]: `MSTORE(0, ${create(MORTAL)}) ${call('MLOAD(0)')} ${call(B, { inputSize: 32 })}`,
      [B]: `${call('CALLDATALOAD(0)')} REVERT(0, 0)`,
    },
  },
  'child-outlives-parent': {
    about: 'Init code creates a contract and then destroys its own account.',
    accounts: { [A]: create(`SELFDESTRUCT(${create(deploy('STOP'))})`) },
  },
  'beneficiary-is-marked': {
    about: 'An old contract leaves its balance to a marked one, which burns it.',
    accounts: { [A]: { balance: '8', code: `SELFDESTRUCT(${create('SELFDESTRUCT(CALLER)')})` } },
  },
  'coinbase-is-destroyed': {
    about: 'The coinbase is created and destroyed, so its fee is burnt.',
    accounts: { [A]: create('SELFDESTRUCT(CALLER)') },
    block: { coinbase: createdAt(A, 1) },
  },
  'old-keeps-its-storage': {
    about: 'An old contract writes, destructs and is paid afterwards. All of that stays.',
    accounts: {
      [A]: { balance: '3', code: `${call(B)} SELFDESTRUCT(${B})` },
      [B]: { balance: '20', storage: { 1: '1' }, code: `SSTORE(2, 2) SELFDESTRUCT(${STRANGER})` },
    },
  },
  'old-delegates-to-new': {
    about: 'SELFDESTRUCT in new code that runs for an old account destroys neither.',
    accounts: { [A]: { balance: '6', code: call(create(MORTAL), { kind: 'DELEGATECALL' }) } },
  },
  'collision-makes-nothing-new': {
    about: 'A failed creation at an old contract does not make that contract destructible.',
    accounts: {
      [A]: `${call(B, { gas: 100_000 })} ${call(createdAt(B, 1))}`,
      [B]: create('STOP'),
      [createdAt(B, 1)]: { balance: '4', code: 'SELFDESTRUCT(CALLER)' },
    },
  },
  'static-frame': {
    about: 'A new contract cannot destruct under STATICCALL.',
    accounts: { [A]: call(create(MORTAL), { kind: 'STATICCALL', gas: 50_000 }) },
  },
};

export const creation: CaseGroup = {
  nested: {
    about: 'Init code creates two contracts, so the new account ends with nonce 3.',
    init: `${create('SSTORE(1, 1)')} ${create('SSTORE(2, 2)', { salt: 0 })} ${deploy('STOP')}`,
  },
  'tx-reverts': {
    about: 'A reverted creation raises the nonce of the sender once.',
    outcome: 'revert',
    init: `${create('STOP')} REVERT(0, 0)`,
    transaction: { value: '5' },
  },
  'tx-code-too-long': {
    about: 'Runtime code of 24577 bytes is refused, with what its init code did.',
    outcome: 'halt',
    init: 'TSTORE(1, 1) LOG0(0, 0) RETURN(0, 24577)',
    transaction: { gas_limit: '6000000' },
  },
  'tx-longest-code': {
    about: 'Runtime code of 24576 bytes is accepted.',
    init: 'RETURN(0, 24576)',
    transaction: { gas_limit: '6000000' },
  },
  'tx-prefunded': {
    about: 'The new address already holds a balance, which is kept.',
    accounts: { [createdAt(SENDER, 0)]: { balance: '40' } },
    init: `SSTORE(1, SELFBALANCE) ${deploy('STOP')}`,
    transaction: { value: '2', to: '' },
  },
  'cannot-pay': {
    about: 'A creation refused for lack of balance does not raise the nonce.',
    accounts: { [A]: `TSTORE(1, ISZERO(${create('STOP', { value: 1 })}))` },
  },
  'nonce-exhausted': {
    about: 'A creator two short of 2^64 can create once more, and not twice.',
    accounts: { [A]: { nonce: `${BigInt(MAX_U64) - 1n}`, code: 'CREATE(0,0,0) CREATE(0,0,0)' } },
  },
  'nonce-rise-is-reverted': {
    about: 'The rise outlives failed init code, but not the revert of the creator.',
    accounts: {
      [A]: `${create('REVERT(0, 0)')} ${call(B)}`,
      [B]: `${create('REVERT(0, 0)')} REVERT(0, 0)`,
    },
  },
  'init-code-too-long': {
    about: 'CREATE with 49153 bytes of init code halts the creator.',
    outcome: 'halt',
    accounts: { [A]: 'CREATE(0, 0, 49153)' },
  },
  'delegated-create': {
    about: 'Under DELEGATECALL the nonce and the address come from the calling account.',
    accounts: { [A]: call(B, { kind: 'DELEGATECALL' }), [B]: `SSTORE(1, ${create('STOP')})` },
  },
};
