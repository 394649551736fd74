export const PUSH0 = 0x5f;
export const PUSH32 = 0x7f;

function numbered(name: string, first: number, last: number): string {
  return Array.from({ length: last - first + 1 }, (_, index) => name + (first + index)).join(' ');
}

/** Runs of consecutive opcodes, each under its first. */
const RUNS: [number, string][] = [
  [0x00, 'STOP ADD MUL SUB DIV SDIV MOD SMOD ADDMOD MULMOD EXP SIGNEXTEND'],
  [0x10, 'LT GT SLT SGT EQ ISZERO AND OR XOR NOT BYTE SHL SHR SAR'],
  [0x20, 'KECCAK256'],
  [0x30, 'ADDRESS BALANCE ORIGIN CALLER CALLVALUE CALLDATALOAD CALLDATASIZE CALLDATACOPY CODESIZE'],
  [0x39, 'CODECOPY GASPRICE EXTCODESIZE EXTCODECOPY RETURNDATASIZE RETURNDATACOPY EXTCODEHASH'],
  [0x40, 'BLOCKHASH COINBASE TIMESTAMP NUMBER PREVRANDAO GASLIMIT CHAINID SELFBALANCE BASEFEE'],
  [0x49, 'BLOBHASH BLOBBASEFEE'],
  [0x50, 'POP MLOAD MSTORE MSTORE8 SLOAD SSTORE JUMP JUMPI PC MSIZE GAS JUMPDEST TLOAD TSTORE'],
  [0x5e, `MCOPY ${numbered('PUSH', 0, 32)} ${numbered('DUP', 1, 16)} ${numbered('SWAP', 1, 16)}`],
  [0xa0, numbered('LOG', 0, 4)],
  [0xf0, 'CREATE CALL CALLCODE RETURN DELEGATECALL CREATE2'],
  [0xfa, 'STATICCALL'],
  [0xfd, 'REVERT INVALID SELFDESTRUCT'],
];

/** Cancun's instructions. */
export const MNEMONICS: ReadonlyMap<number, string> = new Map(
  RUNS.flatMap(([first, names]) => names.split(' ').map((name, index) => [first + index, name])),
);

export const OPCODES: ReadonlyMap<string, number> = new Map(
  [...MNEMONICS].map(([opcode, name]) => [name, opcode]),
);
