import { A, B, C, D, SENDER, STRANGER } from '../case/case-json.ts';
import { call } from '../code/macros.ts';
import type { CaseGroup } from './define.ts';

/** One effect of each kind, all marked with `mark`. */
function effects(mark: number): string {
  return `SSTORE(${mark}, ${mark}) TSTORE(${mark}, ${mark}) LOG1(0, 0, ${mark})`;
}

export const frames: CaseGroup = {
  'innermost-of-four-reverts': {
    about: 'Of four nested frames only the innermost reverts.',
    accounts: {
      [A]: `${effects(1)} ${call(B)}`,
      [B]: `${effects(2)} ${call(C)}`,
      [C]: `${effects(3)} ${call(D)}`,
      [D]: `${effects(4)} REVERT(0, 0)`,
    },
  },
  'revert-under-revert': {
    about: 'A frame survives the revert of its child, writes again, and then reverts itself.',
    accounts: {
      [A]: `${call(B)} ${effects(1)}`,
      [B]: `${effects(2)} ${call(C)} ${effects(5)} REVERT(0, 0)`,
      [C]: `${effects(3)} REVERT(0, 0)`,
    },
  },
  'siblings-alternate': {
    about: 'Sibling frames succeed, revert and succeed. The last builds on the first.',
    accounts: {
      [A]: [0, 1, 0].map((size) => call(B, { inputSize: size })).join(' '),
      [B]: `SSTORE(1, ADD(SLOAD(1), 1)) TSTORE(1, ADD(TLOAD(1), 1)) LOG1(0, 0, SLOAD(1))
            JUMPI(@fail, CALLDATASIZE) STOP fail: REVERT(0, 0)`,
    },
  },
  'halt-above-success': {
    about: 'An invalid instruction undoes a child that had succeeded, with its transfer.',
    accounts: {
      [A]: { balance: '9', code: `SSTORE(1, ISZERO(${call(B, { gas: 200_000, value: 9 })}))` },
      [B]: `${call(C, { value: 4 })} INVALID`,
      [C]: effects(3),
    },
  },
  'top-revert-above-success': {
    about: 'The outermost frame reverts after its children have succeeded.',
    outcome: 'revert',
    accounts: { [A]: `${call(B, { value: 3 })} REVERT(0, 32)`, [B]: effects(2) },
    transaction: { value: '5' },
  },
  'recursion-reverts-halfway': {
    about: 'A contract calls itself twelve deep, and the sixth frame reverts.',
    accounts: {
      [A]: `ADD(CALLDATALOAD(0), 1) MSTORE(0, DUP1) TSTORE(DUP2, 1) SSTORE(DUP2, 1)
            JUMPI(@done, EQ(DUP2, 12)) POP(${call('ADDRESS', { inputSize: 32 })})
            JUMPI(@done, XOR(DUP2, 6)) REVERT(0, 0) done:`,
    },
  },
  'revert-data-survives': {
    about: 'The data of a revert reaches the caller, though the effects do not.',
    accounts: {
      [A]: `${call(B, { outputSize: 32 })} SSTORE(1, MLOAD(0)) SSTORE(2, RETURNDATASIZE)`,
      [B]: `${effects(2)} MSTORE(0, 0xdead) REVERT(0, 40)`,
    },
  },
  'static-is-inherited': {
    about: 'A plain call beneath STATICCALL may not write either.',
    accounts: {
      [A]: `${call(B, { kind: 'STATICCALL', outputSize: 32 })} SSTORE(1, ADD(MLOAD(0), 7))`,
      [B]: `MSTORE(0, ${call(C, { gas: 50_000 })}) RETURN(0, 32)`,
      [C]: 'SSTORE(3, 3)',
    },
  },
  'callcode-pays-itself': {
    about: 'CALLCODE with value moves nothing, but needs the balance.',
    accounts: {
      [A]: {
        balance: '5',
        code: [5, 6].map((value) => call(B, { kind: 'CALLCODE', value })).join(' '),
      },
      [B]: 'SSTORE(CALLVALUE, SELFBALANCE)',
    },
  },
  'stipend-cannot-sstore': {
    about: 'With the 2300 stipend alone, SSTORE fails and the payment with it, but TSTORE works.',
    accounts: {
      [A]: { balance: '2', code: [B, C].map((to) => call(to, { gas: 0, value: 1 })).join(' ') },
      [B]: 'SSTORE(1, 0)',
      [C]: 'TSTORE(1, 1)',
    },
  },
  'reenters-the-sender': {
    about: 'A sender with code is called back, and sees its own code and its raised nonce.',
    accounts: {
      [SENDER]: { balance: '50000000', code: 'SSTORE(1, EXTCODEHASH(ADDRESS)) CREATE(1, 0, 0)' },
      [A]: `SSTORE(1, EXTCODESIZE(CALLER)) ${call('CALLER')}`,
    },
  },
  'reverted-payment-to-stranger': {
    about: 'An account that a reverted frame brought into being is not listed.',
    accounts: {
      [A]: call(B),
      [B]: { balance: '1', code: `${call(STRANGER, { value: 1 })} REVERT(0, 0)` },
    },
  },
  'jump-into-push-data': {
    about: 'A JUMPDEST byte inside a push is no destination.',
    outcome: 'halt',
    accounts: { [A]: `JUMP(4) 0x5b ${effects(1)}` },
  },
  'stack-underflow-in-tstore': {
    about: 'TSTORE and LOG1 with too few operands halt their frames.',
    accounts: {
      [A]: [B, C].map((to) => call(to, { gas: 9000 })).join(' '),
      [B]: '1 TSTORE',
      [C]: '0 0 LOG1',
    },
  },
  'later-opcodes-are-undefined': {
    about: 'CLZ (0x1e) came after Cancun.',
    outcome: 'halt',
    accounts: { [A]: 'TSTORE(1, 1 #1e)' },
  },
};
