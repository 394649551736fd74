import { A, B, C, MAX_U256 } from '../case/case-json.ts';
import { CALL_KINDS, call, create } from '../code/macros.ts';
import type { CaseGroup, CaseSource } from './define.ts';

const ENDINGS = { returns: 'STOP', reverts: 'REVERT(0, 0)', halts: 'INVALID' };

const underEachCall = CALL_KINDS.flatMap((kind) =>
  Object.entries(ENDINGS).map(([verb, ending]): [string, CaseSource] => [
    `${kind.toLowerCase()}-${verb}`,
    {
      about: `Under ${kind}, code tries to overwrite one slot and add another, then ${verb}.`,
      accounts: {
        [A]: `TSTORE(1, 0xaa) SSTORE(0, ${call(B, { kind, gas: 50_000 })}) SSTORE(1, TLOAD(1))`,
        [B]: `TSTORE(1, ADD(TLOAD(1), 1)) TSTORE(2, 0xbb) ${ending}`,
      },
    },
  ]),
);

export const transient: CaseGroup = {
  ...Object.fromEntries(underEachCall),
  'reverted-clearing': {
    about: 'A slot that a reverted frame set to zero has its value again.',
    accounts: {
      [A]: `TSTORE(1, 7) ${call(B, { kind: 'DELEGATECALL' })}`,
      [B]: 'TSTORE(1, 0) REVERT(0, 0)',
    },
  },
  'delegated-twice': {
    about: 'Through two DELEGATECALLs the write still belongs to the first account.',
    accounts: {
      [A]: call(B, { kind: 'DELEGATECALL' }),
      [B]: call(C, { kind: 'DELEGATECALL' }),
      [C]: 'TSTORE(1, ADDRESS)',
    },
  },
  'reentrancy-lock': {
    about: 'A lock refuses re-entry, and leaves no trace once it is released.',
    accounts: {
      [A]: `JUMPI(@locked, TLOAD(0)) TSTORE(0, 1) ${call(B)} TSTORE(0, 0) STOP locked: REVERT(0, 0)`,
      [B]: `SSTORE(1, ISZERO(${call('CALLER')}))`,
    },
  },
  'apart-from-storage': {
    about: 'One slot number names unrelated words in the two stores.',
    accounts: {
      [A]: { storage: { 1: '5' }, code: 'TSTORE(1, ADD(TLOAD(1), 5)) SSTORE(1, ADD(SLOAD(1), 1))' },
    },
  },
  'extreme-words': {
    about: 'The highest and lowest slots, with the highest and lowest values that count.',
    accounts: { [A]: `TSTORE(${MAX_U256}, 1) TSTORE(0, ${MAX_U256})` },
  },
  'out-of-gas-at-tstore': {
    about: 'A frame is one gas short of its second TSTORE.',
    accounts: { [A]: call(B, { gas: 211 }), [B]: 'TSTORE(1, 1) TSTORE(2, 2)' },
  },
  'refused-code': {
    about: 'Init code writes and returns normally, but its runtime code is refused.',
    accounts: { [A]: `TSTORE(2, 2) ${create('TSTORE(1, 1) MSTORE8(0, 0xef) RETURN(0, 1)')}` },
  },
  'top-halt': {
    about: 'The outermost frame halts, so nothing transient is left.',
    outcome: 'halt',
    accounts: { [A]: `TSTORE(1, 1) ${call(B)} INVALID`, [B]: 'TSTORE(2, 2)' },
  },
};
