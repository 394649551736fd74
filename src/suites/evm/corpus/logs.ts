import { A, B, C, MAX_U256 } from '../case/case-json.ts';
import { call, create, deploy } from '../code/macros.ts';
import type { CaseGroup } from './define.ts';

export const logs: CaseGroup = {
  'not-sorted': {
    about: 'Logs keep their order, whatever their addresses and topics.',
    accounts: {
      [A]: `${call(C)} LOG2(0, 0, 9, 1) ${call(B)} ${call(C)}`,
      [B]: 'LOG1(0, 0, 5)',
      [C]: 'LOG1(0, 0, 7)',
    },
  },
  'data-is-copied': {
    about: 'Changing memory afterwards does not change a log.',
    accounts: { [A]: 'MSTORE(0, 1) LOG0(0, 32) MSTORE(0, 2) LOG0(0, 32) MSTORE(0, 3)' },
  },
  'no-data-at-a-huge-offset': {
    about: 'With no data the offset is free. Topics of zero and of all ones keep 32 bytes.',
    accounts: { [A]: `LOG2(${MAX_U256}, 0, 0, ${MAX_U256})` },
  },
  'beyond-memory': {
    about: 'Data past the end of memory reads as zeros, over several chunks.',
    accounts: { [A]: 'MSTORE8(3, 0xff) LOG0(3, 257)' },
  },
  'under-callcode': {
    about: 'A log under CALLCODE carries the address of the caller.',
    accounts: { [A]: call(B, { kind: 'CALLCODE' }), [B]: 'LOG1(0, 0, CALLER)' },
  },
  'in-init-code': {
    about: 'Init code logs under the new address, unless its runtime code is refused.',
    accounts: {
      [A]: `${create(`LOG1(0, 0, 1) ${deploy('STOP')}`)} ${create(`LOG1(0, 0, 2) ${deploy('#ef')}`)}`,
    },
  },
  'out-of-gas': {
    about: 'A log that cannot be paid for takes the earlier one with it.',
    outcome: 'halt',
    accounts: { [A]: 'LOG0(0, 1) LOG0(0, 200000)' },
  },
};
